import { sumBy } from 'es-toolkit';

export const GAME_IDS = ['troll', 'dungeon', 'raid', 'adventure', '2048'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The best play can lose these. A skirmish is won by care alone, and a lock very nearly so. */
export const GAMES_OF_CHANCE: readonly GameId[] = ['troll', 'dungeon', 'adventure'];

interface Gift {
  readonly game: GameId;
  /** Follows the amount: "+2 health". */
  readonly words: string;
}

/** All that a boon can do. Each game's stop turns its own into content. */
export const GIFTS = {
  trollHealth: { game: 'troll', words: 'health' },
  trollMight: { game: 'troll', words: 'to every blow' },
  trollAim: { game: 'troll', words: 'face of the die that lands a swing' },
  trollHoard: { game: 'troll', words: 'gold on every troll' },
  dungeonHealth: { game: 'dungeon', words: 'health' },
  dungeonAttack: { game: 'dungeon', words: 'strength' },
  dungeonDefense: { game: 'dungeon', words: 'armour' },
  potions: { game: 'dungeon', words: 'tonic' },
  raidAttack: { game: 'raid', words: 'attack for all' },
  raidHealth: { game: 'raid', words: 'health for all' },
  raidHeal: { game: 'raid', words: 'healing for all' },
  adventureHealth: { game: 'adventure', words: 'health' },
  adventureDamage: { game: 'adventure', words: 'damage' },
  daylight: { game: 'adventure', words: 'daylight' },
  slides: { game: '2048', words: 'slides' },
} satisfies Record<string, Gift>;

export type GiftId = keyof typeof GIFTS;
export type Gifts = Readonly<Partial<Record<GiftId, number>>>;

export const GIFT_IDS = Object.keys(GIFTS) as GiftId[];

/** What a stop of each game is called. */
export const STOP_KINDS: Record<GameId, string> = {
  troll: 'Troll',
  dungeon: 'Dungeon',
  raid: 'Raid',
  adventure: 'Adventure',
  '2048': '2048',
};

export function sumOf(all: readonly Gifts[]): Required<Gifts> {
  const total = (id: GiftId): number => sumBy(all, (gifts) => gifts[id] ?? 0);
  return Object.fromEntries(GIFT_IDS.map((id) => [id, total(id)])) as Required<Gifts>;
}

const WHERE: Record<GameId, string> = {
  troll: 'against trolls',
  dungeon: 'in dungeons',
  raid: 'in raids',
  adventure: 'on adventures',
  '2048': 'in 2048',
};

/** "+2 health against trolls", for each gift, or for those that count in one game. */
export function giftsInWords(gifts: Gifts, only?: GameId): string[] {
  return GIFT_IDS.flatMap((id) => {
    const { game, words } = GIFTS[id];
    if (!gifts[id] || (only && game !== only)) return [];
    return [`+${gifts[id]} ${words}${only ? '' : ` ${WHERE[game]}`}`];
  });
}
