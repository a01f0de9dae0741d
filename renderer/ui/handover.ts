/** Longer than Chromium gathers changes for, before it tells a screen reader of them. */
const HANDOVER_MS = 400;
/** At launch a reader has the whole page to take in first. */
const FIRST_HANDOVER_MS = 1500;
const SETTLING_MS = 150;

let restsAt = 0;

/** A reader drops what it is saying when the focus moves. */
export function isFocusMoving(): boolean {
  return document.activeElement === document.body || performance.now() < restsAt;
}

/**
 * Orca passes keys on once the focus comes to an application, but overlooks a focus that comes as
 * the last one is removed. So the focus goes to the playing area first, and a moment later on.
 */
export function handFocusToApplication(): void {
  let timer: number | undefined;
  let pauseMs = FIRST_HANDOVER_MS;
  document.addEventListener('focusin', ({ target, relatedTarget }) => {
    clearTimeout(timer);
    const focused = target instanceof Element ? target : undefined;
    const application = focused?.closest<HTMLElement>('[role=application]');
    restsAt = performance.now() + SETTLING_MS;
    if (application && focused?.matches('main')) {
      timer = window.setTimeout(() => application.focus({ preventScroll: true }), pauseMs);
      restsAt += pauseMs;
    } else if (application && focused === application && !relatedTarget) {
      // A dialog has given the focus back as it went.
      application.querySelector('main')?.focus({ preventScroll: true });
    }
    pauseMs = HANDOVER_MS;
  });
}
