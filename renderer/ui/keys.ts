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

/** A key that had to wait its turn goes to what has the focus by then. */
export function targetOf({ eventPhase, target }: KeyboardEvent): EventTarget | null {
  return eventPhase === Event.NONE ? document.activeElement : target;
}

function pressesButton(key: string, target: EventTarget | null): boolean {
  const isButton = target instanceof Element && target.matches('button, [role=button], [role=tab]');
  return isButton && (key === 'Enter' || key === ' ');
}

/** The one listener for a game's keys. */
export function dispatchKey(event: KeyboardEvent): void {
  const target = targetOf(event);
  if (pressesButton(event.key, target)) {
    // A held Enter would press whichever button comes next.
    if (event.repeat) event.preventDefault();
    return;
  }
  const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
  if (hasModifier || event.defaultPrevented || isField(target) || isDialogOpen()) return;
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
