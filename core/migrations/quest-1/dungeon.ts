import { difference, omit } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../../game/random';
import {
  campaignSchema,
  type Campaign,
  type Monster,
  type Sign,
} from '../../modes/dungeon/content/campaign';
import type { Rank } from '../../modes/dungeon/descent/bestiary';
import { CALLINGS } from '../../modes/dungeon/descent/choices';
import { BELOW_STAIRS } from '../../modes/dungeon/descent/content/below-stairs';
import type { Denizen } from '../../modes/dungeon/descent/content/parts';
import { FOUND_RELICS, SUPPLIES } from '../../modes/dungeon/descent/content/relics';
import { RESTVIEW } from '../../modes/dungeon/descent/content/restview';
import { WORKS } from '../../modes/dungeon/descent/content/works';
import { planStretch } from '../../modes/dungeon/descent/floor-plan';
import { furnish } from '../../modes/dungeon/descent/furnish';
import { outfit } from '../../modes/dungeon/descent/outfit';
import { penniless, WAY_OUT, withNoFlight } from '../../modes/dungeon/descent/stretch';
import { termsAt } from '../../modes/dungeon/descent/tiers';

// A dungeon stop as rules version 1 of the quest made it: no dice in hand, no quirks, and three places.

const PLACES = [BELOW_STAIRS, RESTVIEW, WORKS];
const RELICS_THEN = FOUND_RELICS.slice(0, 36);
const LATER_RELICS = FOUND_RELICS.slice(36).map(({ id }) => id);

const FIGURES_THEN: Partial<Record<string, object>> = {
  'sit-tight': { does: { ward: 15 } },
  'second-wind': { hp: 9 },
};

/** By danger, how deep the monsters are, in steps, and what a step is in floors. */
const GRADES = {
  ordinary: { steps: [1, 3, 4, 5, 6, 7], step: 0.125, hp: 28 },
  setPiece: { steps: [1, 2, 3, 5, 8, 9], step: 0.075, hp: 22 },
};
const RANKS = {
  fight: { gp: 11, xp: 10, ap: 0 },
  elite: { gp: 20, xp: 18, ap: 1 },
  boss: { gp: 30, xp: 30, ap: 2 },
};

function monsterAt(depth: number, denizen: Denizen, rank: Rank): Monster {
  const { id, name, art, about, hp, ap, dp, pattern, tells, spikes, wounded } = denizen;
  const health = (usual: number): number => Math.round(usual * (1 + 1.2 * depth));
  return {
    id,
    name,
    art,
    about,
    pattern,
    tells,
    fury: 1 + Math.round(depth / 2),
    hp: health(hp),
    ap: ap + RANKS[rank].ap + Math.round(4 * depth),
    dp: dp + Math.round(depth / 2),
    gp: RANKS[rank].gp,
    xp: Math.round(RANKS[rank].xp * (1 + depth / 2)),
    ...(spikes && { spikes }),
    ...(wounded && { wounded: { ...wounded, hp: health(wounded.hp) } }),
  };
}

function columnsOf(isSetPiece: boolean, dice: Dice): Sign[][] {
  const [middle = []] = dice
    .shuffle<Sign>(['fight', 'elite', 'fight'])
    .map((other) => dice.shuffle<Sign>(['event', other]));
  const fights: Sign[] = ['fight', 'fight'];
  return isSetPiece
    ? [fights, dice.shuffle<Sign>(['rest', 'elite']), ['boss']]
    : [fights, middle, fights, ['stairs']];
}

export function oldDungeon(
  seed: string,
  danger: number,
  isSetPiece: boolean,
  gifts: Record<'hp' | 'ap' | 'dp' | 'potions', number>,
): Campaign {
  const { steps, step, hp } = GRADES[isSetPiece ? 'setPiece' : 'ordinary'];
  const depth = (steps[danger] ?? 0) * step;
  const dice = takeDice(seedRandom(`stretch ${seed}`));
  const floor = penniless(dice.pick(PLACES));
  // A calling was drawn, and never used.
  dice.pick(CALLINGS);
  const spots = planStretch(columnsOf(isSetPiece, dice));
  const { wounded, ...boss } = dice.pick(floor.bosses);
  const { dungeon, monsters } = furnish(
    spots,
    {
      floor,
      prefix: 'stretch',
      terms: termsAt(1),
      exit: { end: 'through' },
      depth,
      boss: { ...boss, hp: 30, ap: 1, dp: 1, ...(wounded && { wounded: { ...wounded, hp: 15 } }) },
      monsterOf: (denizen, rank) => monsterAt(depth, denizen, rank),
      relics: RELICS_THEN,
      arrival: { text: floor.landing, events: [] },
    },
    dice,
  );
  const pack = Array.from({ length: gifts.potions }, () => SUPPLIES.tonic.id);
  const { hero, levels, items, pools = [] } = outfit(CALLINGS[0], { gp: 0, pack }, [dungeon]);
  return campaignSchema.parse({
    emberhall: 'dungeon',
    title: floor.name,
    hero: {
      ...omit(hero, ['dice']),
      hp: hp + gifts.hp,
      wounds: 0,
      ap: hero.ap + gifts.ap,
      dp: hero.dp + gifts.dp,
    },
    levels,
    items: items
      .filter(({ id }) => !LATER_RELICS.includes(id))
      .map((item) => ({ ...item, ...FIGURES_THEN[item.id] })),
    pools: pools.map((pool) => ({ ...pool, items: difference(pool.items, LATER_RELICS) })),
    monsters,
    endings: [WAY_OUT],
    dungeons: [withNoFlight(dungeon)],
  });
}
