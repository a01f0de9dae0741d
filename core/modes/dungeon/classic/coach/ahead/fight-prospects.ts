import { sum } from 'es-toolkit';
import type { Move } from '../../../../../game/setup';
import { itemOf, monsterIn } from '../../../content/atlas';
import type { Campaign } from '../../../content/campaign';
import { boutOf, fightOf, sidesOf } from '../../battle/battle';
import * as rules from '../../battle/bout';
import { hasDiceLeft, takeDie } from '../../battle/hand';
import type { Bout } from '../../battle/state';
import { carried } from '../../hero';
import { toEvent } from '../../moves';
import type { Position } from '../../position';
import { roomAt } from '../../rules';
import { appraiserFor } from './appraisal';
import { MOST_TRIALS, RehearsalDice } from './dice';
import { worthOfEnds } from './fight-ends';
import { act } from './habits';
import { answerHero, fightOut, playByHabit, type Supplies } from './rehearsal';
import { BOMB_WORTH } from './traveller';

/** What a move in a fight leads to, on average over the rehearsals. */
export interface FightProspect {
  readonly move: Move;
  /** On a charted map, the chance of winning the game. Elsewhere, of winning the fight. */
  readonly chance: number;
  readonly death: number;
  /** The health and supplies that the rest of the fight takes, in HP. */
  readonly cost: number;
  /** In this round alone. */
  readonly dealt: number;
  readonly taken: number;
}

/** Each round takes this share off a win, or a hero who is in no danger would be told to wait for ever. */
const IMPATIENCE = 1e-4;
const FIRST_TRIALS = 24;
/** A move that is this far behind after the first trials, in chance or in HP, gets no more of them. */
const OUT_OF_THE_RUNNING = { chance: 0.03, cost: 2.5 };

function suppliesOf({ hero }: Position, campaign: Campaign): Supplies {
  const each = (amount: number, count: number): number[] =>
    new Array<number>(Math.min(count, 20)).fill(amount);
  return {
    potions: carried(hero, campaign, 'potion').flatMap(({ item, count }) => each(item.hp, count)),
    bombs: carried(hero, campaign, 'bomb').flatMap(({ item, count }) => each(item.damage, count)),
  };
}

/** Makes the move in a rehearsal. Gives true if it leaves the hero still to move. */
function opening(move: Move, campaign: Campaign): (bout: Bout, supplies: Supplies) => boolean {
  const event = toEvent(move);
  const item = event?.type === 'use' ? itemOf(campaign, event.item) : undefined;
  return (bout, { potions, bombs }) => {
    const { skills, bends } = bout.sides.kit;
    if (item?.kind === 'potion') {
      rules.drink(bout, item.id, sum(potions.splice(potions.indexOf(item.hp), 1)));
      if (!bends.quickDrink) takeDie(bout);
      return bends.quickDrink || hasDiceLeft(bout);
    }
    if (event?.type === 'flee') {
      rules.partingBlow(bout);
      return false;
    }
    if (item?.kind === 'bomb') {
      takeDie(bout);
      rules.woundMonster(bout, sum(bombs.splice(bombs.indexOf(item.damage), 1)));
    } else
      act(
        bout,
        skills.find((skill) => skill.item === item?.id) ??
          (event?.type === 'defend' ? 'defend' : 'attack'),
      );
    return hasDiceLeft(bout);
  };
}

/** Gives a function that plays the fight out after a move, on this many of the coach's trials. */
function rehearser(
  position: Position,
  campaign: Campaign,
): (move: Move, trials: number) => FightProspect {
  const { hero, room } = position;
  const fight = fightOf(position);
  const monster = monsterIn(campaign, room);
  const sides = sidesOf(hero, monster, campaign);
  const { habits } = appraiserFor(hero, campaign)(monster);
  const worthOf = worthOfEnds(position, campaign);
  const isSpared = roomAt(position, campaign).fight?.lose !== undefined;
  const dice = new RehearsalDice();
  const packed = suppliesOf(position, campaign);
  const reservesOf = ({ bombs }: Supplies, hasSpareLife: boolean): number =>
    BOMB_WORTH * sum(bombs) + (hasSpareLife ? rules.spareHealth(hero.maxHp) : 0);
  const had = hero.hp + sum(packed.potions) + reservesOf(packed, sides.kit.spareLife !== undefined);
  return (move, trials) => {
    const open = opening(move, campaign);
    const flees = toEvent(move)?.type === 'flee';
    let chance = 0;
    let death = 0;
    let cost = 0;
    let dealt = 0;
    let taken = 0;
    for (let trial = 0; trial < trials; trial++) {
      const bout = boutOf(sides, hero, fight, dice);
      const supplies = { potions: packed.potions.slice(), bombs: packed.bombs.slice() };
      dice.seek(trial, 0);
      if (open(bout, supplies) && !rules.isOver(bout)) playByHabit(bout, habits, supplies);
      if (!flees) answerHero(bout, dice, trial);
      dealt += fight.hp - bout.monsterHp;
      taken += hero.hp - bout.hp;
      const rounds = flees ? 1 : fightOut(bout, habits, supplies, dice, trial);
      if (bout.monsterHp === 0) rules.closeFight(bout);
      const potions = sum(supplies.potions);
      const reserves = reservesOf(supplies, bout.hasSpareLife);
      cost += had - bout.hp - potions - reserves;
      if (bout.hp === 0 && isSpared) chance += worthOf('bested', 1, potions, reserves, bout.gp);
      else if (bout.hp === 0) death++;
      else if (bout.monsterHp === 0 || flees) {
        const worth = worthOf(
          bout.monsterHp === 0 ? 'won' : 'fled',
          bout.hp,
          potions,
          reserves,
          bout.gp,
        );
        chance += worth * (1 - IMPATIENCE * rounds);
      }
    }
    // prettier-ignore
    return {
      move, chance: chance / trials, death: death / trials, cost: cost / trials,
      dealt: dealt / trials, taken: taken / trials,
    };
  };
}

export function prospectsInFight(
  position: Position,
  campaign: Campaign,
  moves: readonly Move[],
): FightProspect[] {
  const rehearse = rehearser(position, campaign);
  const heats = moves.map((move) => rehearse(move, FIRST_TRIALS));
  const lead = heats.reduce((best, other) => (other.chance > best.chance ? other : best));
  const isRunning = ({ chance, cost }: FightProspect): boolean =>
    chance >= lead.chance - OUT_OF_THE_RUNNING.chance &&
    cost <= lead.cost + OUT_OF_THE_RUNNING.cost;
  if (heats.filter(isRunning).length < 2) return heats;
  const finals = new Map(
    heats.filter(isRunning).map(({ move }) => [move, rehearse(move, MOST_TRIALS)]),
  );
  // The others keep their distance from the leader, which was measured on equal luck.
  const { chance = 0, cost = 0 } = finals.get(lead.move) ?? {};
  return heats.map(
    (heat) =>
      finals.get(heat.move) ?? {
        ...heat,
        chance: lead.chance > 0 ? (heat.chance * chance) / lead.chance : 0,
        cost: heat.cost + cost - lead.cost,
      },
  );
}
