import { takeDice } from '../../../game/random';
import { itemOf, poolOf } from '../content/atlas';
import type { Campaign } from '../content/campaign';
import { countOf, receive } from './hero';
import { spoken } from '../content/placeholders';
import { result, type Position, type Result } from './position';

const CHOICES = 3;

/** Up to `count` different items of a pool, and never a relic or a skill that the hero has. */
function draw(position: Position, pool: string, count: number, campaign: Campaign) {
  const dice = takeDice(position.random);
  const isWanted = (id: string): boolean =>
    countOf(position.hero, id) === 0 || !['relic', 'skill'].includes(itemOf(campaign, id).kind);
  const shuffled = dice.shuffle(poolOf(campaign, pool).items.filter(isWanted));
  const items = [...new Set(shuffled)].slice(0, count);
  return { items, position: { ...position, random: dice.random() } };
}

export function find(before: Position, pool: string | undefined, campaign: Campaign): Result {
  if (pool === undefined) return result(before);
  const { items, position } = draw(before, pool, 1, campaign);
  return items[0] === undefined ? result(position) : receive(position, items[0], campaign);
}

/** Lays out the first pick that the hero is owed. A pool with nothing left lays out nothing. */
export function layOutPick({ owed = [], ...before }: Position, campaign: Campaign): Result {
  const [pool = '', ...later] = owed;
  const { items, position } = draw(before, pool, CHOICES, campaign);
  const settled = { ...position, ...(later.length > 0 && { owed: later }) };
  if (items.length === 0) return result(settled);
  const words = spoken(poolOf(campaign, pool).text, settled, campaign);
  return result({ ...settled, pick: { pool, items } }, { type: 'offered', pool, ...words });
}

export function takePick(before: Position, id: string, campaign: Campaign): Result {
  const position = { ...before };
  delete position.pick;
  return receive(position, id, campaign);
}
