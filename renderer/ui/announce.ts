import { HANDOVER_MS } from './focus';

/** Long enough for any screen reader to have fetched the words. */
const KEPT_MS = 5000;
const MOST_KEPT = 8;
const AFTER_FOCUS_MS = 250;

const waiting: string[] = [];
let timer: number | undefined;

/** A reader drops what it is saying when the focus moves, as it is about to from here. */
const isFocusMoving = (): boolean => document.activeElement?.matches('body, main') === true;

function speak(): void {
  const region = document.getElementById('announcements');
  const line = Object.assign(document.createElement('p'), {
    textContent: waiting.splice(0).join(' '),
  });
  region?.append(line);
  if (region && region.childElementCount > MOST_KEPT) region.firstElementChild?.remove();
  timer = window.setTimeout(() => region?.replaceChildren(), KEPT_MS);
}

/** Has a screen reader say these words, once and in one piece. */
export function announce(words: string): void {
  waiting.push(words);
  clearTimeout(timer);
  if (isFocusMoving()) timer = window.setTimeout(speak, HANDOVER_MS + AFTER_FOCUS_MS);
  else speak();
}
