export function focusedField(): HTMLElement | undefined {
  const focused = document.activeElement;
  const isField = focused?.matches('input:not([type=range]), textarea, select, [data-field]');
  return isField && focused instanceof HTMLElement ? focused : undefined;
}

/** Enter and Space belong to a button that has the focus. */
export function pressesButton(names: readonly string[]): boolean {
  const isButton = document.activeElement?.matches('button, [role=button], [role=tab]') ?? false;
  return isButton && (names.includes('Enter') || names.includes('Space'));
}
