import { useLayoutEffect } from 'react';
import { flushSync } from 'react-dom';
import { findBinding, type KeyBinding } from './key-match';

const mounted = new Set<readonly KeyBinding[]>();

export function isField(target: EventTarget | null): target is HTMLElement {
  return (
    target instanceof HTMLElement && target.matches('input:not([type=range]), textarea, select')
  );
}

export function isDialogOpen(): boolean {
  return document.querySelector('[role=dialog]') !== null;
}

function pressesButton({ key, target }: KeyboardEvent): boolean {
  const isButton = target instanceof Element && target.matches('button, [role=button], [role=tab]');
  return isButton && (key === 'Enter' || key === ' ');
}

/** The one listener for a game's keys. */
export function dispatchKey(event: KeyboardEvent): void {
  if (pressesButton(event)) {
    // A held Enter would press whichever button comes next.
    if (event.repeat) event.preventDefault();
    return;
  }
  const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
  if (hasModifier || event.defaultPrevented || isField(event.target) || isDialogOpen()) return;
  const binding = findBinding([...mounted].flat(), event);
  if (!binding) return;
  event.preventDefault();
  // Drawn at once, so that the very next key meets the new position's bindings.
  if (!event.repeat || binding.repeats) flushSync(binding.press);
}

/** Binds keys while a component is shown. A layout effect, so the next key already finds them. */
export function useKeys(bindings: readonly KeyBinding[]): void {
  useLayoutEffect(() => {
    mounted.add(bindings);
    return () => void mounted.delete(bindings);
  }, [bindings]);
}
