// The game that is played at a stop. It is generated once, and then stored with the quest.
import { compact, isEqual } from 'es-toolkit';
import { setUp, type Game } from '../../game/game';
import type { Setup } from '../../game/setup';
import type { Situation } from '../../game/situation';
import { giftsOf, giversIn } from '../kit';
import type {
  Entry,
  Happening,
  Options,
  Position,
  QuestSetup,
  StoredStop,
  Visit,
} from '../position';
import { heroKindIn, riseAt, stopAt, villainAt, type Road } from '../road';
import { HEROES } from '../stock/heroes';
import { STOP_GAMES } from './games';
import type { Brief } from './stop-game';

/** For stops that are not stored yet, and for bots, which store nothing. */
const MOST_KEPT = 32;
const made = new Map<string, Setup>();

function generated(entry: Entry, { seed, options, content }: QuestSetup): Setup {
  const { row, place, attempt, danger, companions, wounds } = entry;
  const { game, name, goal } = stopAt(content, entry);
  const brief: Brief = {
    seed: `${seed}/${row}.${place}.${attempt}`,
    name,
    goal,
    danger,
    rise: riseAt(content, entry),
    villain: villainAt(content, entry),
    heroName: options.name,
    heroKind: heroKindIn(content) ?? HEROES.stoker,
    wounds: wounds / 100,
    gifts: giftsOf(entry),
    relicNames: Object.fromEntries(
      giversIn(entry).flatMap((giver) => (giver.gifts.dungeon ?? []).map((id) => [id, giver.name])),
    ),
    companions,
  };
  const key = JSON.stringify([game, brief]);
  let setup = made.get(key);
  if (!setup) {
    const prepared = STOP_GAMES[game].prepare(brief);
    setup = setUp(STOP_GAMES[game].mode, brief.seed, prepared.options, prepared.content);
    if (made.size >= MOST_KEPT) made.clear();
    made.set(key, setup);
  }
  return setup;
}

/** In the order in which they were entered. A save's have passed the ruleset's schema. */
function storedStops({ parts = [] }: QuestSetup): readonly StoredStop[] {
  return parts as readonly StoredStop[];
}

function storedAt(entry: Entry, setup: QuestSetup): StoredStop | undefined {
  return storedStops(setup).findLast(
    (stop) => stop.entry.row === entry.row && isEqual(stop.entry, entry),
  );
}

export function setupAt(entry: Entry, setup: QuestSetup): Setup {
  return storedAt(entry, setup)?.setup ?? generated(entry, setup);
}

/** A stop takes the place of any that were entered at that point or later, before an undo. */
export function withStop({ visit, trail }: Position, setup: QuestSetup): QuestSetup {
  if (!visit || storedAt(visit.entry, setup)) return setup;
  const { game, entry } = visit;
  const earlier = storedStops(setup).slice(0, trail.length);
  return { ...setup, parts: [...earlier, { game, entry, setup: generated(entry, setup) }] };
}

export function stopsInUse({ visit }: Position, setup: QuestSetup): StoredStop[] {
  return compact([visit && storedAt(visit.entry, setup)]);
}

export function situationOf({ game, entry, position }: Visit, setup: QuestSetup): Situation {
  return { rules: STOP_GAMES[game].rules, setup: setupAt(entry, setup), position };
}

/** The stop's game, while it takes the moves. */
export function gameInPlay({ phase, visit }: Position, setup: QuestSetup): Situation | undefined {
  return phase === 'stop' && visit ? situationOf(visit, setup) : undefined;
}

/** The stop as a game of its own, for that game's screen. */
export function innerGame(game: Game<Options, Road, Position, Happening>, visit: Visit): Game {
  const { moves, cursor, happened } = game;
  return {
    ...game,
    ...situationOf(visit, game.setup),
    mode: STOP_GAMES[visit.game].mode,
    moves: moves.slice(cursor - visit.moves, cursor),
    cursor: visit.moves,
    checkpoints: [],
    happened: happened.flatMap((each) => (each.type === 'inside' ? [each.happening] : [])),
  };
}
