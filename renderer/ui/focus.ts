function ancestorsOf(element: Element): HTMLElement[] {
  const parent = element.parentElement;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** When what had the focus goes away, gives it to the nearest thing around it that is left. */
export function keepFocusInPage(): void {
  let around: HTMLElement[] = [];
  // Between two elements the body has the focus, and taking it then would cancel the move.
  let next: EventTarget | null = null;
  const rescue = (): void => {
    if (document.activeElement !== document.body || (next instanceof Node && next.isConnected))
      return;
    const survivor = around.find(
      (element) => element.isConnected && element.matches('[tabindex]:not([role=application])'),
    );
    (survivor ?? document.querySelector('main'))?.focus({ preventScroll: true });
  };
  document.addEventListener('focusout', ({ relatedTarget }) => (next = relatedTarget), true);
  document.addEventListener('focusin', ({ target }) => {
    next = null;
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
