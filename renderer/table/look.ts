import { sum } from 'es-toolkit';
import type { Icon } from '../ui/icon';

/** A picture, and the OKLCH hue that its two colours come from. */
export interface Look {
  readonly icon: Icon;
  readonly hue: number;
  /** A thing is shown whole. A face runs off its frame. */
  readonly isThing?: boolean;
}

const GOLDEN_ANGLE = 137.5;

/** The same name always has the same colour, and names that are nearly alike have very different ones. */
export function hueOf(name: string): number {
  const number = sum(
    Array.from(name, (letter, place) => (letter.codePointAt(0) ?? 0) * (place + 1)),
  );
  return (number * GOLDEN_ANGLE) % 360;
}

export function faceLook(icon: Icon, name: string): Look {
  return { icon, hue: hueOf(name) };
}

export function thingLook(icon: Icon, name: string): Look {
  return { icon, hue: hueOf(name), isThing: true };
}
