import { boutOf, freshFight } from '../../battle';
import { stepAfter } from '../../blows';
import { defend, monsterTurn, performSkill, strike, type Bout, type Sides } from '../../bout';
import { BLOOD_PRICE, type Power } from '../../powers';
import { RehearsalDice } from './dice';

/** One of the hero's own moves: those that use nothing up. */
export type Action = 'attack' | 'defend' | Power;

/** How the coach plays a rehearsal: what to do at each step of the monster's, with each focus. */
export type Habits = readonly (readonly Action[])[];

/** What an action does at one step, on average, with what it leaves behind counted in. */
interface Yield {
  readonly action: Action;
  readonly cost: number;
  readonly dealt: number;
  readonly taken: number;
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
const VAST = 9000;

export function act(bout: Bout, action: Action): void {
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
  let [dealt, taken, focusGained, focusKept] = [0, 0, 0, 0];
  for (let trial = 0; trial < SAMPLES; trial++) {
    const bout = boutOf(sides, { hp: VAST / 2, gp: 50 }, fight, dice);
    dice.seek(trial, 2);
    if (isGuarded) bout.guard = dice.roll();
    dice.seek(trial, 0);
    act(bout, action);
    const isJeered = moves[step] === 'jeer' && bout.stunned === 0;
    dice.seek(trial, 1);
    monsterTurn(bout);
    const softened = bout.might + Math.min(bout.sunder, monster.dp);
    dealt +=
      VAST - bout.monsterHp + bout.edge + LASTING * softened + POISON * (bout.poison - poison);
    taken += VAST / 2 - bout.hp - bout.ward + LASTING * bout.rage;
    focusGained += bout.focus - (isJeered ? 0 : focus - cost);
    focusKept += isJeered ? 0 : 1;
  }
  // prettier-ignore
  return {
    action, cost, dealt: dealt / SAMPLES, taken: taken / SAMPLES,
    focusGained: focusGained / SAMPLES, focusKept: focusKept / SAMPLES,
  };
}

function between(worths: readonly number[], focus: number): number {
  const at = Math.max(0, Math.min(worths.length - 1, focus));
  const [low = 0, high = low] = [worths[Math.floor(at)], worths[Math.floor(at) + 1]];
  return low + (high - low) * (at % 1);
}

/** The HP that a point of damage is worth: what a round costs, over what a round achieves. */
function exchangeRate(yields: readonly (readonly Yield[])[]): number {
  const mean = (of: (step: readonly Yield[]) => number): number =>
    yields.reduce((sum, step) => sum + of(step), 0) / yields.length;
  const taken = mean(([attack, defend]) => ((attack?.taken ?? 0) + (defend?.taken ?? 0)) / 2);
  const dealt = mean((step) => Math.max(...step.map(({ dealt, cost }) => dealt / (1 + cost))));
  return Math.max(1, taken + 1) / Math.max(2, dealt);
}

/** Tries every action at every step by the rules, and then looks a few rounds ahead on the averages. */
export function habitsFor(real: Sides): Habits {
  const { monster, moves, kit } = real;
  const sides = { ...real, monster: { ...monster, hp: VAST }, maxHp: VAST, woundedAt: 0 };
  const dice = new RehearsalDice();
  const actions: Action[] = ['attack', 'defend', ...kit.skills];
  const yields = moves.map((_, step) =>
    actions.map((action) => yieldOf(sides, step, action, dice)),
  );
  const rate = exchangeRate(yields);
  const habits = moves.map(() => new Array<Action>(kit.mostFocus + 1).fill('attack'));
  let worths = moves.map(() => new Array<number>(kit.mostFocus + 1).fill(0));
  for (let round = 0; round < ROUNDS_AHEAD; round++) {
    const later = worths;
    worths = habits.map((habit, step) => {
      const next = later[stepAfter(monster, step, VAST)] ?? [];
      return habit.map((_, focus) => {
        let best = -Infinity;
        for (const { action, cost, dealt, taken, focusGained, focusKept } of yields[step] ?? []) {
          if (cost > focus && !kit.bends.bloodPrice) continue;
          const blood = BLOOD_PRICE * Math.max(0, cost - focus);
          const left = focusKept * Math.max(0, focus - cost) + focusGained;
          const worth = rate * dealt - taken - blood + between(next, left);
          if (worth <= best) continue;
          best = worth;
          habit[focus] = action;
        }
        return best;
      });
    });
  }
  return habits;
}
