import { clamp } from 'es-toolkit';
import { previewOfLosses, type Preview } from '../../../game/preview';
import { takeDice } from '../../../game/random';
import type { Step } from '../../../game/setup';
import type { Happening, Position, Risk } from './position';

export const HARDEST_BLOW = 5;

/** A roll of 0 is a miss, and only the deadly rules have one. */
export function weakestRoll(rules: Risk): number {
  return rules === 'deadly' ? 0 : 1;
}

export function isTrollDown({ trollHealth }: Position): boolean {
  return trollHealth <= 0;
}

export function levels({ heroHealth, trollHealth }: Position): Happening {
  return { type: 'levels', heroHealth, trollHealth };
}

export function attack(before: Position, rules: Risk): Step<Position, Happening> {
  const dice = takeDice(before.random);
  const damage = dice.between(weakestRoll(rules), HARDEST_BLOW);
  const position = {
    ...before,
    heroHealth: damage === 0 ? 0 : before.heroHealth,
    trollHealth: before.trollHealth - damage,
    blows: before.blows + 1,
    random: dice.random(),
  };
  const blow: Happening =
    damage === 0 ? { type: 'missed' } : { type: 'hit', damage, wasDown: isTrollDown(before) };
  return { position, happened: [blow, levels(position)] };
}

export function previewOf({ heroHealth, trollHealth }: Position, rules: Risk): Preview {
  const rolls = [weakestRoll(rules), HARDEST_BLOW];
  return previewOfLosses(
    rolls.map((roll) => (roll === 0 ? heroHealth : 0)),
    rolls.map((roll) => clamp(trollHealth, 0, roll)),
  );
}
