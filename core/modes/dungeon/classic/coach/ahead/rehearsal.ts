import {
  canUse,
  drink,
  isOver,
  monsterDp,
  monsterTurn,
  woundMonster,
  type Bout,
} from '../../battle/bout';
import type { RehearsalDice } from './dice';
import { act, WELL_BUILT, type Action, type Habits } from './habits';

/** What each potion heals and each bomb deals. A rehearsal uses them up from the end. */
export interface Supplies {
  readonly potions: number[];
  readonly bombs: number[];
}

const LONGEST_FIGHT = 60;
const PATIENCE = 10;
/** An attack that kills on this roll is always worth trying. */
const LIKELY_ROLL = 3;
const DANGER = 0.3;

function habitual(bout: Bout, { building, closing }: Habits, round: number): Action {
  const reach = LIKELY_ROLL + bout.sides.ap + bout.might + bout.edge - monsterDp(bout) - bout.guard;
  if (reach + bout.poison >= bout.monsterHp) return 'attack';
  const plan =
    round > PATIENCE || Math.max(bout.might + bout.edge, bout.ward / 2) > WELL_BUILT
      ? closing
      : building;
  const action = plan[bout.step]?.[bout.focus] ?? 'attack';
  return typeof action === 'string' || canUse(bout, action) ? action : 'defend';
}

/** Supplies are kept for when the hero is in danger. */
export function playByHabit(
  bout: Bout,
  habits: Habits,
  { potions, bombs }: Supplies,
  round = 0,
): void {
  const action = habitual(bout, habits, round);
  if (bout.hp > DANGER * bout.sides.maxHp) return act(bout, action);
  const bomb = bombs.at(-1) ?? 0;
  const isQuick = bout.sides.kit.bends.quickDrink;
  if (bomb < bout.monsterHp && potions.length > 0 && (isQuick || action === 'attack')) {
    drink(bout, '', potions.pop() ?? 0);
    if (isQuick) act(bout, action);
  } else if (bomb >= bout.monsterHp || (bomb > 0 && action === 'attack')) {
    woundMonster(bout, bombs.pop() ?? 0);
  } else {
    act(bout, action);
  }
}

export function answerHero(bout: Bout, dice: RehearsalDice, trial: number, round = 0): void {
  dice.seek(trial, 2 * round + 1);
  if (!isOver(bout)) monsterTurn(bout);
}

/** Plays on from the second round, until one side falls or it is clear that neither will. Gives the rounds. */
export function fightOut(
  bout: Bout,
  habits: Habits,
  supplies: Supplies,
  dice: RehearsalDice,
  trial: number,
): number {
  let round = 1;
  for (; round < LONGEST_FIGHT && !isOver(bout); round++) {
    bout.heroGuard = 0;
    dice.seek(trial, 2 * round);
    playByHabit(bout, habits, supplies, round);
    answerHero(bout, dice, trial, round);
  }
  return round;
}
