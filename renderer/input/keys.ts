import { use, useLayoutEffect, type RefObject } from 'react';
import type { Press } from '../../core/app/app.types';
import { KeymapContext } from '../ui/key-names';
import { focusedField, pressesButton } from './focus';
import { findBinding } from './key-match';

interface KeyBinding {
  /**
   * The usual keys, which the player may have changed. Letters and digits (`a`, `1`) go by
   * meaning; codes (`KeyW`, `ArrowUp`, `Enter`) by position.
   */
  readonly keys: readonly string[];
  readonly press: () => void;
  /** Holding the key presses it again. Never for what a held key could run through. */
  readonly repeats?: boolean;
}

const mounted = new Set<readonly KeyBinding[]>();

/** The name by which a gamepad presses a usual key, wherever the player has moved that key. */
export const padName = (usual: string): string => `Pad${usual}`;

export function hasArrows(): boolean {
  const isArrow = (key: string): boolean => key.startsWith(padName('Arrow'));
  return !focusedField() && [...mounted].flat().some(({ keys }) => keys.some(isArrow));
}

/** Goes by what has the focus now, which for a press that had to wait is on the screen it meets. */
export function bindingFor(press: Press): KeyBinding | undefined {
  if (focusedField() || pressesButton(press.names)) return undefined;
  return findBinding([...mounted].flat(), press);
}

/** Binds keys while a component is shown. A layout effect, so the next key already finds them. */
export function useKeys(bindings: readonly KeyBinding[]): void {
  const keymap = use(KeymapContext);
  useLayoutEffect(() => {
    const chosen = bindings.map((binding) => ({
      ...binding,
      keys: [...keymap.bound(binding.keys), ...binding.keys.map(padName)],
    }));
    mounted.add(chosen);
    return () => void mounted.delete(chosen);
  }, [bindings, keymap]);
}

const LOOKS = {
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
};
export type Glance = (typeof LOOKS)[keyof typeof LOOKS];

/**
 * Plain arrows play, so reading a board or a map cell by cell takes Shift. From outside it, the
 * first such key goes to the cell that was read last.
 */
export function useLooking(
  within: RefObject<HTMLElement | null>,
  look: (way: Glance) => void,
): void {
  const lookTowards = (way: Glance): void => {
    if (within.current?.contains(document.activeElement)) look(way);
    else within.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  };
  useKeys(
    Object.entries(LOOKS).map(([arrow, way]) => ({
      keys: [`Shift+${arrow}`],
      press: () => lookTowards(way),
      repeats: true,
    })),
  );
}

export function pressBinding(press: Press): void {
  const binding = bindingFor(press);
  if (binding && (!press.isRepeat || binding.repeats)) binding.press();
}
