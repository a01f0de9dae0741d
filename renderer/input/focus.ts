export function focusedField(): HTMLElement | undefined {
  const focused = document.activeElement;
  const isField = focused?.matches(
    'input:not([type=range]), textarea, select, [data-field], [role^=menu]',
  );
  return isField && focused instanceof HTMLElement ? focused : undefined;
}

/** Enter and Space belong to a button that has the focus. */
export function pressesButton(names: readonly string[]): boolean {
  const isButton = document.activeElement?.matches('button, [role=button], [role=tab]') ?? false;
  return isButton && (names.includes('Enter') || names.includes('Space'));
}

/**
 * Some fields take effect when they are left, as a name does that others refer to. Closing the
 * window or leaving its screen by a key would not leave them, and what was typed would be lost.
 */
export function finishField(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus();
}
