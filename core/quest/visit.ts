// The game that is played at a stop. It is made again from its entry, and so is never saved.
import { setUp, type Game } from '../game/game';
import type { Setup } from '../game/mode';
import type { Situation } from '../game/outcome';
import { giftsOf } from './kit';
import type { Entry, Happening, Options, Position, QuestSetup, Visit } from './position';
import { isSetPiece, stopAt, type Road } from './road';
import type { Order } from './venue';
import { VENUES } from './venues';

/** Enough for every stop of a quest, so that undo and the study make none twice. */
const MOST_KEPT = 32;
const made = new Map<string, Setup>();

export function setupAt(entry: Entry, { seed, options, content }: QuestSetup): Setup {
  const { row, place, attempt, companions, isScouting } = entry;
  const { game, danger } = stopAt(content, entry);
  const order: Order = {
    seed: `${seed}/${row}.${place}.${attempt}`,
    danger: danger - Number(isScouting),
    isSetPiece: isSetPiece(row),
    heroName: options.name,
    gifts: giftsOf(entry),
    companions,
  };
  const key = JSON.stringify([game, order]);
  let setup = made.get(key);
  if (!setup) {
    const prepared = VENUES[game].prepare(order);
    setup = setUp(VENUES[game].mode, order.seed, prepared.options, prepared.content);
    if (made.size >= MOST_KEPT) made.clear();
    made.set(key, setup);
  }
  return setup;
}

export function situationOf({ game, entry, position }: Visit, setup: QuestSetup): Situation {
  return { mode: VENUES[game].mode, setup: setupAt(entry, setup), position };
}

/** The stop's game, while it takes the moves. */
export function gameInPlay({ phase, visit }: Position, setup: QuestSetup): Situation | undefined {
  return phase === 'stop' && visit ? situationOf(visit, setup) : undefined;
}

/** The stop as a game of its own, for that game's screen. */
export function innerGame(game: Game<Options, Road, Position, Happening>, visit: Visit): Game {
  const { setup, moves, cursor, happened } = game;
  return {
    ...game,
    ...situationOf(visit, setup),
    moves: moves.slice(cursor - visit.moves, cursor),
    cursor: visit.moves,
    checkpoints: [],
    happened: happened.flatMap((each) => (each.type === 'inside' ? [each.happening] : [])),
  };
}
