/** Longer than Chromium gathers changes for, before it tells a screen reader of them. */
const HANDOVER_MS = 400;
/** At launch and after a dialog, a reader has the whole page to take in first. */
const SLOW_HANDOVER_MS = 1500;
const SETTLING_MS = 150;

let restsAt = 0;

/** A reader drops what it is saying when the focus moves. */
export function isFocusMoving(): boolean {
  return document.activeElement === document.body || performance.now() < restsAt;
}

/**
 * Orca passes keys on once the focus comes to an application, but overlooks a focus that comes as
 * the last one is removed. So the focus lands inside the application first, and a moment later on it.
 */
export function handFocusToApplication(): void {
  let timer: number | undefined;
  let pauseMs = SLOW_HANDOVER_MS;
  document.addEventListener('focusin', ({ target, relatedTarget }) => {
    if (!(target instanceof Element)) return;
    clearTimeout(timer);
    restsAt = performance.now() + SETTLING_MS;
    const landing = target.querySelector<HTMLElement>('[data-landing]');
    // A dialog gives the focus back to the application as it goes.
    if (landing && (target.matches('main') || !relatedTarget)) {
      landing.focus({ preventScroll: true });
      return;
    }
    if (target.matches('[data-landing]')) {
      timer = window.setTimeout(
        () => target.parentElement?.focus({ preventScroll: true }),
        pauseMs,
      );
      restsAt += pauseMs;
    }
    pauseMs = target.closest('[role=dialog]') ? SLOW_HANDOVER_MS : HANDOVER_MS;
  });
}
