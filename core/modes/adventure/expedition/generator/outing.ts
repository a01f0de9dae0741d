import { pick, sortBy } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../../../../game/random';
import {
  isChallenge,
  ownWords,
  worldSchema,
  type Creature,
  type Room,
  type World,
} from '../../content/world';
import type { Plot } from '../../generator/layout';
import { site } from '../../generator/placing';
import { winsWithLuck } from '../check';
import { swordOf } from '../sword';
import { TIME } from '../terms';
import { stepsToWin } from '../tour';
import { furnisher, type Filling } from './furnisher';
import { HERO } from './might';
import { stock, type Quest } from './stock';

// A small expedition, with one keeper before its goal.

/**
 * S is the start, G the goal and K its keeper. A chest is c, a joker j, a fight f and a path a dot.
 * A capital C or J holds something for the goal, and k is a chest with the key to the keeper.
 */
const PLANS: readonly { readonly rows: readonly string[]; readonly fights: number }[] = [
  { rows: ['S.c', 'f j', 'cKG'], fights: 1 },
  { rows: ['c.j', ' S ', 'fKG'], fights: 2 },
  { rows: ['kSj.', ' .fK', '   G'], fights: 1 },
  { rows: ['Sfc.', '.  K', 'jc.G'], fights: 1 },
  { rows: [' C ', 'jSf', ' KG'], fights: 1 },
  { rows: ['cfSjc', '  K  ', '  G  '], fights: 2 },
  { rows: ['Sc ', 'fJ.', 'cGK'], fights: 1 },
  { rows: ['S.fk', 'j  .', 'c.KG'], fights: 2 },
];

const FILLINGS: Partial<Record<string, Filling>> = {
  c: 'chest',
  k: 'chest',
  j: 'joker',
  f: 'fight',
};
const PARCELS = [
  'the other glove',
  'a note from the farmer',
  'the right change',
  'a dry pair of socks',
];

export interface OutingOrder {
  readonly seed: string;
  readonly name: string;
  readonly goal: string;
  /** From 0 to 5. */
  readonly danger: number;
  /** Multiplies how long its creatures last, and what they cost. */
  readonly fierceness: number;
  readonly hero: Partial<World['hero']>;
  /** Beyond what the shortest way takes. */
  readonly spareDaylight: number;
  /** In place of a creature of the region. */
  readonly keeper?: Quest['foes'][number] | undefined;
}

/** Weakens a creature until a hero who has rested once could beat it, whatever they came with. */
export function withinReach(world: World, keeper: Creature): Creature {
  const sword = swordOf(world, ownWords(world));
  const health = Math.min(sword.health, sword.health - (world.hero.wounds ?? 0) + sword.rest);
  if (winsWithLuck(sword, keeper, health)) return keeper;
  if (keeper.health === 1) throw new RangeError(`No outing can be won with ${health} health.`);
  const weaker = { health: Math.ceil(keeper.health / 2), damage: Math.ceil(keeper.damage / 2) };
  return withinReach(world, { ...keeper, ...weaker });
}

/** The plan's squares, turned and mirrored by chance, with the start first. */
function plotsOf(rows: readonly string[], dice: Dice): (Plot & { sign: string })[] {
  const across = dice.pick([-1, 1]);
  const down = dice.pick([-1, 1]);
  const plots = rows.flatMap((signs, row) =>
    Array.from(signs, (sign, column) => ({
      sign,
      row: down * row + 0,
      column: across * column + 0,
      walls: [],
      distance: 0,
    })),
  );
  return sortBy(
    plots.filter(({ sign }) => sign !== ' '),
    [({ sign }) => sign !== 'S'],
  );
}

export function generateOuting({
  seed,
  name,
  goal,
  danger,
  fierceness,
  hero,
  spareDaylight,
  keeper,
}: OutingOrder): World {
  const dice = takeDice(seedRandom(`outing ${seed}`));
  const region = dice.pick(stock().regions);
  const { furnish, lair } = furnisher(dice, [region], hero.words);
  const { rows, fights } = dice.pick(PLANS);
  const plots = plotsOf(rows, dice);
  const damage = HERO.damage + Math.floor(danger / 2);
  const keepers = {
    damage: damage + 2,
    bulk: 55 * fierceness,
    toll: (15 + 5 * danger) * fierceness,
  };

  const rooms = new Map(
    plots.flatMap((plot): [Plot, Room][] => {
      if (plot.sign === 'G') return [];
      if (plot.sign === 'K')
        return [
          [plot, keeper ? lair(plot, keeper, keepers) : furnish(plot, 'fight', region, keepers)],
        ];
      return [
        [
          plot,
          furnish(plot, FILLINGS[plot.sign.toLowerCase()] ?? 'path', region, {
            damage,
            bulk: 35 * fierceness,
            toll: (8 + danger) * fierceness,
          }),
        ],
      ];
    }),
  );
  const nameAt = (signs: string): string | undefined =>
    plots.filter(({ sign }) => signs.includes(sign)).map((plot) => rooms.get(plot)?.name)[0];
  const keyFrom = nameAt('k');
  const parcelFrom = nameAt('CJ');

  const roomOn = (plot: (typeof plots)[number]): object => {
    const room = rooms.get(plot);
    if (plot.sign === 'K')
      return {
        ...room,
        stakes: 'game',
        ...(keyFrom && { lock: { key: 'the gate key', from: keyFrom } }),
      };
    return (
      room ?? {
        ...site(plot, { name: goal, picture: 'gate', description: 'This is the way on.' }),
        type: 'goal',
        challenges: fights,
        beaten: nameAt('K'),
        ...(parcelFrom && { fetch: [{ item: dice.pick(PARCELS), from: parcelFrom }] }),
      }
    );
  };
  const world = worldSchema.parse({
    emberhall: 'world',
    title: name,
    hero: { ...HERO, ...hero },
    daylight: 1,
    regions: [pick(region, ['name', 'colour'])],
    rooms: plots.map(roomOn),
  });
  const steps = stepsToWin(
    world,
    plots.findIndex(({ sign }) => sign === 'G'),
  );
  return {
    ...world,
    daylight: steps + TIME.rest + spareDaylight,
    rooms: world.rooms.map((room) =>
      isChallenge(room) ? { ...room, creature: withinReach(world, room.creature) } : room,
    ),
  };
}
