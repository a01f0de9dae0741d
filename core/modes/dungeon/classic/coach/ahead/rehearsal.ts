import { beginRound, drink, isOver, monsterTurn, woundMonster } from '../../battle/bout';
import { hasDiceLeft, takeDie } from '../../battle/hand';
import type { Bout, Sides } from '../../battle/state';
import type { RehearsalDice } from './dice';
import { act, plannedHabits, type Habits } from './habits';
import { bestSpending, ratesFor } from './spending';

/** What each potion heals and each bomb deals. A rehearsal uses them up from the end. */
export interface Supplies {
  readonly potions: number[];
  readonly bombs: number[];
}

const LONGEST_FIGHT = 60;
const DANGER = 0.3;

export function habitsFor(sides: Sides): Habits {
  if (sides.kit.dice === 0) return plannedHabits(sides);
  const rates = ratesFor(sides);
  return (bout) => bestSpending(bout, rates).action;
}

/** Whether the dice that are in hand finish the monster before it can move. */
function endsItNow(bout: Bout, habits: Habits, round: number): boolean {
  if (!hasDiceLeft(bout)) return false;
  const tried = { ...bout, log: undefined };
  while (hasDiceLeft(tried) && !isOver(tried)) act(tried, habits(tried, round));
  return tried.monsterHp === 0 && tried.hp > 0;
}

/** Supplies are kept for when the hero is in danger. */
function actByHabit(bout: Bout, habits: Habits, { potions, bombs }: Supplies, round = 0): void {
  const action = habits(bout, round);
  if (bout.hp > DANGER * bout.sides.maxHp || endsItNow(bout, habits, round))
    return act(bout, action);
  const bomb = bombs.at(-1) ?? 0;
  const isQuick = bout.sides.kit.bends.quickDrink;
  if (bomb < bout.monsterHp && potions.length > 0 && (isQuick || action === 'attack')) {
    drink(bout, '', potions.pop() ?? 0);
    if (isQuick) act(bout, action);
    else takeDie(bout);
  } else if (bomb >= bout.monsterHp || (bomb > 0 && action === 'attack')) {
    takeDie(bout);
    woundMonster(bout, bombs.pop() ?? 0);
  } else {
    act(bout, action);
  }
}

/** The hero's turn, or what is left of it. */
export function playByHabit(bout: Bout, habits: Habits, supplies: Supplies, round = 0): void {
  do actByHabit(bout, habits, supplies, round);
  while (hasDiceLeft(bout) && !isOver(bout));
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
    dice.seek(trial, 2 * round);
    beginRound(bout);
    if (!isOver(bout)) playByHabit(bout, habits, supplies, round);
    answerHero(bout, dice, trial, round);
  }
  return round;
}
