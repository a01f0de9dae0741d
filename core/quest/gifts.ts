import { groupBy, keyBy, mapValues, sumBy } from 'es-toolkit';
import { capitalised } from '../game/words';
import { plain } from '../messages/grammar';
import { describeWord } from '../modes/adventure/expedition/words/descriptions';
import { describePower } from '../modes/dungeon/classic/words/power-words';
import type { Item } from '../modes/dungeon/content/campaign';
import { FOUND_RELICS, SUPPLIES } from '../modes/dungeon/descent/content/relics';
import { wareOf, type WareId } from '../modes/troll/gauntlet/wares';
import { present } from '../present';

// All that a boon, a family or a companion can do. Each game's stop turns its own part into content.

export const GAME_IDS = ['troll', 'dungeon', 'raid', 'adventure', '2048'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const GAME_TITLES: Record<GameId, string> = {
  troll: 'Troll',
  dungeon: 'Dungeon',
  raid: 'Raid',
  adventure: 'Adventure',
  '2048': '2048',
};

const RAID_TRICKS = {
  ambush: 'The bosses lose their first turn.',
  bruised: 'The largest boss starts wounded, as if by one of your blows.',
  pierce: 'Bosses have no armour.',
  festering: 'Bosses cannot heal.',
  muffled: 'A blow that hits everyone does half.',
  twice: 'Pip’s blows count twice.',
  dog: 'A dog joins the party.',
  firstAid: 'You can heal 8, one more time.',
  sharp: 'Everyone hits for 1 more.',
  padded: 'Everyone has 2 more armour.',
  hearty: 'Everyone has 6 more health.',
};
export type RaidTrick = keyof typeof RAID_TRICKS;

const LOCK_TRICKS = {
  headStart: 'The first slide is made for you.',
  spare: 'You have one more slide.',
  lenient: 'A slide over par is still a fine win.',
  tight: 'You have one slide fewer, down to par.',
};

const ROAD_TRICKS = {
  sleeper: 'Sleep restores 3 more life.',
  glow: 'A fine win restores 1 life.',
  cushion: 'A loss costs 1 life less, but at least 1.',
  heavy: 'A loss costs 1 life more.',
  hardy: 'No wounds follow you into the next game.',
  haggler: 'A merchant’s boons cost 4 less.',
  wage: 'Every win pays 2 more gold.',
  choosy: 'You choose among one more boon.',
};

type Knacks = Partial<
  Record<
    | 'damage'
    | 'health'
    | 'armour'
    | 'luck'
    | 'first'
    | 'poison'
    | 'riposte'
    | 'charge'
    | 'aim'
    | 'mend'
    | 'rest'
    | 'thrown'
    | 'daylight',
    number
  >
>;

export interface AllGifts {
  readonly troll: readonly WareId[];
  /** The ids of the Descent's relics and supplies. */
  readonly dungeon: readonly string[];
  readonly raid: readonly RaidTrick[];
  /** What a word on the sword would do. */
  readonly adventure: Knacks;
  readonly '2048': readonly (keyof typeof LOCK_TRICKS)[];
  readonly road: readonly (keyof typeof ROAD_TRICKS)[];
}

export type Gifts = Partial<AllGifts>;

export function sumOf(all: readonly Gifts[]): AllGifts {
  const knacks = all.flatMap(({ adventure = {} }) => Object.entries(adventure));
  return {
    troll: all.flatMap(({ troll = [] }) => troll),
    dungeon: all.flatMap(({ dungeon = [] }) => dungeon),
    raid: all.flatMap(({ raid = [] }) => raid),
    adventure: mapValues(
      groupBy(knacks, ([knack]) => knack),
      (each) => sumBy(each, ([, amount]) => amount),
    ),
    '2048': all.flatMap((gifts) => gifts['2048'] ?? []),
    road: all.flatMap(({ road = [] }) => road),
  };
}

export function timesIn<Trick>(tricks: readonly Trick[], trick: NoInfer<Trick>): number {
  return tricks.filter((each) => each === trick).length;
}

const ITEMS = keyBy([...FOUND_RELICS, ...Object.values<Item>(SUPPLIES)], ({ id }) => id);

function itemInWords(id: string): string {
  const item = present(ITEMS[id]);
  const power = plain(describePower(item));
  return `${item.kind === 'relic' ? capitalised(power) : `A ${item.name.toLowerCase()} (${power})`}.`;
}

/** What some gifts do in one game, in that game's own words. */
export function giftsInGame(gifts: Gifts, where: keyof Gifts): string {
  const { troll, dungeon, raid, adventure, road, '2048': lock } = sumOf([gifts]);
  const sentences: Record<keyof Gifts, () => string[]> = {
    troll: () => troll.map((id) => wareOf(id).rule),
    dungeon: () => dungeon.map(itemInWords),
    raid: () => raid.map((id) => RAID_TRICKS[id]),
    adventure: () =>
      gifts.adventure ? [`${capitalised(plain(describeWord({ word: '', ...adventure })))}.`] : [],
    '2048': () => lock.map((id) => LOCK_TRICKS[id]),
    road: () => road.map((id) => ROAD_TRICKS[id]),
  };
  return sentences[where]().join(' ');
}

/** "Troll: Jabs do 1 more.", for each game that they touch. */
export function giftsInWords(gifts: Gifts): string[] {
  return [...GAME_IDS, 'road' as const]
    .filter((where) => gifts[where])
    .map(
      (where) => `${where === 'road' ? 'Road' : GAME_TITLES[where]}: ${giftsInGame(gifts, where)}`,
    );
}

/** A boon's price is no help. */
export function helpsIn(gifts: Gifts, game: GameId): boolean {
  return game === '2048'
    ? Boolean(gifts[game]?.some((trick) => trick !== 'tight'))
    : gifts[game] !== undefined;
}
