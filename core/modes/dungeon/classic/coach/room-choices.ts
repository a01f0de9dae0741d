import { meanBy, sumBy } from 'es-toolkit';
import { stepChart } from '../../../../game/chart';
import { seedRandom, takeDice, type Random } from '../../../../game/random';
import type { Move } from '../../../../game/setup';
import { wordedOffers } from '../../../../game/situation';
import { percent } from '../../../../game/words';
import { ranked, type Advice, type Choice } from '../../../../study/coach';
import { itemOf } from '../../content/atlas';
import { DIE } from '../../content/campaign';
import { countdown, offers } from '../commands';
import { dungeonMachine } from '../machine';
import { toEvent } from '../moves';
import type { DungeonSetup, Happening, Position, Result } from '../position';
import { narrate } from '../words/narrate';
import { adviseByRehearsal } from './ahead/advice';
import { isSolvable } from './exact';
import { adviseInFight } from './fight-advice';
import { effectOf, FACES } from './matchup';
import { costOfWaste, tenths, type DungeonMoment } from './waste';

// A review comes after the game, so it may try a room's choices by the rules. A hint may not.

/** What a choice does at once, over every face of the die. */
interface Trial {
  readonly move: Move;
  readonly label: string;
  readonly results: readonly Result[];
  /** The chance that the tale goes on, or ends in a win. */
  readonly survives: number;
  /** The health lost or the healing spilt, on average, short of an ending. */
  readonly harm: number;
  /** What it can bring: a choice that hurts may be a fair price for these. */
  readonly gains: ReadonlySet<string>;
}

const ENDS_UNWON: readonly Position['phase'][] = ['death', 'defeat', 'deadEnd', 'retirement'];

function diceRolling(face: number): Random {
  for (let seed = 0; ; seed++) {
    const random = seedRandom(String(seed));
    if (takeDice(random).between(1, DIE) === face) return random;
  }
}

const LOADED_DICE = FACES.map(diceRolling);

export function endsUnwon({ phase }: Position): boolean {
  return ENDS_UNWON.includes(phase);
}

export function harmIn(happened: readonly Happening[], { content }: DungeonSetup): number {
  const harmOf = (happening: Happening): number => {
    if (happening.type === 'health') return Math.max(0, -happening.amount);
    if (happening.type !== 'drank') return 0;
    // To spill a little is a fair price for not having to drink in a fight.
    const spilt = effectOf(itemOf(content, happening.item)).heals - happening.amount;
    return spilt > happening.amount ? spilt : 0;
  };
  return sumBy(happened, (happening) => harmOf(happening));
}

function gainsIn({ position, happened }: Result, before: Position): string[] {
  if (endsUnwon(position)) return [];
  const gained = happened.flatMap((happening) => {
    if (happening.type === 'gained') return [`item ${happening.item}`];
    if (happening.type === 'entered') return [`room ${happening.room}`];
    if (happening.type === 'offered') return [`pick ${happening.pool}`];
    const isGold = happening.type === 'gold' && happening.amount > 0;
    return isGold || ['xp', 'raised', 'ended'].includes(happening.type) ? [happening.type] : [];
  });
  const marks = position.marks.filter((mark) => !before.marks.includes(mark));
  const counted = position.counters === before.counters ? [] : ['counters'];
  return [...gained, ...counted, ...marks.map((mark) => `mark ${mark}`)];
}

function tryOut(position: Position, setup: DungeonSetup, move: Move, label: string): Trial {
  const results: Result[] = [];
  for (const random of LOADED_DICE) {
    const result = stepChart(
      { chart: dungeonMachine, toEvent, narrate },
      setup,
      { ...position, random },
      move,
    );
    if (result) results.push(result);
    if (!result?.happened.some(({ type }) => type === 'rolled')) break;
  }
  const average = (worth: (result: Result) => number): number =>
    meanBy(results, (result) => worth(result));
  return {
    move,
    label,
    results,
    survives: average((result) => Number(!endsUnwon(result.position))),
    harm: average((result) => (endsUnwon(result.position) ? 0 : harmIn(result.happened, setup))),
    gains: new Set(results.flatMap((result) => gainsIn(result, position))),
  };
}

/** Every choice on offer, and the clock running out if that is what happened. */
function trialsAt({ position, setup, points, at }: DungeonMoment): Trial[] {
  const late = countdown(position, setup)?.move;
  const wasLate = late !== undefined && late === points[at]?.move;
  return [
    ...wordedOffers(offers(position, setup), setup),
    ...(wasLate ? [{ move: late, label: 'Hesitate' }] : []),
  ].map(({ move, label }) => tryOut(position, setup, move, label));
}

function bringsAll(trial: Trial, other: Trial): boolean {
  return (
    trial.survives >= other.survives && [...other.gains].every((gain) => trial.gains.has(gain))
  );
}

function winsOutright({ results }: Trial): boolean {
  return results.every(({ position }) => position.phase === 'victory');
}

/** Where the choice starts a fight, the position that the fight starts from. */
function fightAfter({ results }: Trial): Position | undefined {
  return results.every(({ position }) => position.phase === 'fighting')
    ? results[0]?.position
    : undefined;
}

/** Of choices that are as safe, the better answer to the one played comes first. */
function aptness(trial: Trial, played: Trial | undefined): number {
  const isIdle = trial.gains.size === 0 || fightAfter(trial) !== undefined;
  const isLeaving = [...trial.gains].every((gain) => gain.startsWith('room '));
  const replaces = played !== undefined && bringsAll(trial, played);
  return (
    8 * Number(winsOutright(trial)) + 4 * Number(replaces) - Number(isIdle) - Number(isLeaving)
  );
}

export function judgeInRoom(moment: DungeonMoment): Advice {
  const { position, setup, points, at } = moment;
  const trials = trialsAt(moment);
  const played = trials.find(({ move }) => move === points[at]?.move);
  const choiceOf = (trial: Trial): Choice => {
    const { move, label, survives, harm } = trial;
    // Most fights cannot be avoided, so one counts against a choice only beside a sure win.
    const fight = trials.some(winsOutright) ? fightAfter(trial) : undefined;
    if (fight) {
      const advise = isSolvable(fight, setup.content) ? adviseInFight : adviseByRehearsal;
      const { standing: value = 0 } = advise(fight, setup, 'hint');
      return { move, label, value, figure: `${percent(value)} to win the fight` };
    }
    const rivals = trials.filter((other) => bringsAll(other, trial));
    const needless = harm - Math.min(...rivals.map((other) => other.harm));
    const value = Math.max(0, survives - costOfWaste(needless, position.hero));
    const wound = harm > 0 ? `costs ${tenths(harm)} health` : 'does no harm';
    const risk = survives > 0 ? `${percent(survives)} to get through` : 'ends the tale';
    return { move, label, value, expected: survives, figure: survives < 1 ? risk : wound };
  };
  const choices = ranked(
    trials.toSorted((one, other) => aptness(other, played) - aptness(one, played)).map(choiceOf),
  );
  return { certainty: 'exact', summary: '', standing: choices[0]?.value, choices };
}
