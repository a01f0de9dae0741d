import { meanBy } from 'es-toolkit';
import { BLOOD_PRICE, type Power } from '../../../content/powers';
import { boutOf, freshFight } from '../../battle/battle';
import { stepAfter } from '../../battle/blows';
import { canUse, defend, monsterDp, monsterTurn, performSkill, strike } from '../../battle/bout';
import { takeDie } from '../../battle/hand';
import type { Bout, Sides } from '../../battle/state';
import { RehearsalDice } from './dice';

/** One of the hero's own moves: those that use nothing up. */
export type Action = 'attack' | 'defend' | Power;

/** What to do at each step of the monster's, with each focus. */
type Plan = readonly (readonly Action[])[];

/** How the coach plays a rehearsal. */
export type Habits = (bout: Bout, round: number) => Action;

/** What an action does at one step, on average. */
interface Yield {
  readonly action: Action;
  readonly cost: number;
  readonly dealt: number;
  /** What it adds to later blows, in damage, and how many blows it strikes itself. */
  readonly banked: number;
  readonly strikes: number;
  readonly taken: number;
  /** The ward that is left over for later blows. */
  readonly warded: number;
  readonly focusGained: number;
  /** The share of the hero's focus that outlasts the monster's move. */
  readonly focusKept: number;
}

const SAMPLES = 6;
const ROUNDS_AHEAD = 5;
/** A point of AP or DP that lasts the fight counts as this much damage, and a point of poison as this. */
const LASTING = 2;
const POISON = 2.5;
const TYPICAL_POISON = 3;
/** Once this much has been added to the hero's blows, it is time to strike them. */
const WELL_BUILT = 6;
const VAST = 9000;
const PATIENCE = 10;
/** An attack that kills on this roll is always worth trying. */
const LIKELY_ROLL = 3;

export function act(bout: Bout, action: Action): void {
  takeDie(bout);
  if (action === 'attack') strike(bout);
  else if (action === 'defend') defend(bout);
  else performSkill(bout, action);
}

function yieldOf(sides: Sides, step: number, action: Action, dice: RehearsalDice): Yield {
  const { monster, moves, kit } = sides;
  const cost = typeof action === 'string' ? 0 : action.cost;
  const focus = Math.max(cost, Math.min(1, kit.mostFocus));
  const poison = kit.skills.some((skill) => skill.poison > 0) ? TYPICAL_POISON : 0;
  const isGuarded = moves.some(
    (move, at) => move === 'defend' && stepAfter(monster, at, VAST) === step,
  );
  const fight = { ...freshFight(monster), hp: VAST, step, focus, poison };
  let dealt = 0;
  let banked = 0;
  let strikes = 0;
  let taken = 0;
  let warded = 0;
  let focusGained = 0;
  let focusKept = 0;
  for (let trial = 0; trial < SAMPLES; trial++) {
    const bout = boutOf(sides, { hp: VAST / 2, gp: 50 }, fight, dice);
    dice.seek(trial, 2);
    if (isGuarded) bout.guard = dice.roll();
    dice.seek(trial, 0);
    act(bout, action);
    strikes += bout.strikes;
    const isJeered = moves[step] === 'jeer' && bout.stunned === 0;
    dice.seek(trial, 1);
    monsterTurn(bout);
    const softened = bout.might + Math.min(bout.sunder, monster.dp);
    dealt += VAST - bout.monsterHp + POISON * (bout.poison - poison);
    banked += bout.edge + LASTING * softened;
    taken += VAST / 2 - bout.hp + LASTING * bout.rage;
    warded += bout.ward;
    focusGained += bout.focus - (isJeered ? 0 : focus - cost);
    focusKept += isJeered ? 0 : 1;
  }
  // prettier-ignore
  return {
    action, cost, dealt: dealt / SAMPLES, taken: taken / SAMPLES,
    banked: banked / SAMPLES, strikes: strikes / SAMPLES, warded: warded / SAMPLES,
    focusGained: focusGained / SAMPLES, focusKept: focusKept / SAMPLES,
  };
}

function between(worths: readonly number[], focus: number): number {
  const at = Math.max(0, Math.min(worths.length - 1, focus));
  const low = worths[Math.floor(at)] ?? 0;
  const high = worths[Math.floor(at) + 1] ?? low;
  return low + (high - low) * (at % 1);
}

/** The HP that a point of damage is worth: what a round costs, over what a round achieves. */
function exchangeRate(yields: readonly (readonly Yield[])[]): number {
  const mean = (of: (step: readonly Yield[]) => number): number =>
    meanBy(yields, (step) => of(step));
  const taken = mean(([attack, defend]) => ((attack?.taken ?? 0) + (defend?.taken ?? 0)) / 2);
  const dealt = mean((step) =>
    Math.max(...step.map(({ dealt, banked, cost }) => (dealt + banked) / (1 + cost))),
  );
  return Math.max(1, taken + 1) / Math.max(2, dealt);
}

/** Looks a few rounds ahead on the averages. `gainOf` is what an action achieves, in HP. */
function planBy(
  yields: readonly (readonly Yield[])[],
  { monster, kit }: Sides,
  gainOf: (each: Yield) => number,
): Plan {
  const plan = yields.map(() => new Array<Action>(kit.mostFocus + 1).fill('attack'));
  let worths = yields.map(() => new Array<number>(kit.mostFocus + 1).fill(0));
  for (let round = 0; round < ROUNDS_AHEAD; round++) {
    const later = worths;
    worths = plan.map((habit, step) => {
      const next = later[stepAfter(monster, step, VAST)] ?? [];
      return habit.map((_, focus) => {
        let best = -Infinity;
        for (const each of yields[step] ?? []) {
          if (each.cost > focus && !kit.bends.bloodPrice) continue;
          const blood = BLOOD_PRICE * Math.max(0, each.cost - focus);
          const left = each.focusKept * Math.max(0, focus - each.cost) + each.focusGained;
          const worth = gainOf(each) - each.taken - blood + between(next, left);
          if (worth <= best) continue;
          best = worth;
          habit[focus] = each.action;
        }
        return best;
      });
    });
  }
  return plan;
}

/**
 * For a hero who rolls after choosing: first building up, and then, lest it only ever build, closing.
 * Tries every action at every step by the rules, so that it needs to know nothing of any relic.
 */
export function plannedHabits(real: Sides): Habits {
  const sides = { ...real, monster: { ...real.monster, hp: VAST }, maxHp: VAST, woundedAt: 0 };
  const dice = new RehearsalDice();
  const actions: Action[] = ['attack', 'defend', ...real.kit.skills];
  const yields = real.moves.map((_, step) =>
    actions.map((action) => yieldOf(sides, step, action, dice)),
  );
  const rate = exchangeRate(yields);
  const building = planBy(
    yields,
    sides,
    ({ dealt, banked, warded }) => rate * (dealt + banked) + warded,
  );
  const closing = planBy(
    yields,
    sides,
    ({ dealt, strikes }) => rate * (dealt + WELL_BUILT * strikes),
  );
  return (bout, round) => {
    const reach =
      LIKELY_ROLL + bout.sides.ap + bout.might + bout.edge - monsterDp(bout) - bout.guard;
    if (reach + bout.poison >= bout.monsterHp) return 'attack';
    const plan =
      round > PATIENCE || Math.max(bout.might + bout.edge, bout.ward / 2) > WELL_BUILT
        ? closing
        : building;
    const action = plan[bout.step]?.[bout.focus] ?? 'attack';
    return typeof action === 'string' || canUse(bout, action) ? action : 'defend';
  };
}
