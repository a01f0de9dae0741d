// The one place where scores are worked out. Any order and any repetition give the same board.
import type { Summary } from '../game/save';
import { rootIdOf } from '../game/save-merge';
import { orderOf, type Dated, type Merit, type Variant } from '../game/scoring';
import { groupsOf } from '../groups';
import { bestFirst, earliestFirst, NO_SCORES, TABLE_LENGTH } from './scores';
import type { Ending, Entry, Scoreboard } from './scores';

/** As much of a game as its scores need. */
export type Scored = Pick<Summary, 'id' | 'mode' | 'seed' | 'merit'> & {
  readonly overview: { readonly variant: Variant };
};

/** Version 0.1.0 took a sync service's `ID-2.json` for another game, and may have stored both. */
function withoutNumberedCopies<Item extends Entry | Ending>(items: Item[]): Item[] {
  const moments = new Set(items.map(({ gameId, at }) => `${gameId} ${at}`));
  const isCopy = ({ gameId, at }: Item): boolean =>
    /-\d{1,2}$/.test(gameId) && moments.has(`${gameId.replace(/-\d+$/, '')} ${at}`);
  return items.filter((item) => !isCopy(item));
}

/** The first of each game's records, its forks counting as one game. */
function onePerGame<Item extends Entry | Ending>(sorted: Item[]): Item[] {
  const games = groupsOf(withoutNumberedCopies(sorted), ({ gameId }) => rootIdOf(gameId));
  return games.flatMap((records) => records.slice(0, 1));
}

function isSame<Item>(items: readonly Item[], others: readonly Item[]): boolean {
  const known = new Set(items);
  return items.length === others.length && others.every((item) => known.has(item));
}

function mergeEndings(own: Ending[], other: Ending[]): Ending[] {
  return other.length === 0 ? own : onePerGame([...own, ...other].sort(earliestFirst));
}

/** Gives `board` itself if `other` adds nothing. */
export function mergeScores(board: Scoreboard, other: Scoreboard): Scoreboard {
  const entries = groupsOf(
    [...board.entries, ...other.entries].sort(bestFirst),
    ({ mode, variant, assisted }) => `${mode} ${String(assisted)} ${variant.key}`,
  ).flatMap((table) => onePerGame(table).slice(0, TABLE_LENGTH));
  const endings = mergeEndings(board.endings, other.endings);
  const wins = mergeEndings(board.assistedWins ?? [], other.assistedWins ?? []);
  const isKnown =
    isSame(board.entries, entries) &&
    isSame(board.endings, endings) &&
    isSame(board.assistedWins ?? [], wins);
  return isKnown
    ? board
    : { ...board, entries, endings, ...(wins.length > 0 && { assistedWins: wins }) };
}

function scoresOf({ id: gameId, mode, seed, merit, overview }: Scored): Scoreboard {
  const place = { gameId, mode, variant: overview.variant };
  const entries = [false, true].flatMap((assisted) => {
    const score = assisted ? merit.assisted : merit.unassisted;
    return score ? [{ ...score, ...place, seed, assisted }] : [];
  });
  const placed = (ending: Merit['firstEnding']): Ending[] =>
    ending ? [{ ...ending, ...place }] : [];
  return {
    ...NO_SCORES,
    entries,
    endings: placed(merit.firstEnding),
    assistedWins: placed(merit.assistedWin),
  };
}

/** Adds what these games have earned. */
export function foldScores(board: Scoreboard, games: readonly Scored[]): Scoreboard {
  const earned = games.map(scoresOf);
  return mergeScores(board, {
    ...NO_SCORES,
    entries: earned.flatMap(({ entries }) => entries),
    endings: earned.flatMap(({ endings }) => endings),
    assistedWins: earned.flatMap(({ assistedWins = [] }) => assistedWins),
  });
}

export function recordMerit(board: Scoreboard, game: Scored): Scoreboard {
  return foldScores(board, [game]);
}

/**
 * Puts what a game has just earned after all that is on the board, even if the clock has been put
 * back. The order goes into the save, so that the board can be folded again from the saves alone.
 */
export function orderMerit(board: Scoreboard, id: string, merit: Merit): Merit {
  const records = [...board.entries, ...board.endings];
  const latest = records.reduce((most, record) => Math.max(most, orderOf(record)), 0);
  const orderFor = ({ at, order }: Dated): number | undefined => {
    const recorded = records.find((record) => record.gameId === id && record.at === at);
    return order ?? (recorded || at >= latest ? recorded?.order : latest + 1);
  };
  let ordered = merit;
  for (const kind of ['unassisted', 'assisted', 'firstEnding'] as const) {
    const earned = merit[kind];
    const order = earned && orderFor(earned);
    if (order !== earned?.order) ordered = { ...ordered, [kind]: { ...earned, order } };
  }
  return ordered;
}
