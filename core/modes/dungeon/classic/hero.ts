import { clamp } from 'es-toolkit';
import { itemOf } from '../content/atlas';
import type { Campaign, Gains, Item } from '../content/campaign';
import { inSequence, result, withHero, type Hero, type Position, type Result } from './position';

type Kind = Item['kind'];
type ItemOf<Wanted extends Kind> = Extract<Item, { kind: Wanted }>;

export interface Stack<Carried extends Item = Item> {
  readonly item: Carried;
  readonly count: number;
}

/** The hero as a fight sees them, with the best weapon and armour in the pack. */
export interface Sheet {
  readonly maxHp: number;
  readonly ap: number;
  readonly dp: number;
  readonly weapon: Item | undefined;
  readonly armour: Item | undefined;
}

export function packOf({ pack }: Hero, campaign: Campaign): Stack[] {
  return pack.map(({ id, count }) => ({ item: itemOf(campaign, id), count }));
}

export function carried<Wanted extends Kind>(
  hero: Hero,
  campaign: Campaign,
  ...kinds: Wanted[]
): Stack<ItemOf<Wanted>>[] {
  return packOf(hero, campaign).filter((stack): stack is Stack<ItemOf<Wanted>> =>
    kinds.some((kind) => kind === stack.item.kind),
  );
}

export function countOf({ pack }: Hero, id: string): number {
  return pack.find((stack) => stack.id === id)?.count ?? 0;
}

export function sheetOf(hero: Hero, campaign: Campaign): Sheet {
  const [weapon] = carried(hero, campaign, 'weapon').sort((a, b) => b.item.ap - a.item.ap);
  const [armour] = carried(hero, campaign, 'armour').sort((a, b) => b.item.dp - a.item.dp);
  return {
    maxHp: hero.maxHp,
    ap: hero.ap + (weapon?.item.ap ?? 0),
    dp: hero.dp + (armour?.item.dp ?? 0),
    weapon: weapon?.item,
    armour: armour?.item,
  };
}

export function levelOf(xp: number, { levels }: Campaign): number {
  return 1 + levels.filter((level) => level.xp <= xp).length;
}

function gainItem(position: Position, id: string): Result {
  const { hero } = position;
  const pack =
    countOf(hero, id) > 0
      ? hero.pack.map((stack) => (stack.id === id ? { id, count: stack.count + 1 } : stack))
      : [...hero.pack, { id, count: 1 }];
  return result(withHero(position, { pack }), { type: 'gained', item: id });
}

/** Training raises the hero at once. Anything else goes into the pack. */
export function receive(position: Position, id: string, campaign: Campaign): Result {
  const item = itemOf(campaign, id);
  return item.kind === 'training' ? raise(position, item) : gainItem(position, id);
}

export function owe(position: Position, pool: string | undefined): Result {
  return result(
    pool === undefined ? position : { ...position, owed: [...(position.owed ?? []), pool] },
  );
}

export function withoutOne(position: Position, id: string): Position {
  const pack = position.hero.pack
    .map((stack) => (stack.id === id ? { id, count: stack.count - 1 } : stack))
    .filter(({ count }) => count > 0);
  return withHero(position, { pack });
}

export function partWith(position: Position, id: string): Result {
  if (countOf(position.hero, id) === 0) return result(position);
  return result(withoutOne(position, id), { type: 'parted', item: id });
}

export function changeGold(position: Position, change = 0): Result {
  const { gp, goldFound } = position.hero;
  const amount = Math.max(-gp, change);
  if (amount === 0) return result(position);
  const purse = { gp: gp + amount, goldFound: goldFound + Math.max(0, amount) };
  return result(withHero(position, purse), { type: 'gold', amount });
}

export function changeHealth(position: Position, change = 0): Result {
  const { hp, maxHp } = position.hero;
  const amount = clamp(change, -hp, maxHp - hp);
  if (amount === 0) return result(position);
  return result(withHero(position, { hp: hp + amount }), { type: 'health', amount });
}

export function raise(position: Position, gains: Gains | undefined, level?: number): Result {
  if (!gains) return result(position);
  const { hero } = position;
  const { hp = 0, ap = 0, dp = 0 } = gains;
  const stats = { hp: hero.hp + hp, maxHp: hero.maxHp + hp, ap: hero.ap + ap, dp: hero.dp + dp };
  return result(withHero(position, stats), { type: 'raised', gains: { hp, ap, dp }, level });
}

export function gainXp(position: Position, campaign: Campaign, amount = 0): Result {
  if (amount === 0) return result(position);
  const xp = position.hero.xp + amount;
  const before = levelOf(position.hero.xp, campaign);
  const reached = campaign.levels.slice(before - 1, levelOf(xp, campaign) - 1);
  return inSequence(
    result(withHero(position, { xp }), { type: 'xp', amount }),
    ...reached.map((gains, index) => (now: Position) => raise(now, gains, before + index + 1)),
    ...reached.map(
      ({ pick }) =>
        (now: Position) =>
          owe(now, pick),
    ),
  );
}

export function drink(before: Position, potion: ItemOf<'potion'>): Result {
  const { position } = changeHealth(withoutOne(before, potion.id), potion.hp);
  const amount = position.hero.hp - before.hero.hp;
  return result(position, { type: 'drank', item: potion.id, amount });
}
