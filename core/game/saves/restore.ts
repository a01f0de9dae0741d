import { migratedIfOld } from '../../migrations/if-old';
import { overviewOf, type Game } from '../game';
import { beginHistory, canRedo, redoMove, ReplayError, seek, type History } from '../history';
import type { Mode } from '../mode';
import type { Ruleset } from '../ruleset';
import type { Phased } from '../setup';
import { abridged } from '../story';
import { parseSave, SAVE_FORMAT, SAVE_VERSION, type Save, type Summary } from './save';
import { DamagedError, TooNewError } from './stored';
import { checkedPosition, checkedSetup, toStored } from './stored-setup';

export function toSummary(game: Game): Summary {
  const { id, name, createdAt, playedAt, cursor, assisted, imported, result } = game;
  return {
    id,
    mode: game.mode.id,
    name,
    createdAt,
    playedAt,
    seed: game.setup.seed,
    cursor,
    assisted,
    ...(imported && { imported }),
    overview: overviewOf(game),
    result,
  };
}

export function toSave(game: Game): Save {
  const { autoplayed, moves, position, checkpoints } = game;
  const setup = toStored(game.mode, game.setup);
  const story = game.story.map(abridged);
  const { overview: standing, result: merit, ...summary } = toSummary(game);
  const header = { format: SAVE_FORMAT, version: SAVE_VERSION, ...summary } as const;
  return { ...header, standing, merit, autoplayed, ...setup, moves, position, checkpoints, story };
}

function checkHistory(
  { moves, cursor, checkpoints, story }: Save,
  mode: Mode,
  rules: Ruleset,
): void {
  if ((typeof moves === 'string') !== Boolean(mode.oneCharacterMoves)) {
    throw new DamagedError(`its moves are not packed as ${mode.title} packs them`);
  }
  for (const move of new Set(moves)) {
    if (!rules.toEvent(move)) throw new DamagedError(`"${move}" is not a move in ${mode.title}`);
  }
  if (cursor > moves.length) throw new DamagedError('its cursor lies beyond its last move');
  const isOrdered = (marks: readonly { at: number }[]): boolean =>
    marks.every(({ at }, index) => at <= cursor && at > (marks[index - 1]?.at ?? -1));
  if (!isOrdered(checkpoints) || !isOrdered(story)) {
    throw new DamagedError('its history is out of order');
  }
}

function modeOf(save: Save, modes: readonly Mode[]): Mode {
  const mode = modes.find(({ id }) => id === save.mode);
  if (!mode) throw new TooNewError(`this version has no game called "${save.mode}"`);
  return mode;
}

/** The save as this version would have written it. */
export async function upToDate(save: Save, modes: readonly Mode[]): Promise<Save> {
  return migratedIfOld(save, modeOf(save, modes));
}

function libraryPartOf(save: Save): Omit<Game, keyof History> {
  const { id, name, createdAt, playedAt, assisted, autoplayed, imported, merit: result } = save;
  return { id, name, createdAt, playedAt, assisted, autoplayed, imported, result };
}

/** Checks every part of an up-to-date save against its rules, without replaying it. */
export function restore(save: Save, modes: readonly Mode[]): Game {
  const mode = modeOf(save, modes);
  const { rules, setup } = checkedSetup(mode, save);
  checkHistory(save, mode, rules);
  const { moves, cursor, story } = save;
  return {
    ...libraryPartOf(save),
    mode,
    rules,
    setup,
    moves,
    cursor,
    story,
    happened: [],
    position: checkedPosition(rules, setup, save.position, 'position'),
    checkpoints: save.checkpoints.map(({ at, position }) => ({
      at,
      position: checkedPosition(rules, setup, position, 'checkpoints'),
    })),
  };
}

/**
 * For a save that `restore` refuses: plays its moves from its seed, and stops before the first
 * that is illegal or that leads to a position which could not be restored either.
 */
export function rebuild(save: Save, modes: readonly Mode[]): Game {
  const mode = modeOf(save, modes);
  const { rules, setup } = checkedSetup(mode, save);
  const { moves } = save;
  let point: History = beginHistory(mode, setup);
  point = {
    ...point,
    moves: mode.oneCharacterMoves ? Array.from(moves).join('') : Array.from(moves),
  };
  try {
    while (canRedo(point)) {
      const next = redoMove(point);
      checkedPosition(rules, next.setup, next.position, 'position');
      point = next;
    }
  } catch {
    // A fault in the rules may throw anything, and the moves before it are still good.
    point = { ...point, moves: point.moves.slice(0, point.cursor) };
  }
  return { ...libraryPartOf(save), ...seek(point, Math.min(save.cursor, point.cursor)) };
}

/** For saves from elsewhere: plays every move from the seed, and must arrive where the save says. */
export function verifyByReplay(game: Game, progress?: (share: number) => void): void {
  const { mode, rules } = game;
  const canonical = (position: Phased): string =>
    JSON.stringify(rules.schemas.position.parse(position));
  const claims = new Map(game.checkpoints.map(({ at, position }) => [at, position]));
  claims.set(game.cursor, game.position);
  let point: History = { ...beginHistory(mode, game.setup), moves: game.moves };
  try {
    for (; ; point = redoMove(point)) {
      const claim = claims.get(point.cursor);
      if (claim && canonical(claim) !== canonical(point.position)) {
        throw new DamagedError('its moves do not lead to its position');
      }
      if (point.cursor === game.moves.length) return;
      progress?.(point.cursor / game.moves.length);
    }
  } catch (error) {
    if (error instanceof ReplayError) throw new DamagedError(`move ${point.cursor + 1} is illegal`);
    throw error;
  }
}

/** Reads a save of any released version. */
export async function openSave(text: string, modes: readonly Mode[]): Promise<Game> {
  return restore(await upToDate(parseSave(text), modes), modes);
}
