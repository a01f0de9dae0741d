import { meanBy } from 'es-toolkit';
import { DIE } from '../../../content/campaign';
import type { Power } from '../../../content/powers';
import { boutOf, freshFight } from '../../battle/battle';
import { harmOf, swingsOf } from '../../battle/blows';
import { canUse, isOver, monsterTurn } from '../../battle/bout';
import { hasDiceLeft } from '../../battle/hand';
import type { Bout, Sides } from '../../battle/state';
import { RehearsalDice } from './dice';
import { act, type Action } from './habits';

// How the coach spends dice in a rehearsal. With every die shown a round has no luck in it, so
// each way of spending them is played by the rules, and only what is left afterwards is judged.

/** The going rates of one hero against one monster. */
export interface Rates {
  /** The damage that the hero deals in a round, and the health that a round costs. */
  readonly pace: number;
  readonly toll: number;
  /** The damage that a point of focus leads to. */
  readonly focus: number;
}

const MEAN_DIE = (DIE + 1) / 2;
const MOST_ROUNDS_AHEAD = 5;
const DEATH = 1000;

/** The damage that what has been set up will do in so many rounds. */
function damageToCome(bout: Bout, rounds: number, rates: Rates): number {
  const { poison, might, edge, sunder, focus, sides } = bout;
  const fading = (sides.kit.bends.lastingPoison ? 0 : 1) + (sides.monster.quirks?.purges ?? 0);
  const doses = Math.min(rounds, fading > 0 ? poison / fading : rounds);
  const poisoned = doses * (poison - (fading * Math.max(0, doses - 1)) / 2);
  return (
    poisoned +
    edge +
    rounds * 1.2 * (might + Math.min(sunder, sides.monster.dp)) +
    rates.focus * focus -
    bout.guard
  );
}

/** The health that the hero can expect to end the fight with. */
function worthOf(bout: Bout, rates: Rates): number {
  if (bout.hp === 0) return -DEATH - bout.monsterHp;
  if (bout.monsterHp === 0) return bout.hp;
  const ahead = Math.min(MOST_ROUNDS_AHEAD, bout.monsterHp / rates.pace);
  const left = Math.max(0.2 * bout.monsterHp, bout.monsterHp - damageToCome(bout, ahead, rates));
  const rounds = 0.4 + left / rates.pace;
  const cost = rounds * Math.max(0.3 * rates.toll, rates.toll + 0.7 * bout.rage);
  return bout.hp - cost + Math.min(0.9 * bout.ward, 0.9 * cost);
}

function afterAction(bout: Bout, action: Action, rates: Rates): number {
  const after = { ...bout };
  act(after, action);
  if (!isOver(after)) {
    if (hasDiceLeft(after)) return bestSpending(after, rates).worth;
    monsterTurn(after);
  }
  return worthOf(after, rates);
}

/** What to do with the next die, given the best that can be done with the rest. */
export function bestSpending(bout: Bout, rates: Rates): { action: Action; worth: number } {
  let action: Action = 'attack';
  let worth = afterAction(bout, action, rates);
  const consider = (other: Action): void => {
    const otherWorth = afterAction(bout, other, rates);
    if (otherWorth <= worth) return;
    action = other;
    worth = otherWorth;
  };
  if (bout.heroGuard === 0) consider('defend');
  for (const skill of bout.sides.kit.skills) if (canUse(bout, skill)) consider(skill);
  return { action, worth };
}

/** Focus is worth what the best skill does for it, beyond a plain attack with the same die. */
function focusRate(sides: Sides, rates: Rates): number {
  const gainOf = (skill: Power, step: number): number => {
    const fight = {
      ...freshFight(sides.monster),
      step,
      focus: skill.cost,
      poison: skill.per === 'poison' ? 4 : 0,
      hand: [4],
      foeDie: 4,
    };
    const bout = boutOf(sides, { hp: sides.maxHp, gp: 50 }, fight, new RehearsalDice());
    return (afterAction(bout, skill, rates) - afterAction(bout, 'attack', rates)) / skill.cost;
  };
  const gains = sides.kit.skills.map((skill) =>
    meanBy([...sides.monster.pattern.keys()], (step) => gainOf(skill, step)),
  );
  return (0.8 * Math.max(0, ...gains) * rates.pace) / rates.toll;
}

export function ratesFor(sides: Sides): Rates {
  const { monster, moves, kit, ap, dp } = sides;
  const blow = Math.max(1.5, MEAN_DIE + ap - monster.dp);
  const open = meanBy(moves, (move) => swingsOf(move) * harmOf(move, MEAN_DIE, monster, dp, 0));
  const rates = { pace: 0.85 * kit.dice * blow, toll: Math.max(1.5, 0.55 * open), focus: 0 };
  return { ...rates, focus: focusRate(sides, rates) };
}
