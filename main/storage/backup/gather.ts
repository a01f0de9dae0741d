import { setImmediate as nextTurn } from 'node:timers/promises';
import { omit } from 'es-toolkit';
import type { BackupPart } from '../../../core/backup';
import { picturesLeftOut } from '../../../core/game/saves/save-pictures';
import { counted } from '../../../core/game/words';
import { RECORD_NAMES } from '../../../core/records/files';
import { isOffered } from '../../../core/records/shelf';
import { blobName } from '../disk/blob-folder';
import type { Store } from '../store';
import type { Progress } from './archive';

/** Reading the games to put them in order takes about this much of the time. */
const SHARE_OF_SORTING = 0.3;

interface Gathering {
  readonly store: Store;
  readonly progress: Progress;
  /** Hears of each thing that cannot be read. */
  readonly leaveOut: (what: string) => void;
}

/** Games with the same content follow one another, so that it is written once. */
async function* gameParts({ store, progress, leaveOut }: Gathering): AsyncGenerator<BackupPart> {
  const { kept, deleted, pictures } = store.games;
  const { listed, unreadable } = store.library.survey();
  for (const name of unreadable) leaveOut(`the file ${name}`);
  const contentOf = (save: { content: unknown }): string =>
    pictures.without(JSON.stringify(save.content ?? null));
  const games = [];
  for (const { folder, summary } of listed) {
    const save = folder.peek(summary.id);
    const order = save ? blobName(contentOf(save)) : '';
    progress((SHARE_OF_SORTING * games.push({ folder, id: summary.id, order })) / listed.length);
    await nextTurn();
  }
  games.sort((one, other) => Number(one.order > other.order) - Number(one.order < other.order));

  let written: string | undefined;
  for (const [index, { folder: listedIn, id }] of games.entries()) {
    progress(SHARE_OF_SORTING + ((1 - SHARE_OF_SORTING) * index) / games.length);
    // Play goes on meanwhile, so it may have been deleted or restored.
    const folder = [listedIn, kept, deleted].find((each) => each.fileOf(id).exists);
    const save = folder?.peek(id);
    if (!save) {
      leaveOut(`the game ${id}`);
      continue;
    }
    const content = contentOf(save);
    if (content !== written) {
      const value: unknown = JSON.parse(pictures.with(content));
      const lost = picturesLeftOut(value);
      if (lost > 0) leaveOut(`${counted(lost, 'picture')} of "${save.standing.variant.label}"`);
      yield { kind: 'content', value };
      written = content;
    }
    yield { kind: folder === kept ? 'game' : 'deleted game', value: omit(save, ['content']) };
  }
}

/** Everything that is the player's, with the moves and edits that a full disk has kept from being saved. */
export async function* gatherParts(gathering: Gathering): AsyncGenerator<BackupPart> {
  const { store, leaveOut } = gathering;
  const { content, drafts, records } = store;
  yield* gameParts(gathering);
  for (const value of records.shelf.value.editions) {
    const text = isOffered(value) ? content.peek(value.file) : undefined;
    if (isOffered(value) && text === undefined) leaveOut(`the file of "${value.title}"`);
    yield { kind: 'edition', value, text };
  }
  for (const id of drafts.ids()) {
    const value = drafts.fileOf(id).readWhole();
    if (value) yield { kind: 'draft', value };
    else leaveOut(`the file drafts/${id}.json`);
  }
  // Last, so that a merge which was broken off has not yet learnt what was removed elsewhere.
  for (const name of RECORD_NAMES) {
    const { isOffLimits, value } = records[name];
    if (isOffLimits) leaveOut(`the file ${name}.json`);
    else if (name !== 'shelf') yield { kind: 'record', name, value } as BackupPart;
  }
}
