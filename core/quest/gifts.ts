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

/** All that a boon can do. Each game's stopGame turns its own into content. */
export const GIFTS = {
  trollHealth: { game: 'troll', words: 'health' },
  trollMight: { game: 'troll', words: 'to every blow' },
  trollAim: { game: 'troll', words: 'face of the die that lands a swing' },
  trollHoard: { game: 'troll', words: 'gold in every hoard' },
  dungeonHealth: { game: 'dungeon', words: 'HP' },
  dungeonAttack: { game: 'dungeon', words: 'AP' },
  dungeonDefense: { game: 'dungeon', words: 'DP' },
  potions: { game: 'dungeon', words: 'tonic' },
  raidAttack: { game: 'raid', words: 'attack for all' },
  raidHealth: { game: 'raid', words: 'HP for all' },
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
  troll: 'Toll',
  dungeon: 'Delve',
  raid: 'Skirmish',
  adventure: 'Ramble',
  '2048': 'Lock',
};

export function sumOf(all: readonly Gifts[]): Required<Gifts> {
  const total = (id: GiftId): number => sumBy(all, (gifts) => gifts[id] ?? 0);
  return Object.fromEntries(GIFT_IDS.map((id) => [id, total(id)])) as Required<Gifts>;
}

/** "+2 health in tolls", for each gift, or for those that count in one game. */
export function giftsInWords(gifts: Gifts, only?: GameId): string[] {
  return GIFT_IDS.flatMap((id) => {
    const { game, words } = GIFTS[id];
    if (!gifts[id] || (only && game !== only)) return [];
    const plural = STOP_KINDS[game].replace(/sh$/, 'she');
    return [`+${gifts[id]} ${words}${only ? '' : ` in ${plural.toLowerCase()}s`}`];
  });
}
