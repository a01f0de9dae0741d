import type { Gauntlet, Troll } from './content';
import { trayAfter, type Position } from './position';
import { characterOf } from './trolls';
import { wareOf } from './wares';

export function habitOf(troll: Troll): string {
  const { name, rule } = characterOf(troll).habit;
  return `${name}. ${rule}`;
}

export function figuresOf({ hoard, health, attacks }: Troll): string {
  return `${hoard} gold, ${health} health, attacks ${attacks.join('-')}`;
}

/** Every troll that can still be met, night by night. */
export function listTrolls({ ledger, night, felled }: Position, gauntlet: Gauntlet): string {
  return gauntlet.nights
    .flatMap((trolls, index) => {
      if (index < ledger.length) return [];
      const lines = trolls
        .slice(index === night ? felled : 0)
        .map((troll) => `${characterOf(troll).name}: ${figuresOf(troll)}. ${habitOf(troll)}`);
      const lots = trayAfter(index, gauntlet).map(
        ({ id, price }) =>
          `For sale after it, at ${price} gold: ${wareOf(id).name}. ${wareOf(id).rule}`,
      );
      return [`Night ${index + 1}`, ...lines, ...lots];
    })
    .join('\n');
}
