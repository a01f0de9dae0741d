import type { Move } from '../../../../game/setup';
import { monsterIn } from '../../content/atlas';
import { fightOf } from '../battle/battle';
import { damageOf, harmOf, moveAt, swingsOf } from '../battle/blows';
import { DIE, type Campaign } from '../../content/campaign';
import { carried, sheetOf } from '../hero';
import { ATTACK, DEFEND, moveToUse } from '../moves';
import type { Position } from '../position';
import { mean } from './matchup';

/** How an attentive player fights: it weighs this turn only, from what is on the screen. */
export function ruleOfThumb(position: Position, campaign: Campaign): Move {
  const { hero, room } = position;
  const { hp, step, guard } = fightOf(position);
  const monster = monsterIn(campaign, room);
  const { ap, dp } = sheetOf(hero, campaign);
  const move = moveAt(monster, step);
  const blow = (roll: number): number => damageOf(roll, ap, monster.dp + guard);
  const harm = (roll: number, heroGuard: number): number =>
    swingsOf(move) * harmOf(move, roll, monster, dp, heroGuard);
  if (blow(1) >= hp) return ATTACK;

  const isInDanger = hero.hp <= Math.max(harm(DIE, 0), hero.maxHp / 4);
  const bomb = carried(hero, campaign, 'bomb')[0]?.item;
  if (bomb && bomb.damage >= hp && isInDanger) return moveToUse(bomb);

  const spikes = guard > 0 ? (monster.spikes ?? 0) : 0;
  const saved = mean((roll) => harm(roll, 0) - mean((heroGuard) => harm(roll, heroGuard)));
  const weight = move === 'either' ? 1 / 2 : 1;
  if (weight * saved + spikes > mean(blow) && (guard > 0 || move === 'smash')) return DEFEND;

  const potion = carried(hero, campaign, 'potion')[0]?.item;
  if (potion && isInDanger && hero.hp < hero.maxHp) return moveToUse(potion);
  const isOutmatched = hp > hero.hp && mean(blow) < (bomb?.damage ?? 0);
  return bomb && (isOutmatched || blow(DIE) === 0) ? moveToUse(bomb) : ATTACK;
}
