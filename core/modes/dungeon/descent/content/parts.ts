import type { Art, Light } from '../../content/art';
import type { Choice, Effect, Ending, Monster } from '../../content/campaign';

/** A monster with its room. Its figures are for the first floor, and are scaled to where it is met. */
export interface Denizen extends Omit<Monster, 'gp' | 'xp'> {
  readonly lair: { readonly name: string; readonly art: Art; readonly text: string };
  readonly epitaph: string;
}

export interface Boss extends Denizen {
  /** For a boss of the last floor. */
  readonly ending?: Omit<Ending, 'id' | 'outcome'>;
}

export interface TaleChoice extends Omit<Choice, 'goto' | 'end' | 'once' | 'again'> {
  /** The choice starts a fight. With `lose`, it is not to the death. */
  readonly brawl?: { readonly foe: Denizen; readonly win: Effect; readonly lose?: Effect };
}

/** What happens at an event on the map. One choice is made, and one must always be free. */
export interface Tale {
  readonly id: string;
  readonly name: string;
  readonly art: Art;
  readonly text: string;
  readonly choices: readonly TaleChoice[];
}

export interface Floor {
  readonly name: string;
  readonly light: Light;
  readonly landing: string;
  /** Said at a fork, after an event, a rest or the merchant. */
  readonly forks: readonly string[];
  readonly shops: readonly [string, string];
  readonly rests: readonly [string, string];
  readonly monsters: readonly Denizen[];
  readonly elites: readonly Denizen[];
  readonly bosses: readonly Boss[];
  readonly tales: readonly Tale[];
}

// The ids of the pools that a tale may draw on.
export const RELICS = 'relics';
export const KNACKS = 'knacks';
