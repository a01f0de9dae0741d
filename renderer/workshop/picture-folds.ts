// A picture's Base64 would fill many screens of the text view, so it is shown as a few words.
import type { Range, Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { figure } from '../../core/game/words';
import { memoize } from '../../core/memoize';

/** A run of Base64's letters this long is no word. */
const SHORTEST = 500;
const RUNS = /[\w+/=]+/g;

class Fold extends WidgetType {
  readonly #letters: number;

  constructor(letters: number) {
    super();
    this.#letters = letters;
  }

  override eq(other: Fold): boolean {
    return other.#letters === this.#letters;
  }

  toDOM(): HTMLElement {
    const words = document.createElement('i');
    words.textContent = `(${figure(this.#letters)} letters of a picture)`;
    return words;
  }
}

const foldsIn = memoize((doc: Text): DecorationSet => {
  const folds: Range<Decoration>[] = [];
  let start = 0;
  for (const line of doc.iterLines()) {
    for (const { 0: run, index } of line.length < SHORTEST ? [] : line.matchAll(RUNS)) {
      if (run.length < SHORTEST) continue;
      const fold = Decoration.replace({ widget: new Fold(run.length) });
      folds.push(fold.range(start + index, start + index + run.length));
    }
    start += line.length + 1;
  }
  return Decoration.set(folds);
});

export const pictureFolds = [
  EditorView.decorations.compute(['doc'], ({ doc }) => foldsIn(doc)),
  EditorView.atomicRanges.of(({ state }) => foldsIn(state.doc)),
];
