import { on } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { linesOf, print, type Input, type Output } from '../streams';

export const LATE = Symbol('late');

export interface Prompt {
  /** Gives nothing once the player has left. Only a real terminal keeps to a deadline. */
  ask(deadline?: number): Promise<string | typeof LATE | undefined>;
  close(): void;
}

export const CTRL_Z = '\x1a';
const CURSOR = '> ';

/** Lines from a pipe or a file. */
export function pipedPrompt(input: Input): Prompt {
  const lines = linesOf(input);
  let isClosed = false;
  return {
    async ask() {
      // With input always at hand, a signal would otherwise never get its turn.
      await nextTurn();
      if (isClosed) return undefined;
      return (await lines.next().catch(() => undefined))?.value;
    },
    close() {
      isClosed = true;
      input.destroy();
    },
  };
}

/** Lines typed at a terminal, with editing, a history and a visible clock. */
export function linePrompt(input: Input, output: Output): Prompt {
  const editor = createInterface({ input, output, terminal: true });
  const typed: string[] = [];
  let isClosed = false;
  let wake = (): void => undefined;
  editor.on('line', (line) => {
    typed.push(line);
    wake();
  });
  // A terminal whose window has been closed fails rather than ends.
  for (const event of ['close', 'error']) {
    editor.on(event, () => {
      isClosed = true;
      wake();
    });
  }
  editor.on('SIGCONT', () => editor.prompt(true));

  async function waitForLine(deadline = Infinity): Promise<void> {
    for (let left; (left = deadline - Date.now()) > 0 && !isClosed && typed.length === 0;) {
      const isTimed = left < Infinity;
      editor.setPrompt(isTimed ? `${Math.ceil(left / 1000)}s ${CURSOR}` : CURSOR);
      editor.prompt(true);
      const tick = isTimed ? setTimeout(() => wake(), left % 1000 || 1000) : undefined;
      await new Promise<void>((resolve) => (wake = resolve));
      clearTimeout(tick);
    }
  }

  return {
    async ask(deadline) {
      // Pasted lines were echoed all at once, so each is shown again under its own question.
      if (typed[0] !== undefined) await print(output, CURSOR + typed[0]);
      await waitForLine(deadline);
      if (typed.length > 0) return typed.shift();
      if (!isClosed) {
        // Half an answer must not carry over to the next question.
        editor.write(null, { ctrl: true, name: 'e' });
        editor.write(null, { ctrl: true, name: 'u' });
      }
      await print(output, '');
      return isClosed ? undefined : LATE;
    },
    close: () => editor.close(),
  };
}

/** Single keys at a terminal, by their names: `w`, `up`. */
export function keyPrompt(input: Input): Prompt {
  emitKeypressEvents(input);
  input.setRawMode?.(true);
  const leaving = new AbortController();
  const keys = on(input, 'keypress', { close: ['end'], signal: leaving.signal });
  return {
    async ask() {
      for (;;) {
        const pressed = await keys.next().catch(() => undefined);
        if (!pressed || pressed.done) return undefined;
        const [, { name, ctrl, meta }] = pressed.value as [unknown, Key];
        if (name === 'escape' || (ctrl && (name === 'c' || name === 'd'))) return undefined;
        if (ctrl && name === 'z') return CTRL_Z;
        if (ctrl && name === 'y') return 'redo';
        if (name && !ctrl && !meta) return name;
      }
    },
    close() {
      leaving.abort();
      input.setRawMode?.(false);
      input.pause();
    },
  };
}
