import { isEqual, omit } from 'es-toolkit';
import { stepChart } from '../game/chart';
import { seedRandom } from '../game/random';
import type { Move, Phased, Step } from '../game/setup';
import { offersOf, outcomeOf, type Situation } from '../game/situation';
import { withDice, type Advice, type Choice, type Coach } from './coach';

// What follows from a move, if the coach plays on from it.

/** A game without luck is played out until it fails. Dice soon make a longer line say nothing. */
const LONGEST = { luckless: 30, lucky: 6 };

/** Runs of the dice that are tried, for one in which the better move also turns out better. */
const MOST_RUNS = 4;

/** A move that was played need not have been on offer, so it brings its own label. */
export type LabelledMove = Pick<Choice, 'move' | 'label'>;

export interface Variation {
  /** The position that it starts from, which has dice of its own: the game's are not given away. */
  readonly from: Phased;
  readonly steps: readonly LabelledMove[];
  /** How things stand at its end. */
  readonly upshot: string;
}

export function rerolled(position: Phased, coach: Coach, run: number): Phased {
  const random = seedRandom(`study ${run}`);
  return coach.withDice?.(position, random) ?? withDice(position, random);
}

function playedOut(
  { rules, setup, position: start }: Situation,
  coach: Coach,
  first: LabelledMove,
  run: number,
): Variation & { standing: number } {
  const from = rerolled(start, coach, run);
  const isLuckless = isEqual(from, start) || rules.isLuckless?.(setup);
  const steps: LabelledMove[] = [];
  let position = from;
  let advice: Advice | undefined;
  let move: Move | undefined = first.move;
  while (move !== undefined && steps.length < LONGEST[isLuckless ? 'luckless' : 'lucky']) {
    const label =
      offersOf({ rules, setup, position }).find((offer) => offer.move === move)?.label ??
      first.label;
    const step: Step<Phased, unknown> | undefined = stepChart(rules, setup, position, move);
    if (!step) break;
    steps.push({ move, label });
    const goal = advice?.goal;
    ({ position } = step);
    advice = coach.advise(position, setup, 'autoplay');
    const hasMovedOn = steps.length > 1 && advice.goal !== goal;
    move =
      hasMovedOn || outcomeOf({ rules, setup, position }) ? undefined : advice.choices[0]?.move;
  }
  const upshot = outcomeOf({ rules, setup, position })?.title ?? rules.describe(position, setup);
  return { from, steps, upshot, standing: advice?.standing ?? 0 };
}

/** A line for each of these moves, the worst first, all with the same dice. */
export function variationsOf(
  situation: Situation,
  coach: Coach,
  moves: readonly LabelledMove[],
): Variation[] {
  for (let run = 1; ; run++) {
    const lines = moves.map((move) => playedOut(situation, coach, move, run));
    const [worse, better] = lines;
    const isTelling =
      !worse ||
      !better ||
      better.standing > worse.standing ||
      isEqual(worse.from, situation.position);
    if (isTelling || run === MOST_RUNS) return lines.map((line) => omit(line, ['standing']));
  }
}
