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
