import type { Campaign, Dungeon, Item, Pool } from '../content/campaign';
import { effectsIn } from '../classic/effects';
import type { Calling } from './choices';
import { COMMON_KNACKS, HEROES } from './content/heroes';
import { KNACKS, RELICS } from './content/parts';
import { FOUND_RELICS, SUPPLIES } from './content/relics';

const MOST_FOCUS = 3;
const DICE = 2;
const LEVELS = [10, 30, 60, 100, 150, 210, 280, 360, 450];
const HP_PER_LEVEL = 2;

/** What a hero brings beside their calling's own. */
export interface Belongings {
  readonly gp: number;
  /** Ids of supplies and relics, once for each that is carried. */
  readonly pack: readonly string[];
}

function idsOf(items: readonly Item[]): string[] {
  return items.map(({ id }) => id);
}

/** The hero's part of a campaign. It lists only the items that these dungeons can give. */
export function outfit(
  calling: Calling,
  belongings: Belongings,
  dungeons: readonly Dungeon[],
): Pick<Campaign, 'hero' | 'levels' | 'items' | 'pools'> {
  const { title, art, hp, ap, dp, kit, knacks: own } = HEROES[calling];
  const knacks = [...COMMON_KNACKS, ...own];
  const pack = [...idsOf(kit), ...belongings.pack];
  const effects = dungeons.flatMap(({ rooms }) => rooms.flatMap(effectsIn));
  const drawn = new Set([KNACKS, ...effects.flatMap(({ pick, find }) => [pick, find])]);
  const pools: Pool[] = [
    { id: KNACKS, name: 'knack', items: idsOf(knacks) },
    { id: RELICS, name: 'relic', items: idsOf(FOUND_RELICS) },
  ].filter(({ id }) => drawn.has(id));
  const given = new Set([
    ...pack,
    ...pools.flatMap(({ items }) => items),
    ...effects.flatMap(({ give = [] }) => give),
  ]);
  return {
    hero: { title, art, hp, ap, dp, gp: belongings.gp, focus: MOST_FOCUS, dice: DICE, pack },
    levels: LEVELS.map((xp) => ({ xp, hp: HP_PER_LEVEL, pick: KNACKS })),
    items: [...kit, ...knacks, ...FOUND_RELICS, ...Object.values(SUPPLIES)].filter(({ id }) =>
      given.has(id),
    ),
    pools,
  };
}
