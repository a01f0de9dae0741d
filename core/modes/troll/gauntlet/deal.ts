import { seedRandom, takeDice, type Dice } from '../../../game/random';
import { gauntletSchema, goldOf, type Gauntlet, type Hero, type Troll } from './content';
import { Solver } from './solver';
import { TROLL_IDS, TROLLS, type TrollId } from './trolls';

const PLAIN_HERO: Hero = { health: 10, might: 0, aim: 0 };

/** From the mouth of the cave inwards. `force` is added to each attack. */
const DEPTHS = [
  { health: 3, force: 1, hoard: [3, 4] },
  { health: 4, force: 2, hoard: [5, 6] },
  { health: 6, force: 3, hoard: [7, 9] },
  { health: 7, force: 3, hoard: [10, 12] },
  { health: 8, force: 4, hoard: [14, 18] },
] as const;

export interface Deal {
  /** From 1 to 4. */
  readonly nights?: number;
  /** The target is the one that a plain hero, playing perfectly, reaches most nearly this often. */
  readonly chance?: number;
  /** These two come after the target is set, so they make it easier to reach. */
  readonly hero?: Partial<Hero>;
  /** Gold added to every hoard. */
  readonly richer?: number;
}

function dealNight(ids: readonly TrollId[], dice: Dice): Troll[] {
  return DEPTHS.map(({ health, force, hoard: [least, most] }, depth) => {
    const id = ids[depth];
    if (!id) throw new RangeError('There are only trolls enough for four nights.');
    const { bulk, attacks } = TROLLS[id];
    return {
      id,
      health: health + bulk + dice.between(0, 1),
      hoard: dice.between(least, most),
      attacks: attacks.map((attack) => attack && attack + force),
    };
  });
}

/** The highest of the targets whose chance is nearest to the one wanted. */
function priceOf(nights: Troll[][], wanted: number): number {
  const solver = new Solver({ hero: PLAIN_HERO, nights });
  const lastWith = (least: number): number => {
    let low = 1;
    let high = goldOf(nights.flat());
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (solver.atDusk(0, middle) >= least) low = middle;
      else high = middle - 1;
    }
    return low;
  };
  const easier = lastWith(wanted);
  const above = solver.atDusk(0, easier);
  const below = solver.atDusk(0, easier + 1);
  return below > 0 && wanted - below < above - wanted ? lastWith(below) : easier;
}

/** No troll is met twice. Saves hold their gauntlet, but a seed must deal the same in every release. */
export function dealGauntlet(seed: string, terms: Deal = {}): Gauntlet {
  const { nights: length = 4, chance = 0.68, hero, richer = 0 } = terms;
  const dice = takeDice(seedRandom(`gauntlet:${seed}`));
  const ids = dice.shuffle(TROLL_IDS);
  const nights = Array.from({ length }, (_, night) =>
    dealNight(ids.slice(night * DEPTHS.length), dice),
  );
  return gauntletSchema.parse({
    target: priceOf(nights, chance),
    hero: { ...PLAIN_HERO, ...hero },
    nights: nights.map((trolls) =>
      trolls.map((troll) => ({ ...troll, hoard: troll.hoard + richer })),
    ),
  });
}
