import { autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { Annotation, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { completionsAt } from '../../core/workshop/completion';
import type { Editor } from '../../core/workshop/editor/editor.machine';
import type { EditorContext } from '../../core/workshop/editor/editor.types';
import { spliceBetween } from '../../core/workshop/text/splice';
import { pictureFolds } from './picture-folds';

const fromDraft = Annotation.define<true>();

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--accent) !important' },
  '.cm-gutters': {
    border: 'none !important',
    background: 'var(--panel) !important',
    color: 'var(--muted) !important',
  },
  '.cm-activeLine': { background: 'color-mix(in oklab, var(--accent) 9%, transparent) !important' },
  '.cm-tooltip': {
    border: '1px solid var(--line-strong) !important',
    background: 'var(--raised) !important',
  },
  '.cm-tooltip-autocomplete li[aria-selected]': {
    background: 'var(--accent) !important',
    color: 'var(--on-accent) !important',
  },
  // The library's own marks are pictures at data: addresses, which the page's policy forbids.
  '.cm-lintRange': {
    backgroundImage: 'none !important',
    textDecoration: 'underline wavy var(--tone)',
  },
  '.cm-lint-marker': {
    content: 'normal !important',
    borderRadius: '50%',
    background: 'var(--tone)',
    scale: '0.7',
  },
  '.cm-lintRange-error, .cm-lint-marker-error': { '--tone': 'var(--bad)' },
  '.cm-lintRange-warning, .cm-lint-marker-warning': { '--tone': 'var(--ember)' },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.separator], color: 'var(--muted)' },
]);

function completing(editor: Editor): CompletionSource {
  return ({ state, pos, explicit }) => {
    const { kind, content, manuscript } = editor.getSnapshot().context;
    const piece = content ?? manuscript?.value;
    const { from, suggestions } = completionsAt(kind, piece, state.sliceDoc(0, pos), pos);
    const isBegun = from < pos || state.sliceDoc(pos - 2, pos) === ': ';
    const options = suggestions.map(({ label, text, help }) => ({
      label,
      apply: text,
      detail: help,
    }));
    return explicit || isBegun ? { from, options } : null;
  };
}

function extensionsFor(editor: Editor): Extension {
  return [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    EditorView.lineWrapping,
    theme,
    yaml(),
    syntaxHighlighting(colours),
    pictureFolds,
    keymap.of(defaultKeymap),
    autocompletion({ override: [completing(editor)], icons: false }),
    // A dropped file is the window's to open, and not text to put in.
    EditorView.domEventHandlers({
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
    EditorView.contentAttributes.of({ 'aria-label': 'Text', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((each) => each.annotation(fromDraft))) return;
      editor.send({ type: 'type', text: state.doc.toString() });
    }),
  ];
}

function diagnosticsOf({ inspection }: EditorContext): Diagnostic[] {
  const severity = inspection?.isSound ? 'warning' : 'error';
  return (inspection?.problems ?? []).map(({ range: [from, to] = [0, 0], message }) => ({
    from,
    to,
    message,
    severity,
  }));
}

/** Shows the draft's text and keeps the two the same. The draft has the only history. */
export function mountText(root: ShadowRoot, editor: Editor): () => void {
  const doc = editor.getSnapshot().context.draft.text;
  const view = new EditorView({ root, parent: root, doc, extensions: extensionsFor(editor) });
  let shown: Partial<EditorContext> = {};
  const follow = (context: EditorContext): void => {
    const { draft, inspection, spot } = context;
    const before = shown;
    shown = context;
    const own = view.state.doc.toString();
    if (own !== draft.text) {
      const { at, removed, inserted } = spliceBetween(own, draft.text);
      const changes = { from: at, to: at + removed.length, insert: inserted };
      const selection = { anchor: at + inserted.length };
      view.dispatch({ changes, selection, scrollIntoView: true, annotations: fromDraft.of(true) });
    }
    if (inspection !== before.inspection && inspection?.text === draft.text) {
      view.dispatch(setDiagnostics(view.state, diagnosticsOf(context)));
    }
    if (spot !== before.spot && spot?.range) {
      const [anchor = 0, head] = spot.range.map((at) => Math.min(at, draft.text.length));
      view.dispatch({
        selection: { anchor, head },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
      });
      view.focus();
    }
  };
  follow(editor.getSnapshot().context);
  // After the update that may have caused it: CodeMirror takes no change in the middle of another.
  const subscription = editor.subscribe(() =>
    queueMicrotask(() => view.dom.isConnected && follow(editor.getSnapshot().context)),
  );
  return () => {
    subscription.unsubscribe();
    view.destroy();
  };
}
