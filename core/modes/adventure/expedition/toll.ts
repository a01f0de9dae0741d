import { mean, meanBy } from 'es-toolkit';
import type { Beat } from '../content/traits';
import type { World } from '../content/world';
import { floorAfter, matchupOf, stagesOf, type Foe, type Matchup } from './matchup';
import { swordOf } from './sword';

/** The health that a whole challenge costs a hero who always plays to lose the least, and cannot fall. */
export interface Toll {
  readonly mean: number;
  readonly variance: number;
}

const TACTICS = ['fight', 'charge', 'parry'] as const;

/** One tactic in one round. */
interface Option {
  readonly dealt: readonly number[];
  /** The mean of the wound, and of its square. */
  readonly wound: number;
  readonly square: number;
}

function optionsFor(matchup: Matchup, beat: Beat, isFurious: boolean): Option[] {
  return TACTICS.map((tactic) => {
    const taken = matchup.taken(tactic, beat, isFurious);
    return {
      dealt: matchup.dealt(tactic, beat),
      wound: mean(taken),
      square: meanBy(taken, (damage) => damage * damage),
    };
  });
}

/** Exact, without the last word. The generator matches creatures by it, so seeds depend on it. */
export function tollOf(matchup: Matchup): Toll {
  const { start, rhythm, isQuick, furyAt } = matchup;
  const stages = stagesOf(matchup);
  const beats = rhythm.map((beat) => {
    const calm = optionsFor(matchup, beat, false);
    return { calm, furious: furyAt > 0 ? optionsFor(matchup, beat, true) : calm };
  });
  // By stage, and then by the creature's health: the mean of the toll from there, and of its square.
  const width = start + 1;
  const means = new Float64Array(stages.count * width).fill(Infinity);
  const squares = new Float64Array(means.length);

  function weigh(stage: number, health: number, { dealt, wound, square }: Option): void {
    const floor = floorAfter(stage);
    const next = stages.of(stage + 1) * width;
    let answered = 0;
    let later = 0;
    let laterSquare = 0;
    for (const damage of dealt) {
      const left = Math.max(floor, health - damage);
      if (left > 0 || isQuick) answered++;
      if (left === 0) continue;
      later += means[next + left] ?? 0;
      laterSquare += squares[next + left] ?? 0;
    }
    const at = stage * width + health;
    const mean = (answered * wound + later) / dealt.length;
    if (mean >= (means[at] ?? 0)) return;
    means[at] = mean;
    squares[at] = (answered * square + 2 * wound * later + laterSquare) / dealt.length;
  }

  /** Tries the tactics from this one on. */
  function weighStage(stage: number, health: number, first: number): void {
    const beat = beats[stage % beats.length];
    const options = (health <= furyAt ? beat?.furious : beat?.calm) ?? [];
    for (let nth = first; nth < options.length; nth++) weigh(stage, health, options[nth] as Option);
  }

  for (let health = 1; health <= start; health++) {
    const last = stages.count - 1;
    for (let stage = last; floorAfter(stage) === 0; stage--) weighStage(stage, health, 0);
    // A parry may lead round the rhythm at the same health, so it is tried again.
    for (let stage = last; floorAfter(stage) === 0; stage--)
      weighStage(stage, health, TACTICS.indexOf('parry'));
    for (let stage = last - rhythm.length; stage > 0; stage--) weighStage(stage, health, 0);
  }
  weighStage(0, start, 0);
  const mean = means[start] ?? 0;
  return { mean, variance: Math.max(0, (squares[start] ?? 0) - mean * mean) };
}

/** What a creature costs a sword of these words, on average. */
export function tollWith(world: World, carried: readonly number[], creature: Foe): number {
  return tollOf(matchupOf(swordOf(world, carried), creature)).mean;
}
