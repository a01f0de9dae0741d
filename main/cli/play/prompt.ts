import { on } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { setImmediate as nextTask } from 'node:timers/promises';
import { linesOf, print, type Input, type Output } from '../streams';

export const INTERRUPTED = Symbol('interrupted');

export interface Prompt {
  /** Gives nothing once the player has left. */
  ask(): Promise<string | typeof INTERRUPTED | undefined>;
  /** Only a real terminal has one. */
  readonly clock?: {
    /** Infinity hides it. */
    show(seconds: number): void;
    /** Breaks off the question that is being asked, if one is. */
    interrupt(): void;
  };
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
      // With input always at hand, a signal would otherwise never be heard.
      await nextTask();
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

  let isAsking = false;
  editor.setPrompt(CURSOR);

  async function waitForLine(): Promise<void> {
    if (isClosed || typed.length > 0) return;
    isAsking = true;
    editor.prompt(true);
    await new Promise<void>((resolve) => (wake = resolve));
    isAsking = false;
  }

  return {
    clock: {
      show(seconds) {
        const prompt = seconds < Infinity ? `${seconds}s ${CURSOR}` : CURSOR;
        if (prompt === editor.getPrompt()) return;
        editor.setPrompt(prompt);
        if (isAsking && !isClosed && seconds < Infinity) editor.prompt(true);
      },
      interrupt: () => wake(),
    },
    async ask() {
      // Pasted lines were echoed all at once, so each is shown again under its own question.
      if (typed[0] !== undefined) await print(output, CURSOR + typed[0]);
      await waitForLine();
      if (typed.length > 0) return typed.shift();
      if (!isClosed) {
        // Half an answer must not carry over to the next question.
        editor.write(null, { ctrl: true, name: 'e' });
        editor.write(null, { ctrl: true, name: 'u' });
      }
      await print(output, '');
      return isClosed ? undefined : INTERRUPTED;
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
