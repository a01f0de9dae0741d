// How a save from elsewhere joins a library that may hold the same game already.
import { isEqual } from 'es-toolkit';
import { fingerprint } from '../../content/fingerprint';
import type { Save } from './save';
import { compareScores, type Result } from '../scoring';

const IMPORT_PREFIX = 'import-';
const FORK_SUFFIX = /--[0-9a-f]{8}$/;
/** Leaves room in an id for the suffix. */
const LONGEST_ROOT = 54;

/**
 * A game that was played on in two places is kept as two forks, `ID` and `ID--1a2b3c4d`.
 * This is the part that they share, under which they score as one game.
 */
export function rootIdOf(id: string): string {
  return id.replace(FORK_SUFFIX, '').slice(0, LONGEST_ROOT);
}

export function isFork(id: string): boolean {
  return FORK_SUFFIX.test(id);
}

/** The id itself, or else that of a fork, made from what sets the fork apart. */
export function freeIdFor(
  id: string,
  difference: unknown,
  isTaken: (id: string) => boolean,
): string {
  let free = id;
  for (let attempt = 0; isTaken(free); attempt++) {
    free = `${rootIdOf(id)}--${fingerprint([difference, attempt]).slice(0, 8)}`;
  }
  return free;
}

/** An upgrade may rewrite a game's content, but leaves it in its table of scores. */
function hasSameSetup(save: Save, other: Save): boolean {
  const isSameAge = save.rulesVersion === other.rulesVersion;
  const setupOf = ({ mode, seed, options, content, standing }: Save): unknown =>
    isSameAge ? [mode, seed, options, content] : [mode, seed, standing.variant.key];
  return isEqual(setupOf(save), setupOf(other));
}

/** Whether `save` has every move of `other`, the undone ones included. */
function contains(save: Save, other: Save): boolean {
  return (
    Array.from(other.moves).every((move, index) => move === save.moves[index]) &&
    hasSameSetup(save, other)
  );
}

function bestOfBoth(result: Result, other: Result): Result {
  const best = { ...other, ...result };
  for (const kind of ['unassisted', 'assisted'] as const) {
    const own = result[kind];
    const rival = other[kind];
    if (own && rival && compareScores(rival, own) > 0) best[kind] = rival;
  }
  if (result.finds && other.finds) best.finds = [...new Set([...result.finds, ...other.finds])];
  return best;
}

/** Help that either copy had, and what either earned, is never taken back. */
function combined(save: Save, other: Save): Save {
  return {
    ...save,
    name: save.name || other.name,
    assisted: save.assisted || other.assisted,
    autoplayed: save.autoplayed || other.autoplayed,
    ...(other.imported && { imported: true }),
    merit: bestOfBoth(save.merit, other.merit),
  };
}

export interface Merge {
  /** `known`: no new move. `advanced`: a known game went further. `added`: other play. */
  readonly kind: 'known' | 'advanced' | 'added';
  /** What the library should now hold. It is one of `relatives` itself if nothing changes. */
  readonly save: Save;
}

export interface Destination {
  /** The saves that could be the same game. */
  readonly relatives: readonly Save[];
  readonly isTaken: (id: string) => boolean;
  /** The game in play, whose next move would write over whatever is merged into it. */
  readonly openId?: string | null;
}

/** Loses no move of either side, and changes nothing when it is done a second time. */
export function mergeSave(incoming: Save, { relatives, isTaken, openId }: Destination): Merge {
  const hasSameRoot = ({ id }: Save): boolean => rootIdOf(id) === rootIdOf(incoming.id);
  const holder = relatives.find((save) => contains(save, incoming));
  if (holder) {
    const isTwin = hasSameRoot(holder) && holder.moves.length === incoming.moves.length;
    const save = isTwin ? combined(holder, incoming) : holder;
    return { kind: 'known', save: isTwin && differs(save, holder) ? save : holder };
  }
  const earlier = relatives.find(
    (save) =>
      save.id !== openId &&
      (hasSameRoot(save) || save.createdAt === incoming.createdAt) &&
      contains(incoming, save) &&
      // After an undo, the shorter game can be the newer one.
      (!save.assisted || save.playedAt <= incoming.playedAt),
  );
  if (!earlier) {
    const id = freeIdFor(incoming.id, incoming.moves, isTaken);
    return { kind: 'added', save: { ...incoming, id } };
  }
  const { id, name } = earlier;
  return {
    kind: 'advanced',
    save: combined({ ...incoming, id, name: name || incoming.name }, earlier),
  };
}

function differs(save: Save, other: Save): boolean {
  const marksOf = ({ name, assisted, autoplayed, merit: result }: Save): string =>
    JSON.stringify([
      name,
      assisted,
      autoplayed,
      result.unassisted,
      result.assisted,
      result.firstEnding,
      result.assistedWin,
      result.finds,
    ]);
  return marksOf(save) !== marksOf(other);
}

/**
 * A single save may be anyone's, so it comes in assisted, and never earns anything. Its new id
 * follows from the old one, so that it is recognised when it comes again.
 */
export function asImported(save: Save): Save {
  const id = IMPORT_PREFIX + fingerprint([rootIdOf(save.id), save.createdAt]);
  return { ...save, id, assisted: true, imported: true, merit: { finds: [] } };
}
