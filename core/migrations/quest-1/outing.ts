import { clamp } from 'es-toolkit';
import { parse } from 'yaml';
import { seedRandom, takeDice } from '../../game/random';
import { structuralFaults } from '../../modes/adventure/content/structure';
import {
  isChallenge,
  worldSchema,
  type Room,
  type World,
} from '../../modes/adventure/content/world';
import { DEMANDS } from '../../modes/adventure/expedition/check';
import { furnisher, type Filling } from '../../modes/adventure/expedition/generator/furnisher';
import { HERO } from '../../modes/adventure/expedition/generator/might';
import { withinReach } from '../../modes/adventure/expedition/generator/outing';
import { questSchema, stock } from '../../modes/adventure/expedition/generator/stock';
import { TIME } from '../../modes/adventure/expedition/terms';
import type { Plot } from '../../modes/adventure/generator/layout';
import { site } from '../../modes/adventure/generator/placing';
import outingsText from './outings.yaml?raw';
// An adventure stop as rules version 1 of the quest made it.

const MOST_DANGER = 5;

/** How the hero sets out. Whatever is left out is as on any expedition. */
interface OutingStart extends Partial<World['hero']> {
  readonly daylight: number;
}

/** Three steps to the goal, and one rest. */
const LEAST_DAYLIGHT = 3 * TIME.step + TIME.rest;

/**
 * A tiny expedition of six rooms: a chest, a joker and a fight that may all be passed by, and a
 * keeper before the goal. Danger runs from 1, for a bare sword, to 5, for a full one.
 */
export function oldOuting(seed: string, danger: number, start: OutingStart): World {
  const level = clamp(Math.round(danger), 1, MOST_DANGER);
  const dice = takeDice(seedRandom(`outing:${seed}`));
  const { daylight, ...hero } = start;
  const { title, intro, goals } = dice.pick(
    questSchema.omit({ shape: true }).array().parse(parse(outingsText)),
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
