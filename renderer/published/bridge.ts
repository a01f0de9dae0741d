import { attempt, noop } from 'es-toolkit';
import * as z from 'zod';
import type { Answer, Bridge, Channel, Request } from '../../core/bridge';
import { fingerprint } from '../../core/content/fingerprint';
import { newGame, play, setUp, type Game } from '../../core/game/game';
import type { Save } from '../../core/game/saves/save';
import { EMPTY_SHELF } from '../../core/records/shelf';
import { DEFAULT_SETTINGS } from '../../core/settings';
import { content, mode, text } from './piece';

// The page's stand-in for main. It keeps one game, as its seed, options and moves, and the tips that have been seen.

const GAME_ID = 'page';
const KEY = `emberhall ${fingerprint(text)}`;

const keptSchema = z
  .object({
    seed: z.string(),
    options: z.unknown(),
    moves: z.array(z.string()),
    seenTips: z.array(z.string()),
  })
  .partial();

// Where storage is denied, the page plays all the same.
let kept = attempt(() => keptSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '')))[1] ?? {};

function keep(change: typeof kept): true {
  kept = { ...kept, ...change };
  attempt(() => localStorage.setItem(KEY, JSON.stringify(kept)));
  return true;
}

export function keptGame(): Game | undefined {
  const { seed, options = {}, moves = [] } = kept;
  if (seed === undefined || moves.length === 0) return undefined;
  const begun = newGame(mode, setUp(mode, seed, options, content), { id: GAME_ID, at: 0 });
  return { ...moves.reduce((game, move) => play(game, move, 0) ?? game, begun), happened: [] };
}

const answers: { [Name in Channel]?: (request: Request<Name>) => Answer<Name> } = {
  launch() {
    const settings = { ...DEFAULT_SETTINGS, seenTips: kept.seenTips ?? [] };
    return JSON.stringify({ settings, place: null });
  },
  saveGame(json) {
    const { seed, options, moves, cursor } = JSON.parse(json) as Save;
    return keep({ seed, options, moves: Array.from(moves).slice(0, cursor) });
  },
  saveSettings: ({ seenTips }) => keep({ seenTips: [...seenTips] }),
  shelve: () => EMPTY_SHELF,
};

export const bridge: Bridge = {
  ask: (channel, request) => Promise.resolve(answers[channel]?.(request) as Answer<typeof channel>),
  listen: () => noop,
};
