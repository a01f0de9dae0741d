import * as z from 'zod';
import { seedRandom, takeDice, type Dice } from '../../../game/random';
import { campaignSchema, type Campaign, type Sign } from '../content/campaign';
import { CALLINGS } from './choices';
import { FLOORS } from './content/floors';
import { HEROES } from './content/heroes';
import type { Boss, Floor } from './content/parts';
import { FOUND_RELICS, SUPPLIES } from './content/relics';
import { planStretch } from './floor-plan';
import { furnish } from './furnish';
import { outfit } from './outfit';
import { termsAt } from './tiers';

export const MOST_DANGER = 10;
/** How much deeper each step of danger makes the monsters, in floors of a Descent. */
const DEPTH_PER_DANGER = { plain: 0.125, withBoss: 0.075 };
/** A boss is written for a hero with a floor's worth of relics, and here may meet one with none. */
const BOSS = { hp: 30, ap: 1, dp: 1 };
const ENDING = 'through';

const CARRIABLE = [...FOUND_RELICS, ...Object.values(SUPPLIES)].map(({ id }) => id);
const bonus = z.int().min(0).max(50).default(0);

const stretchSchema = z.strictObject({
  seed: z.string(),
  danger: z.int().min(1).max(MOST_DANGER),
  /** The stops before the boss or the way out. Each takes about a minute. */
  stops: z.int().min(1).max(4).default(2),
  boss: z.boolean().default(false),
  /** Whose scenery and monsters, from 1. Without it the seed chooses, as it does the calling. */
  floor: z.int().min(1).max(FLOORS.length).optional(),
  hero: z
    .strictObject({
      calling: z.enum(CALLINGS).optional(),
      /** Without these, the calling's own, unhurt. */
      maxHp: z.int().min(1).max(999).optional(),
      hp: z.int().min(1).optional(),
      gp: z.int().min(0).max(9999).default(0),
      extraAp: bonus,
      extraDp: bonus,
      /** Ids of relics and supplies, once for each that is carried. */
      pack: z.array(z.enum(CARRIABLE)).max(90).default([]),
    })
    .prefault({}),
});
type Stretch = z.infer<typeof stretchSchema>;
export type StretchOrder = z.input<typeof stretchSchema>;

/** With less than this, the merchant would be a wasted stop. */
const SPENDING_MONEY = 60;

/**
 * A badly hurt hero is offered a rest before any fight, and anyone before a boss. The last stop is
 * always a battle, so that what is found on the way matters.
 */
function columnsOf({ stops, boss, hero }: Stretch, isHurt: boolean, dice: Dice): Sign[][] {
  const others: Sign[] = ['fight', 'elite', hero.gp >= SPENDING_MONEY ? 'shop' : 'fight'];
  const middles = dice.shuffle(others).map((other) => dice.shuffle<Sign>(['event', other]));
  const columns: Sign[][] = [['fight', 'fight'], ...middles.slice(0, stops - 1)];
  if (stops > 1) columns[stops - 1] = boss ? dice.shuffle(['rest', 'elite']) : ['fight', 'fight'];
  return [...(isHurt ? [['rest' as const]] : []), ...columns, [boss ? 'boss' : 'stairs']];
}

function cutDown({ wounded, ...boss }: Boss): Boss {
  return { ...boss, ...BOSS, ...(wounded && { wounded: { ...wounded, hp: BOSS.hp / 2 } }) };
}

/** Leaves out the choices that ask for more than the hero has brought. */
function withinMeans(floor: Floor, { gp }: Stretch['hero']): Floor {
  const tales = floor.tales.map((tale) => ({
    ...tale,
    choices: tale.choices.filter(({ if: needs, cost = 0 }) => !needs && cost <= gp),
  }));
  return { ...floor, tales };
}

/**
 * A few rooms of a Descent, as a campaign of their own. Every fight but a boss can be fled, and
 * every monster hurt. Throws a ZodError that names whatever is out of range.
 */
export function generateStretch(order: StretchOrder): Campaign {
  const stretch = stretchSchema.parse(order);
  const { seed, danger, floor: number, hero } = stretch;
  const dice = takeDice(seedRandom(`stretch ${seed}`));
  const anyFloor = dice.pick(FLOORS);
  const anyCalling = dice.pick(CALLINGS);
  const floor = withinMeans(FLOORS[(number ?? 0) - 1] ?? anyFloor, hero);
  const { calling = anyCalling, maxHp = HEROES[calling].hp, hp = maxHp } = hero;
  const { dungeon, monsters } = furnish(
    planStretch(columnsOf(stretch, 3 * hp < maxHp, dice)),
    {
      floor,
      prefix: 'stretch',
      terms: termsAt(1),
      exit: { end: ENDING },
      depth: (danger - 1) * DEPTH_PER_DANGER[stretch.boss ? 'withBoss' : 'plain'],
      boss: cutDown(dice.pick(floor.bosses)),
      relics: FOUND_RELICS.filter(({ id }) => !hero.pack.includes(id)),
      arrival: { text: floor.landing, events: [] },
    },
    dice,
  );
  const parts = outfit(calling, hero, [dungeon]);
  const { ap, dp } = parts.hero;
  const wounds = Math.max(0, maxHp - hp);
  return campaignSchema.parse({
    emberhall: 'dungeon',
    title: floor.name,
    ...parts,
    hero: { ...parts.hero, hp: maxHp, wounds, ap: ap + hero.extraAp, dp: dp + hero.extraDp },
    monsters,
    endings: [
      {
        id: ENDING,
        outcome: 'won',
        title: 'Through',
        art: 'sunrise',
        text: 'You come up into the air, {hero}, with most of what you went down with.',
      },
    ],
    dungeons: [dungeon],
  });
}
