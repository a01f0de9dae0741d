import { sumBy } from 'es-toolkit';
import type { Move } from '../../../../game/setup';
import { monsterIn } from '../../content/atlas';
import type { Campaign, Item } from '../../content/campaign';
import { fightOf } from '../battle/battle';
import { damageOf, moveAt } from '../battle/blows';
import { usableItems } from '../commands';
import { sheetOf } from '../hero';
import { ATTACK, DEFEND, moveToUse } from '../moves';
import type { Position } from '../position';
import { effectOf, FACES, mean, threatOf } from './matchup';

/** What one action does by the end of the round, on average over the dice. */
export interface Round {
  readonly move: Move;
  readonly item: Item | undefined;
  readonly dealt: number;
  /** What the monster's move does if the monster lives to make it, before any limit of health. */
  readonly taken: number;
  /** The price of striking at a spiked guard. */
  readonly spikes: number;
  readonly healed: number;
  /** The chances that the monster falls, and that the hero does. */
  readonly kills: number;
  readonly dies: number;
}

export function roundOf(position: Position, move: Move, campaign: Campaign): Round {
  const { hero, room } = position;
  const { hp: monsterHp, step, guard } = fightOf(position);
  const monster = monsterIn(campaign, room);
  const { ap, dp } = sheetOf(hero, campaign);
  const item = usableItems(position, campaign).find((held) => moveToUse(held.item) === move)?.item;
  const { heals, damage } = effectOf(item);
  const blow = (roll: number): number =>
    move === ATTACK ? damageOf(roll, ap, monster.dp + guard) : damage;
  const kills = mean((roll) => Number(blow(roll) >= monsterHp));
  const spikes = move === ATTACK && guard > 0 ? (monster.spikes ?? 0) : 0;
  const healed = Math.min(heals, hero.maxHp - hero.hp);
  const hp = hero.hp + healed - spikes;
  const { wounds } = threatOf(moveAt(monster, step), monster, dp, move === DEFEND ? FACES : [0]);
  const expect = (worth: (harm: number) => number): number =>
    sumBy(wounds, (wound) => wound.chance * worth(wound.damage));
  const isFatal = hp <= 0 ? 1 : Number(expect((harm) => Number(harm >= hp)).toFixed(12));
  const taken = expect((harm) => harm);
  return {
    move,
    item,
    dealt: mean(blow),
    taken,
    spikes,
    healed,
    kills,
    dies: (1 - kills) * isFatal,
  };
}
