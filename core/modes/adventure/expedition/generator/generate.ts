import { seedRandom, takeDice, type Dice } from '../../../../game/random';
import type { Plot } from '../../generator/layout';
import { site } from '../../generator/placing';
import { worldSchema, type Room, type World } from '../../content/world';
import { goalsOf } from '../../goal';
import type { Size } from '../../position';
import { stepsToWin } from '../tour';
import { furnisher, type Filling } from './furnisher';
import { HERO, type Grade } from './might';
import { PLANS, type Plan } from './plans';
import { groundFor } from './shapes';
import { SHAPES, stock, type Quest, type Region, type Shape } from './stock';

/** For plots in order of distance. Of the three beside the start, one is a chest and none a fight. */
function rollFillings(dice: Dice, { fillings }: Plan, plots: number): Filling[] {
  const near: Filling[] = ['chest', 'joker', 'path'];
  const later = Object.entries(fillings).flatMap(([filling, count]) =>
    Array<Filling>(count - Number(near.includes(filling as Filling))).fill(filling as Filling),
  );
  const paths = Array<Filling>(plots - 1 - near.length - later.length).fill('path');
  return ['path', ...dice.shuffle(near), ...dice.shuffle([...later, ...paths])];
}

/** Cuts the map into bands of equal size, across or down. */
function surveyor(
  dice: Dice,
  plots: readonly Plot[],
  regions: readonly Region[],
): (plot: Plot) => Region {
  const [major, minor] = dice.pick([
    ['row', 'column'],
    ['column', 'row'],
  ] as const);
  const sorted = plots.toSorted(
    (one, other) => one[major] - other[major] || one[minor] - other[minor],
  );
  return (plot) => {
    const region = regions[Math.floor((sorted.indexOf(plot) * regions.length) / sorted.length)];
    if (!region) throw new RangeError('This plot is not on the map.');
    return region;
  };
}

/** Pairs each plot with what the quest has for it. */
function paired<Thing>(plots: readonly Plot[], things: readonly Thing[]): [Plot, Thing][] {
  return things.flatMap((thing, place) => (plots[place] ? [[plots[place], thing]] : []));
}

function roomsFor(dice: Dice, plan: Plan, quest: Quest, shape: Shape, regions: Region[]): Room[] {
  const { open, lairs, caches, goals } = groundFor(dice, shape, plan, plan.scattered);
  const { challenges, grade: questGrade } = plan.shapes[shape];
  const regionAt = surveyor(dice, [...open, ...lairs, ...caches, ...goals], regions);
  const { furnish, lair } = furnisher(dice, regions);
  const farthest = Math.max(...open.map(({ distance }) => distance));
  const gradeAt = ({ distance }: Plot): Grade => ({
    damage: HERO.damage + Math.round((plan.growth * distance) / farthest) + 1,
    bulk: dice.between(42, 50),
    toll: dice.between(15, 19),
  });
  const ordinary = (plot: Plot, type: Filling): Room =>
    furnish(plot, type, regionAt(plot), gradeAt(plot));

  const foes = paired(lairs, dice.shuffle(quest.foes)).map(([plot, foe]) => ({
    ...lair(plot, foe, questGrade),
    region: regionAt(plot).name,
  }));
  const finds = paired(caches, quest.items).map(([plot, item]) => ({
    item,
    room: ordinary(plot, 'chest'),
  }));
  const ends = paired(goals, quest.goals).map(([plot, { place, ...lines }], nth): Room => ({
    ...site(plot, place),
    ...lines,
    type: 'goal',
    region: regionAt(plot).name,
    challenges: challenges[nth] ?? 1,
    ...(nth === 0 && { beaten: foes.map(({ name }) => name) }),
    ...(finds.length > 0 && { fetch: finds.map(({ item, room }) => ({ item, from: room.name })) }),
  }));
  const land = paired(open, rollFillings(dice, plan, open.length)).map(([plot, type]) =>
    ordinary(plot, type),
  );
  return [...land, ...finds.map(({ room }) => room), ...foes, ...ends];
}

/** The same seed and size give the same expedition in every release. */
export function generateExpedition(seed: string, size: Size): World {
  // Not the dice of play, or the lie of the land would foretell the rolls.
  const dice = takeDice(seedRandom(`expedition:${size}:${seed}`));
  const plan = PLANS[size];
  const [quest, shape] = dice.pick(
    SHAPES.flatMap((shape) =>
      stock()
        .quests.filter((quest) => quest.shape === shape)
        .map((quest) => [quest, shape] as const),
    ),
  );
  const regions = dice.shuffle(stock().regions).slice(0, plan.regions);
  const world = worldSchema.parse({
    emberhall: 'world',
    title: quest.title,
    intro: quest.intro,
    hero: { ...HERO, holds: plan.holds },
    daylight: 1,
    regions: regions.map(({ name, colour, description }) => ({ name, colour, description })),
    rooms: roomsFor(dice, plan, quest, shape, regions),
  });
  const [tour = 0] = goalsOf(world).map(({ index }) => stepsToWin(world, index));
  return { ...world, daylight: tour + plan.shapes[shape].slack };
}
