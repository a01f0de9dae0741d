import * as z from 'zod';
import { checked } from '../../game/saves/stored';
import { GAME_IDS, type GameId } from '../../quest/gifts';
import { PLACES } from '../../quest/stock/places';
import type { Terms, Tier } from '../../quest/tiers';
// A road of rules version 1, as today's content.

const ROWS_IN_ACT = 4;

/** By act: the set pieces, which become rounds with that act's villain. */
const SET_PIECES: readonly Record<GameId, string>[] = [
  {
    troll: 'Grabb’s Enforcers',
    dungeon: 'Grabb’s Cellar',
    raid: 'Grabb’s Yard',
    adventure: 'Grabb’s Round',
    '2048': 'Grabb’s Safe',
  },
  {
    troll: 'The Bidding',
    dungeon: 'The Unsold Lots',
    raid: 'The Saleroom',
    adventure: 'The Viewing',
    '2048': 'The Ledger',
  },
  {
    troll: 'The Asking Price',
    dungeon: 'The Back Stairs',
    raid: 'Winter',
    adventure: 'The Shortest Day',
    '2048': 'Winter',
  },
];

const oldRoadSchema = z.object({
  rows: z.array(
    z.array(
      z.looseObject({
        game: z.enum(GAME_IDS),
        halt: z.looseObject({ kind: z.string() }).optional(),
      }),
    ),
  ),
});

export function asRoad(content: unknown, tier: Tier): unknown {
  const rows = checked(oldRoadSchema, content, 'content').rows.map((stops, row) =>
    stops.map(({ halt, ...stop }) => {
      const act = Math.floor(row / ROWS_IN_ACT);
      const isRound = row % ROWS_IN_ACT === ROWS_IN_ACT - 1;
      const [name, text, goal] = isRound
        ? [SET_PIECES[act]?.[stop.game], '']
        : (PLACES[act]?.[stop.game][row % ROWS_IN_ACT] ?? []);
      return {
        ...stop,
        act,
        name,
        text,
        goal,
        ...(isRound && { isRound }),
        halt: halt?.kind === 'merchant' ? { ...halt, goods: ['soup'] } : halt,
      };
    }),
  );
  const terms: Terms = {
    table: { key: `tier-${tier}`, label: `Tier ${tier}, on the old road` },
    life: tier < 3 ? 8 : 6,
    gold: 5,
    sleep: tier < 2 ? 3 : 2,
    interval: 2,
    boonPrice: tier < 2 ? 12 : 14,
    forfeit: tier < 4 ? 0 : 1,
  };
  return { chapter: 0, terms, villains: ['grabb', 'rime', 'winter'], rows };
}
