// The one place where scores are worked out. Any order and any repetition give the same board.
import { dateOfDaily, slotOf } from '../game/daily';
import type { Summary } from '../game/saves/save';
import { rootIdOf } from '../game/saves/save-merge';
import { compareScores, orderOf, type Dated, type Overview, type Result } from '../game/scoring';
import { groupsOf } from '../groups';
import { withoutNumberedCopies } from '../migrations/if-old';
import { settled, type Attempt } from '../puzzles/attempt';
import {
  bestFirst,
  earliestFirst,
  NO_SCORES,
  TABLE_LENGTH,
  type DailyResult,
  type Discovery,
  type Ending,
  type Entry,
  type Scoreboard,
} from './scores';
import { isOwn } from './shelf';

/** As much of a game as its scores need. */
export type Scored = Pick<Summary, 'id' | 'mode' | 'seed' | 'result' | 'imported'> & {
  readonly overview: Pick<Overview, 'variant' | 'outcome'>;
  readonly createdAt?: number;
  readonly assisted?: boolean;
};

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

/** The best of each group. `own` itself is kept where `other` is empty, as it is at most moves. */
function mergeBest<Item>(
  own: Item[] = [],
  other: Item[] = [],
  keyOf: (item: Item) => string,
  betterFirst: (one: Item, other: Item) => number,
): Item[] {
  if (other.length === 0) return own;
  return groupsOf([...own, ...other], keyOf).flatMap((same) => same.sort(betterFirst).slice(0, 1));
}

/** Of two records of one try, the earlier here is kept. */
const SETTLEDNESS: readonly Attempt['state'][] = ['failed', 'solved', 'hinted', 'open'];

const UNSCORED = { rank: [Number.MIN_SAFE_INTEGER], label: '' };

function betterDayFirst(one: DailyResult, other: DailyResult): number {
  return (
    one.daysLate - other.daysLate ||
    Number(one.assisted) - Number(other.assisted) ||
    // Of two plays on two computers, the later had been rehearsed.
    (one.assisted || !one.begunAt || !other.begunAt ? 0 : one.begunAt - other.begunAt) ||
    Number(other.kind === 'won') - Number(one.kind === 'won') ||
    compareScores(other.score ?? UNSCORED, one.score ?? UNSCORED) ||
    (other.shape?.length ?? 0) - (one.shape?.length ?? 0) ||
    one.gameId.length - other.gameId.length ||
    Number(!one.begunAt) - Number(!other.begunAt)
  );
}

/** Gives `board` itself if `other` adds nothing. */
export function mergeScores(board: Scoreboard, other: Scoreboard): Scoreboard {
  const lists = {
    entries: groupsOf(
      [...board.entries, ...other.entries].sort(bestFirst),
      ({ mode, variant, assisted }) => `${mode} ${String(assisted)} ${variant.key}`,
    ).flatMap((table) => onePerGame(table).slice(0, TABLE_LENGTH)),
    endings: mergeEndings(board.endings, other.endings),
    assistedWins: mergeEndings(board.assistedWins ?? [], other.assistedWins ?? []),
    discoveries: mergeBest(board.discoveries, other.discoveries, ({ find }) => find, earliestFirst),
    dailies: mergeBest(
      board.dailies,
      other.dailies,
      (day) => slotOf(day) + day.date,
      betterDayFirst,
    ),
    attempts: mergeBest(
      board.attempts,
      other.attempts,
      ({ gameId }) => rootIdOf(gameId),
      (one, other) =>
        SETTLEDNESS.indexOf(one.state) - SETTLEDNESS.indexOf(other.state) ||
        earliestFirst(one, other),
    ),
    recalled: mergeBest(board.recalled, other.recalled, String, () => 0),
  };
  const changed = Object.entries(lists).filter(
    ([name, list]) => !isSame<unknown>(board[name as keyof typeof lists] ?? [], list),
  );
  return changed.length === 0 ? board : { ...board, ...Object.fromEntries(changed) };
}

function entriesOf({ id: gameId, mode, seed, result, overview: { variant } }: Scored): Entry[] {
  return [false, true].flatMap((assisted) => {
    const score = assisted ? result.assisted : result.unassisted;
    return score ? [{ ...score, gameId, mode, variant, seed, assisted }] : [];
  });
}

function endingsOf(kind: 'firstEnding' | 'assistedWin'): (game: Scored) => Ending[] {
  return ({ id: gameId, mode, result: { [kind]: ending }, overview: { variant } }) =>
    ending ? [{ ...ending, gameId, mode, variant }] : [];
}

/** Nothing in a player's own content counts, since they could write a dungeon that held it all. */
function discoveriesOf({ id: gameId, result, overview, createdAt: at = 0 }: Scored): Discovery[] {
  return isOwn(overview.variant) ? [] : (result.finds ?? []).map((find) => ({ find, gameId, at }));
}

function dailyResultsOf(game: Scored): DailyResult[] {
  const { id: gameId, mode, result, overview, imported, createdAt: begunAt } = game;
  const date = dateOfDaily(gameId);
  // A puzzle may be tried until it is solved, and its shape tells how many tries that took.
  const laterWin = result.attempt && !game.assisted ? result.assistedWin : undefined;
  const ending =
    laterWin ??
    result.firstEnding ??
    result.assistedWin ??
    (imported ? undefined : overview.outcome);
  if (!date || !ending) return [];
  const assisted = !result.firstEnding;
  const earned = (assisted ? result.assisted : undefined) ?? result.unassisted;
  const score = earned && { rank: earned.rank, label: earned.label };
  const { daysLate = 0 } = result;
  const day = { gameId, mode, date, kind: ending.kind, assisted, daysLate, begunAt };
  return [{ ...day, ...(score && { score }), ...(result.shape && { shape: result.shape }) }];
}

function attemptsOf({
  id: gameId,
  mode,
  result,
  assisted,
}: Scored): NonNullable<Scoreboard['attempts']> {
  const attempt = assisted ? settled(result.attempt, 'hinted') : result.attempt;
  return attempt && !dateOfDaily(gameId) ? [{ ...attempt, gameId, mode }] : [];
}

/** Adds what these games have earned. */
export function foldScores(board: Scoreboard, games: readonly Scored[]): Scoreboard {
  return mergeScores(board, {
    ...NO_SCORES,
    entries: games.flatMap(entriesOf),
    endings: games.flatMap(endingsOf('firstEnding')),
    assistedWins: games.flatMap(endingsOf('assistedWin')),
    discoveries: games.flatMap(discoveriesOf),
    dailies: games.flatMap(dailyResultsOf),
    attempts: games.flatMap(attemptsOf),
  });
}

export function recordResult(board: Scoreboard, game: Scored): Scoreboard {
  return foldScores(board, [game]);
}

/**
 * Puts what a game has just earned after all that is on the board, even if the clock has been put
 * back. The order goes into the save, so that the board can be folded again from the saves alone.
 */
export function orderResult(board: Scoreboard, id: string, result: Result): Result {
  const records = [...board.entries, ...board.endings];
  const latest = records.reduce((most, record) => Math.max(most, orderOf(record)), 0);
  const orderFor = ({ at, order }: Dated): number | undefined => {
    const recorded = records.find((record) => record.gameId === id && record.at === at);
    return order ?? (recorded || at >= latest ? recorded?.order : latest + 1);
  };
  let ordered = result;
  for (const kind of ['unassisted', 'assisted', 'firstEnding'] as const) {
    const earned = result[kind];
    const order = earned && orderFor(earned);
    if (order !== earned?.order) ordered = { ...ordered, [kind]: { ...earned, order } };
  }
  return ordered;
}
