import { clamp } from 'es-toolkit';
import { seedRandom, takeDice } from '../../../../game/random';
import { structuralFaults } from '../../content/structure';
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
import { DEMANDS, winsWithLuck } from '../check';
import { swordOf } from '../sword';
import { TIME } from '../terms';
import { furnisher, type Filling } from './furnisher';
import { HERO } from './might';
import { stock } from './stock';

export const MOST_DANGER = 5;

/** How the hero sets out. Whatever is left out is as on any expedition. */
export interface OutingStart extends Partial<World['hero']> {
  readonly daylight?: number;
}

const USUAL_DAYLIGHT = 12;
/** Three steps to the goal, and one rest. */
const LEAST_DAYLIGHT = 3 * TIME.step + TIME.rest;

/** Weakens a keeper until a hero who has rested once could beat it, whatever they came with. */
function withinReach(world: World, keeper: Creature): Creature {
  const sword = swordOf(world, ownWords(world));
  const health = Math.min(sword.health, sword.health - (world.hero.wounds ?? 0) + sword.rest);
  if (winsWithLuck(sword, keeper, health)) return keeper;
  if (keeper.health === 1) throw new RangeError(`No outing can be won with ${health} health.`);
  const weaker = { health: Math.ceil(keeper.health / 2), damage: Math.ceil(keeper.damage / 2) };
  return withinReach(world, { ...keeper, ...weaker });
}

/**
 * A tiny expedition of six rooms: a chest, a joker and a fight that may all be passed by, and a
 * keeper before the goal. Danger runs from 1, for a bare sword, to 5, for a full one.
 */
export function generateOuting(seed: string, danger: number, start: OutingStart = {}): World {
  const level = clamp(Math.round(danger), 1, MOST_DANGER);
  const dice = takeDice(seedRandom(`outing:${seed}`));
  const { daylight = USUAL_DAYLIGHT, ...hero } = start;
  const { title, intro, goals } = dice.pick(
    stock().quests.filter(({ shape }) => shape === 'outing'),
  );
  const region = dice.pick(stock().regions);
  const { furnish } = furnisher(dice, [region], hero.words);
  const side = dice.pick([-1, 1]);
  const plot = (row: number, column: number): Plot => ({ row, column, walls: [], distance: 0 });
  const damage = HERO.damage + Math.floor(1.5 * (level - 1));
  const lesser = (at: Plot, type: Filling): Room =>
    furnish(at, type, region, { damage, bulk: 40, toll: 11 + level });
  const sides = dice.shuffle([plot(1, -1), plot(0, 0), plot(1, 1)]);
  const lair = furnish(plot(0, side), 'fight', region, {
    damage: damage + 2,
    bulk: 55,
    toll: 20 + 2 * level,
  });
  const { place, ...lines } = dice.pick(goals);
  const world = worldSchema.parse({
    emberhall: 'world',
    title,
    intro,
    hero: { ...HERO, ...hero },
    daylight: Math.max(LEAST_DAYLIGHT, daylight),
    regions: [{ name: region.name, colour: region.colour, description: region.description }],
    rooms: [
      lesser(plot(1, 0), 'path'),
      ...sides.map((at, nth) => lesser(at, (['chest', 'joker'] as const)[nth] ?? 'fight')),
      { ...lair, stakes: 'game' },
      {
        ...site(plot(0, 2 * side), place),
        ...lines,
        type: 'goal',
        region: region.name,
        beaten: lair.name,
      },
    ],
  });
  const [fault] = structuralFaults(world, DEMANDS);
  if (fault) throw new RangeError(fault.message);
  const rooms = world.rooms.map((room) =>
    room.name === lair.name && isChallenge(room)
      ? { ...room, creature: withinReach(world, room.creature) }
      : room,
  );
  return { ...world, rooms };
}
