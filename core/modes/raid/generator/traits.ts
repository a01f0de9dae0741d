// How a generated boss fights. Changing anything here changes what seeds give.
import type { Dice } from '../../../game/random';
import { heals, hits, type Foe } from '../content/build';
import { HEAL_COST } from '../classic/rules';

/** What a trait knows of the battle that it is rolled for. */
interface Part {
  readonly dice: Dice;
  readonly name: string;
  readonly hp: number;
  /** Another boss, or in a battle of one, itself. */
  readonly ally: string;
  /** A member who is no shield. */
  readonly quarry: string;
  /** The party's lightest blow. Bosses' figures are multiples of it, so that sums are easy. */
  readonly grain: number;
}

/** Takes a function from a share of the common blow to a power, so that one roll can be tried at any strength. */
type Fighting = (blow: (share: number) => number) => Omit<Foe, 'name' | 'hp'>;

interface Trait {
  /** Its share of the bosses' HP. */
  readonly bulk: number;
  /** How many grains of damage its heals or its armour can be expected to undo. */
  readonly toll?: number;
  readonly needsAlly?: true;
  roll(part: Part): Fighting;
}

/** An HP somewhere between two percentages of the boss's own. */
function threshold({ dice, hp, grain }: Part, least: number, most: number): number {
  return grain * Math.max(1, Math.round((hp * dice.between(least, most)) / (100 * grain)));
}

export const TRAITS = {
  /** Winds up a blow that few can take. */
  crusher: {
    bulk: 12,
    roll({ dice }) {
      const when = { from: dice.between(2, 3), every: 2 };
      return (blow) => ({ habits: [hits('target', blow(0.5)), hits('target', blow(1.4), when)] });
    },
  },
  /** Cannot be taunted off one member. */
  hunter: {
    bulk: 8,
    roll:
      ({ quarry }) =>
      (blow) => ({ habits: [hits(quarry, blow(0.6))] }),
  },
  /** Hits everyone, in every other turn. */
  howler: {
    bulk: 9,
    roll({ dice }) {
      const [first, second] = dice.shuffle([1, 2]);
      return (blow) => ({
        habits: [
          hits('all', blow(0.45), { from: first, every: 2 }),
          hits('target', blow(0.8), { from: second, every: 2 }),
        ],
      });
    },
  },
  /** Heals another boss, for as long as its mana lasts. */
  nurse: {
    bulk: 7,
    toll: 2,
    needsAlly: true,
    roll({ dice, ally, grain }) {
      const mana = HEAL_COST * dice.between(2, 4);
      const heal = grain * dice.between(2, 3);
      return (blow) => ({ mana, habits: [heals(ally, heal), hits('target', blow(0.6))] });
    },
  },
  /** Is worst when nearly dead. */
  berserker: {
    bulk: 11,
    roll(part) {
      const hpBelow = threshold(part, 50, 75);
      return (blow) => ({
        habits: [hits('target', blow(0.7)), hits('all', blow(0.5), { hpBelow })],
      });
    },
  },
  /** Is worst while nearly whole. */
  braggart: {
    bulk: 11,
    roll(part) {
      const hpAtLeast = threshold(part, 50, 75);
      return (blow) => ({
        habits: [hits('target', blow(0.6)), hits('all', blow(0.3), { hpAtLeast })],
      });
    },
  },
  /** Goes wild once another boss is dead. */
  mourner: {
    bulk: 11,
    needsAlly: true,
    roll:
      ({ ally }) =>
      (blow) => ({
        habits: [hits('target', blow(0.6)), hits('all', blow(0.5), { hpOf: ally, hpBelow: 1 })],
      }),
  },
  /** Shrugs off light blows. */
  armoured: {
    bulk: 6,
    toll: 4,
    roll:
      ({ grain }) =>
      (blow) => ({ defense: grain, habits: [hits('target', blow(1.1))] }),
  },
  /** Does nothing at all, and then a great deal. */
  sleeper: {
    bulk: 10,
    needsAlly: true,
    roll({ dice }) {
      const from = dice.between(3, 4);
      return (blow) => ({ habits: [hits('all', blow(0.7), { from })] });
    },
  },
  /** Strikes twice, so that armour counts twice. */
  flurry: {
    bulk: 10,
    roll: () => (blow) => ({ habits: [hits('target', blow(0.55)), hits('target', blow(0.55))] }),
  },
  /** Heals itself when low, unless it is finished in one turn. */
  mender: {
    bulk: 9,
    roll(part) {
      const { dice, name, grain } = part;
      const hpBelow = threshold(part, 40, 60);
      const mana = HEAL_COST * dice.between(1, 2);
      const heal = 3 * grain;
      return (blow) => ({
        mana,
        habits: [heals(name, heal, { hpBelow }), hits('target', blow(1))],
      });
    },
  },
} satisfies Record<string, Trait>;

export type TraitName = keyof typeof TRAITS;

export const traitCalled = (name: TraitName): Trait => TRAITS[name];
