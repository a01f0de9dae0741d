import { nameAmong, type Collection } from '../game/finds';
import { rootIdOf } from '../game/saves/save-merge';
import { memoize } from '../memoize';
import type { Scoreboard } from './scores';

export const findsOn = memoize(
  ({ discoveries = [] }: Scoreboard): ReadonlySet<string> =>
    new Set(discoveries.map(({ find }) => find)),
);

/** The board as it would be if this game had not been played. */
export function without(board: Scoreboard, gameId: string): Scoreboard {
  const others = <Item extends { gameId: string }>(items: Item[] = []): Item[] =>
    items.filter((item) => rootIdOf(item.gameId) !== rootIdOf(gameId));
  return {
    ...board,
    entries: others(board.entries),
    endings: others(board.endings),
    assistedWins: others(board.assistedWins),
    discoveries: others(board.discoveries),
    dailies: others(board.dailies),
  };
}

export function countFound({ items }: Collection, board: Scoreboard): number {
  return items.filter((item) => nameAmong(item, findsOn(board))).length;
}

export interface Novelty {
  readonly collection: Collection;
  readonly names: readonly string[];
}

/** What was first found in this game. */
export function noveltiesOf(
  board: Scoreboard,
  gameId: string,
  collections: readonly Collection[],
): Novelty[] {
  const own = board.discoveries?.filter((found) => rootIdOf(found.gameId) === rootIdOf(gameId));
  const finds = new Set(own?.map(({ find }) => find));
  return collections
    .map((collection) => ({
      collection,
      names: collection.items.flatMap((item) => nameAmong(item, finds) ?? []),
    }))
    .filter(({ names }) => names.length > 0);
}
