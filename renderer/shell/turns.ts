// The player's input takes effect in the order it was given, even while the page waits for something.
import { flushSync } from 'react-dom';
import type * as Beyond from './Beyond';

/** It is handed the second part of the page, which the hall cannot import. */
type Act = (beyond: typeof Beyond) => unknown;

const queue: Act[] = [];
let beyond: typeof Beyond | undefined;
let holds = 0;

/** Acts at once, unless the page is still loading or a game is being opened. */
export function inTurn(act: Act): void {
  if (beyond && holds === 0) act(beyond);
  else queue.push(act);
}

function catchUp(): void {
  while (beyond && holds === 0 && queue.length > 0) {
    // Each act must meet the screen that the one before it led to.
    flushSync(() => undefined);
    queue.shift()?.(beyond);
  }
}

export function beginTurns(loaded: typeof Beyond): void {
  beyond = loaded;
  catchUp();
}

/** What the player does during `work` is meant for the screen that it leads to. */
export async function holdingTurns(work: () => Promise<void>): Promise<void> {
  holds++;
  try {
    await work();
  } finally {
    holds--;
    catchUp();
  }
}
