import { seedRandom, takeDice } from '../../../../../game/random';
import { DIE } from '../../../content/campaign';
import type { BoutDice } from '../../battle/state';
import { FACES } from '../matchup';

export const MOST_TRIALS = 96;
const ROLLS_PER_TURN = 6;
const SLOTS = 32 * ROLLS_PER_TURN;

let table: Uint8Array | undefined;

/** In each slot, every six trials running show every face once. */
function tableOfRolls(): Uint8Array {
  const dice = takeDice(seedRandom('rehearsal'));
  const rolls = new Uint8Array(SLOTS * MOST_TRIALS);
  for (let at = 0; at < rolls.length; at += DIE) rolls.set(dice.shuffle(FACES), at);
  return rolls;
}

/**
 * The coach's own dice, which know nothing of the game's. A trial rolls the same at the same turn
 * whatever was done before, so that two moves are compared on equal luck.
 */
export class RehearsalDice implements BoutDice {
  private readonly rolls = (table ??= tableOfRolls());
  private trial = 0;
  private slot = 0;

  /** The hero's turns are even, and the monster's odd. */
  seek(trial: number, turn: number): void {
    this.trial = trial;
    this.slot = turn * ROLLS_PER_TURN;
  }

  roll(): number {
    return this.rolls[(this.slot++ % SLOTS) * MOST_TRIALS + this.trial] ?? 1;
  }

  toss(): boolean {
    return this.roll() > DIE / 2;
  }
}
