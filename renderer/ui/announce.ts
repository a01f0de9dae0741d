import { isFocusMoving } from './handover';

/** Long enough for any screen reader to have fetched the words. */
const KEPT_MS = 5000;
const MOST_KEPT = 8;
/** Orca drops what comes in a flood of changes, so the words follow the screen's own. */
const WAIT_MS = 150;

const waiting: string[] = [];
let timer: number | undefined;

function speak(): void {
  const region = document.getElementById('announcements');
  if (!region) return;
  if (isFocusMoving()) {
    timer = window.setTimeout(speak, WAIT_MS);
    return;
  }
  const textContent = waiting.splice(0).join(' ');
  region.append(Object.assign(document.createElement('p'), { textContent }));
  if (region.childElementCount > MOST_KEPT) region.firstElementChild?.remove();
  timer = window.setTimeout(() => region.replaceChildren(), KEPT_MS);
}

/** Has a screen reader say these words, once and in one piece. */
export function announce(words: string): void {
  if (waiting.push(words) > 1) return;
  clearTimeout(timer);
  timer = window.setTimeout(speak, WAIT_MS);
}
