import { createHash } from 'node:crypto';
import { fingerprint } from '../../../core/content/fingerprint';
import { mustLoad } from '../../../core/content/source';
import { dungeon } from '../../../core/modes/dungeon/mode';
import { start, wander } from '../../../core/testing/play';
import { changeBetween, newDraft, withText } from '../../../core/workshop/draft';
import { TEMPLATES } from '../../../core/workshop/templates/templates';

/** Base64 that, like a photograph's, does not shrink when it is packed. */
export const photo = (name: string, bytes = 3000) =>
  createHash('shake256', { outputLength: bytes }).update(name).digest('base64');

const plain = mustLoad(dungeon.format.load([{ name: '', text: TEMPLATES.dungeon }]));

export function illustratedGame(id: string, pictures: string[], moves = 1) {
  const content = { ...plain, pictures: pictures.map((data, at) => ({ name: `p${at}`, data })) };
  return wander(start(dungeon, { id, seed: id, content }), moves);
}

const print = (digit) => String(digit).repeat(16);

/** An edition of one piece, whose file is named after this text. */
export const editionOf = (text: string, openedAt: number, more?: object) => ({
  mode: 'dungeon',
  id: print(1),
  play: print(2),
  tables: [fingerprint(text)],
  label: 'Cellar',
  title: 'Cellar',
  file: `cellar-${fingerprint(text)}.yaml`,
  firstAt: openedAt,
  openedAt,
  ...more,
});

let clock = 0;

/** Opens a draft as the editor would, or begins it, and gives a way to change it. */
export function editorOf(store, id = 'one') {
  const file = store.drafts.fileOf(id);
  const editor = {
    draft: file.open(),
    change(after) {
      const change = changeBetween(editor.draft, after);
      editor.draft = after;
      return file.change(change);
    },
    write: (text: string) =>
      editor.change(
        editor.draft
          ? withText(editor.draft, text, ++clock)
          : newDraft({ id, kind: 'raid', editedAt: ++clock, text }),
      ),
  };
  return editor;
}

export const draftTextsIn = (store) =>
  store.drafts
    .ids()
    .flatMap((id) => store.drafts.fileOf(id).read()?.text ?? [])
    .sort();
