function ancestorsOf(element: Element): HTMLElement[] {
  const parent = element.parentElement;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** When what had the focus goes away, gives it to the nearest thing around it that is left. */
export function keepFocusInPage(): void {
  let around: HTMLElement[] = [];
  const rescue = (): void => {
    if (document.activeElement !== document.body) return;
    const survivor = around.find(
      (element) => element.isConnected && element.matches('[tabindex]:not([role=application])'),
    );
    (survivor ?? document.querySelector('main'))?.focus({ preventScroll: true });
  };
  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element) around = ancestorsOf(target);
  });
  // A click on something that takes no focus, outside the playing area.
  document.addEventListener('click', rescue);
  new MutationObserver(rescue).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['inert', 'disabled'],
  });
}

/** Longer than Chromium gathers changes for before it tells a screen reader of them. */
export const HANDOVER_MS = 300;

/**
 * Orca passes keys on once the focus comes to an application, but overlooks a focus that comes as
 * the last one is removed. So the focus goes to the playing area first, and a moment later on.
 */
export function handFocusToApplication(): void {
  let timer: number | undefined;
  document.addEventListener('focusin', ({ target }) => {
    clearTimeout(timer);
    if (!(target instanceof Element) || !target.matches('main')) return;
    const application = target.closest<HTMLElement>('[role=application]');
    timer = window.setTimeout(() => application?.focus({ preventScroll: true }), HANDOVER_MS);
  });
}
