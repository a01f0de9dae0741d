import { previewOfLosses, type Preview } from '../../../game/preview';
import { takeDice } from '../../../game/random';
import { challengeAt, type World } from '../content/world';
import { forfeit } from '../rules';
import { beatIn, floorAfter, matchupOf, type Matchup } from './matchup';
import type { Attack, Incident, Position } from './position';
import { healed, spend, type Result } from './rules';
import { fullHealth, swordOf } from './sword';
import { TIME, type Tactic } from './terms';

// An expedition's challenge.

export function matchupAt(
  world: World,
  { room, carried }: Pick<Position, 'room' | 'carried'>,
): Matchup {
  return matchupOf(swordOf(world, carried), challengeAt(world, room).creature);
}

/** What a tactic may do in the coming round. */
export interface Forecast {
  /** For each roll; all are equally likely. */
  readonly dealt: readonly number[];
  readonly taken: readonly number[];
  /** The chances that the round ends with the creature beaten, and with the hero beaten. */
  readonly fells: number;
  readonly falls: number;
}

function share(rolls: readonly number[], least: number): number {
  return rolls.filter((damage) => damage >= least).length / rolls.length;
}

export function forecast(world: World, position: Position, tactic: Tactic): Forecast {
  const { round, creatureHealth, health } = position;
  const matchup = matchupAt(world, position);
  const beat = beatIn(matchup.rhythm, round);
  const dealt = matchup.dealt(tactic, beat);
  const taken = matchup.taken(tactic, beat, creatureHealth <= matchup.furyAt);
  const ours = floorAfter(round) > 0 ? 0 : share(dealt, creatureHealth);
  const theirs = share(taken, health);
  return matchup.isQuick
    ? { dealt, taken, fells: ours * (1 - theirs), falls: theirs }
    : { dealt, taken, fells: ours, falls: theirs * (1 - ours) };
}

export function previewOf(world: World, position: Position, tactic: Tactic): Preview {
  const { round, health, creatureHealth } = position;
  const { dealt, taken } = forecast(world, position, tactic);
  const { isQuick } = matchupAt(world, position);
  const wounds = taken.map((damage) => Math.min(health, damage));
  const blows = dealt.map((damage) => Math.min(damage, creatureHealth - floorAfter(round)));
  // Whoever falls first does not reply.
  return isQuick
    ? previewOfLosses(
        wounds,
        wounds.flatMap((damage) => (damage === health ? 0 : blows)),
      )
    : previewOfLosses(
        blows.flatMap((damage) => (damage === creatureHealth ? 0 : wounds)),
        blows,
      );
}

export function canThrow({ hasThrown, carried }: Position): boolean {
  return !hasThrown && carried.length > 0;
}

export function tacticsIn(position: Position): Tactic[] {
  return ['fight', 'charge', 'parry', ...(canThrow(position) ? (['throw'] as const) : [])];
}

/** Begins a challenge, with the blow of any word that strikes first. The rules are told until one is won. */
export function ambush(world: World, before: Position): Result {
  const left = matchupAt(world, before).start;
  const damage = before.creatureHealth - left;
  return {
    position: { ...before, creatureHealth: left, hasThrown: false },
    happened: [
      ...(before.won.length === 0 ? [{ type: 'briefed' } as const] : []),
      ...(damage > 0 ? [{ type: 'ambushed', room: before.room, damage, left } as const] : []),
    ],
  };
}

/** The creature shows what it will do next. */
export function loom(world: World, position: Position): Result {
  const beat = beatIn(matchupAt(world, position).rhythm, position.round);
  return { position, happened: [{ type: 'loomed', room: position.room, beat }] };
}

/** One round. The hero goes first unless the creature is quick, and whoever falls does not reply. */
export function clash(world: World, before: Position, tactic: Tactic): Result {
  const { room, carried } = before;
  const { isQuick } = matchupAt(world, before);
  const { dealt, taken } = forecast(world, before, tactic);
  const dice = takeDice(before.random);
  const damage = dice.pick(dealt);
  const wound = dice.pick(taken);
  const round = before.round + 1;
  const left = Math.max(floorAfter(before.round), before.creatureHealth - damage);
  const health = Math.max(0, before.health - wound);
  const attack: Attack = {
    type: 'attacked',
    room,
    tactic,
    damage,
    left,
    poison: swordOf(world, carried).poison,
    clings: left > 0 && damage >= before.creatureHealth,
  };
  const after = { ...before, round, random: dice.random() };
  if (tactic === 'throw') {
    const lighter = {
      ...after,
      creatureHealth: left,
      carried: carried.slice(0, -1),
      hasThrown: true,
    };
    return { position: healed(world, lighter, 0), happened: [{ ...attack, word: carried.at(-1) }] };
  }
  const answer: Incident = { type: 'answered', room, tactic, damage: wound, left: health, round };
  if (isQuick && health === 0) return { position: { ...after, health }, happened: [answer] };
  if (!isQuick && left === 0)
    return { position: { ...after, creatureHealth: 0 }, happened: [attack] };
  return {
    position: { ...after, creatureHealth: left, health },
    happened: isQuick ? [answer, attack] : [attack, answer],
  };
}

export function mend(world: World, before: Position): Result {
  const position = healed(world, before, swordOf(world, before.carried).mend);
  const { health, daylight } = position;
  const gain = health - before.health;
  return { position, happened: gain > 0 ? [{ type: 'mended', healed: gain, daylight }] : [] };
}

/** Losing a word takes time, and restores only a third of the health. */
export function comeRound(world: World, before: Position): Result {
  const woken = forfeit(before, (carried) => Math.ceil(fullHealth(world, carried) / 3));
  const { position, happened } = spend(woken.position, TIME.faint);
  return { position, happened: [...woken.happened, ...happened] };
}
