import type { Gauntlet, Troll } from './content';
import type { Position } from './position';
import { characterOf } from './trolls';

export function habitOf(troll: Troll): string {
  const { name, rule } = characterOf(troll).habit;
  return `${name}. ${rule}`;
}

export function figuresOf({ hoard, health, attacks }: Troll): string {
  return `${hoard} gold, ${health} health, attacks ${attacks.join('-')}`;
}

/** Every troll that can still be met, night by night. */
export function listTrolls({ ledger, night, felled }: Position, { nights }: Gauntlet): string {
  return nights
    .flatMap((trolls, index) => {
      if (index < ledger.length) return [];
      const lines = trolls
        .slice(index === night ? felled : 0)
        .map((troll) => `${characterOf(troll).name}: ${figuresOf(troll)}. ${habitOf(troll)}`);
      return [`Night ${index + 1}`, ...lines];
    })
    .join('\n');
}
