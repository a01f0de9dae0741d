import { memoize } from '../../../../../memoize';
import type { Campaign, Monster } from '../../../content/campaign';
import { PURSE } from '../../../content/powers';
import { boutOf, freshFight, sidesOf } from '../../battle/battle';
import { closeFight, isOver, openFight } from '../../battle/bout';
import { packOf } from '../../hero';
import type { Hero } from '../../position';
import { RehearsalDice } from './dice';
import type { Habits } from './habits';
import { answerHero, fightOut, habitsFor, playByHabit } from './rehearsal';

/** What a whole fight with one monster does to a hero who uses no supplies and cannot die. */
export interface Appraisal {
  readonly habits: Habits;
  /** The HP lost, on average, and its standard deviation. */
  readonly loss: number;
  readonly spread: number;
  /** The gold that relics make, less what is stolen. */
  readonly gold: number;
}

export type Appraiser = (monster: Monster) => Appraisal;

const TRIALS = 36;
/** Health that no fight gets through. The hero's own lies on top of it, from a third to all. */
const CUSHION = 2000;
const USUAL_HEALTH = 50;
/** A fight that goes worse than this is lost all the same, and must not swamp the average. */
const RUIN = 120;
const USUAL_GOLD = 50;

function appraise(hero: Hero, gp: number, monster: Monster, campaign: Campaign): Appraisal {
  const usual = sidesOf(hero, monster, campaign);
  const sides = { ...usual, maxHp: CUSHION + USUAL_HEALTH, woundedAt: CUSHION + USUAL_HEALTH / 2 };
  const habits = habitsFor(usual);
  const dice = new RehearsalDice();
  const fight = freshFight(monster);
  const supplies = { potions: [], bombs: [] };
  let sum = 0;
  let squares = 0;
  let gold = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const hp = CUSHION + Math.round((USUAL_HEALTH * (1 + (2 * trial) / TRIALS)) / 3);
    const bout = boutOf(sides, { hp, gp }, fight, dice);
    dice.seek(trial, 0);
    openFight(bout);
    if (!isOver(bout)) playByHabit(bout, habits, supplies);
    answerHero(bout, dice, trial);
    fightOut(bout, habits, supplies, dice, trial);
    closeFight(bout);
    const lost = bout.monsterHp === 0 ? Math.min(RUIN, hp - bout.hp) : RUIN;
    sum += lost;
    squares += lost ** 2;
    gold += bout.gp - gp;
  }
  const loss = sum / TRIALS;
  return {
    habits,
    loss,
    spread: Math.sqrt(Math.max(0, squares / TRIALS - loss ** 2)),
    gold: gold / TRIALS,
  };
}

const buildsIn = memoize<Campaign, Map<string, Map<Monster, Appraisal>>>(() => new Map());

/** Remembers its answers for every hero who fights alike, whatever their health or supplies. */
export function appraiserFor(hero: Hero, campaign: Campaign): Appraiser {
  const gear = packOf(hero, campaign)
    .map(({ item }) => item)
    .filter(({ kind }) => kind !== 'potion' && kind !== 'bomb');
  const countsGold = gear.some((item) =>
    (item.kind === 'relic' ? (item.triggers ?? []) : item.kind === 'skill' ? [item.does] : []).some(
      ({ per }) => per === 'purse',
    ),
  );
  const gp = countsGold ? PURSE * Math.floor(hero.gp / PURSE) : USUAL_GOLD;
  const key = JSON.stringify([hero.ap, hero.dp, gp, gear.map(({ id }) => id)]);
  const known = buildsIn(campaign).get(key) ?? new Map<Monster, Appraisal>();
  buildsIn(campaign).set(key, known);
  return (monster) => {
    const appraisal = known.get(monster) ?? appraise(hero, gp, monster, campaign);
    known.set(monster, appraisal);
    return appraisal;
  };
}
