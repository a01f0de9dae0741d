import { chunk, difference, range } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../../../game/random';
import { present } from '../../../present';
import { CHIEF_IDS, CHIEFS } from './chiefs';
import {
  gauntletSchema,
  goldOf,
  type Gauntlet,
  type Guest,
  type Hero,
  type Lot,
  type Troll,
} from './content';
import { chanceOfPaying, Solver } from './solver';
import { rulesAt, TIERS, type Tier, type TierRules } from './tiers';
import { TROLL_IDS, TROLLS, type TrollId } from './trolls';
import { WARE_IDS, wareOf } from './wares';

const PLAIN_HERO: Hero = { health: 10, might: 0, aim: 0 };

/** From the mouth of the cave inwards. `force` is added to each attack. */
const DEPTHS = [
  { health: 3, force: 1, hoard: [3, 4] },
  { health: 4, force: 2, hoard: [5, 6] },
  { health: 6, force: 3, hoard: [7, 9] },
  { health: 7, force: 3, hoard: [10, 12] },
  { health: 8, force: 4, hoard: [14, 18] },
] as const;

const CHIEF = { health: 17, hoard: 18 };
const ORDINARY_NIGHTS = 4;

/** A ware's price on each morning, as a share of the first's. */
const MARKDOWNS = [1, 0.9, 0.65, 0.35];

interface Deal {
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
  const solver = new Solver({ hero: PLAIN_HERO, nights, target: 0 }, chanceOfPaying);
  const lastWith = (least: number): number => {
    let low = 1;
    let high = goldOf(nights.flat());
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (solver.atStart(middle) >= least) low = middle;
      else high = middle - 1;
    }
    return low;
  };
  const easier = lastWith(wanted);
  const above = solver.atStart(easier);
  const below = solver.atStart(easier + 1);
  return below > 0 && wanted - below < above - wanted ? lastWith(below) : easier;
}

function dealNights(count: number, dice: Dice): Troll[][] {
  const ids = dice.shuffle(TROLL_IDS);
  return range(count).map((night) => dealNight(ids.slice(night * DEPTHS.length), dice));
}

/** A night or two of trolls, with no pedlar and no chief. */
export function dealToll(seed: string, terms: Deal = {}): Gauntlet {
  const { nights: count = 1, chance = 0.68, hero, richer = 0 } = terms;
  const nights = dealNights(count, takeDice(seedRandom(`gauntlet:${seed}`)));
  return gauntletSchema.parse({
    target: priceOf(nights, chance),
    hero: { ...PLAIN_HERO, ...hero },
    nights: nights.map((trolls) =>
      trolls.map((troll) => ({ ...troll, hoard: troll.hoard + richer })),
    ),
  });
}

function dealChief(dice: Dice, { chiefHealth }: TierRules): Troll {
  const id = dice.pick(CHIEF_IDS);
  const { bulk, attacks } = CHIEFS[id];
  return {
    id,
    health: CHIEF.health + bulk + chiefHealth,
    hoard: CHIEF.hoard,
    attacks: [...attacks],
  };
}

/** No ware is offered twice. The last tray is dealt first, as it has the fewest to draw on. */
function dealTrays(dice: Dice, rules: TierRules): Lot[][] {
  const ids = dice.shuffle(WARE_IDS);
  const last = ids.filter((id) => !wareOf(id).needsCrowd).slice(0, rules.wares);
  const trays = [...chunk(difference(ids, last), rules.wares).slice(0, ORDINARY_NIGHTS - 1), last];
  return trays.map((tray, morning) =>
    tray.map((id) => ({
      id,
      price: Math.ceil(wareOf(id).price * (MARKDOWNS[morning] ?? 1)) + rules.price,
    })),
  );
}

/** One troll, and then a guest whom a plain hero beats about as often as `chance` says. All their gold is wanted. */
export function dealDuel(seed: string, guest: Guest, chance: number, hero: Hero): Gauntlet {
  const dice = takeDice(seedRandom(`duel ${seed}`));
  // The risk that is allowed goes to the guest, so the second hardly hurts.
  const first = present(dealNights(1, dice)[0]?.[0]);
  const second = {
    ...first,
    health: 3,
    attacks: first.attacks.map((attack) => Math.min(1, attack)),
  };
  const attacks = dice.pick([
    [1, 3],
    [2, 0, 4],
    [1, 2, 2],
    [3, 0, 2],
  ]);
  const nightsWith = (health: number): Troll[][] => [
    [second, { id: second.id, guest, health, hoard: CHIEF.hoard, attacks }],
  ];
  const target = goldOf(nightsWith(1).flat());
  const chanceWith = (health: number): number =>
    new Solver({ hero: PLAIN_HERO, nights: nightsWith(health), target }, chanceOfPaying).atStart(
      target,
    );
  const nights = nightsWith(range(24, 4, -1).find((health) => chanceWith(health) >= chance) ?? 4);
  return gauntletSchema.parse({ target: goldOf(nights.flat(), hero), hero, nights });
}

/** No troll is met twice. */
export function dealGauntlet(seed: string, tier: Tier = TIERS[0]): Gauntlet {
  const rules = rulesAt(tier);
  const dice = takeDice(seedRandom(`gauntlet:${seed}`));
  const hardened = (troll: Troll, depth: number): Troll =>
    depth < DEPTHS.length - 2
      ? troll
      : { ...troll, attacks: troll.attacks.map((attack) => attack && attack + rules.deepAttack) };
  const nights = [
    ...dealNights(ORDINARY_NIGHTS, dice).map((trolls) => trolls.map(hardened)),
    [dealChief(dice, rules)],
  ];
  return gauntletSchema.parse({
    target: priceOf(nights, rules.chance),
    hero: PLAIN_HERO,
    nights,
    trays: dealTrays(dice, rules),
    tier,
  });
}
