import { monsterIn } from '../../../content/atlas';
import type { Campaign, Effect } from '../../../content/campaign';
import type { Position } from '../../position';
import { isCharted, stopsAfter } from '../../routes';
import { roomAt } from '../../rules';
import { lookoutFrom, outlookOf, prizeAt } from './outlook';
import { PICK, Traveller } from './traveller';

const ENDS = ['won', 'fled', 'bested'] as const;

/** What it is worth to leave a fight so, with this health, potions, reserves and gold. */
type Worth = (
  end: (typeof ENDS)[number],
  hp: number,
  potions: number,
  reserves: number,
  gp: number,
) => number;

/** Off the map, the coach cannot see what getting away is worth, and calls it half a win. */
const ESCAPE = 0.5;
const LEFTOVER = 0.02;
/** The map is searched only for health in steps of this, and for one other sum of gold. */
const HEALTH_GRAIN = 4;
const GOLD_STEP = 20;

function worthOnTheMap(position: Position, campaign: Campaign): Worth {
  const { room, hero } = position;
  const { sign, fight } = roomAt(position, campaign);
  const lookout = lookoutFrom(position, campaign);
  const start = Traveller.at(position, campaign);
  const ahead = stopsAfter(room, campaign);
  const prize = sign ? prizeAt({ sign }) : fight?.win.pick ? PICK : 0;
  return (end, hp, potions, reserves, gp) => {
    const price: Effect = { won: {}, fled: fight?.flee, bested: fight?.lose }[end] ?? {};
    const traveller = start.copy();
    traveller.hp = Math.min(hero.maxHp, hp + (price.hp ?? 0));
    traveller.gp = Math.max(0, gp + (price.gp ?? 0));
    traveller.potions = potions;
    traveller.reserves = reserves;
    if (traveller.hp <= 0 || price.end !== undefined) return 0;
    if (end === 'won') traveller.loot(monsterIn(campaign, room), campaign).gain(prize);
    return outlookOf(traveller, ahead, lookout).chance;
  };
}

/** Asks `worth` seldom, and draws straight lines between its answers. */
function interpolated(worth: Worth, { maxHp, gp: gold }: Position['hero']): Worth {
  const known = new Map<number, number>();
  const at: Worth = (end, hp, potions, reserves, gp) => {
    const key = ((2 * reserves * 4096 + potions) * 4096 + hp) * ENDS.length + ENDS.indexOf(end);
    const answer = known.get(key) ?? worth(end, hp, potions, reserves, gp);
    known.set(key, answer);
    return answer;
  };
  const richer = worth('won', maxHp / 2, 0, 0, gold + GOLD_STEP);
  const asNow = worth('won', maxHp / 2, 0, 0, gold);
  // In odds, so that it holds for any health and never passes certainty.
  const slope = Math.min(0.01, (richer - asNow) / GOLD_STEP / (asNow * (1 - asNow) || 1));
  return (end, hp, potions, reserves, gp) => {
    const over = (hp - 1) % HEALTH_GRAIN;
    const low = at(end, hp - over, potions, reserves, gold);
    const high = over === 0 ? low : at(end, hp - over + HEALTH_GRAIN, potions, reserves, gold);
    const chance = low + ((high - low) * over) / HEALTH_GRAIN;
    return Math.max(0, Math.min(1, chance + chance * (1 - chance) * slope * (gp - gold)));
  };
}

/** Hints and reviews go through a fight in order, so only the latest one's figures are kept. */
const latest = new WeakMap<Campaign, { key: string; worth: Worth }>();

export function worthOfEnds(position: Position, campaign: Campaign): Worth {
  const { room, hero } = position;
  if (!isCharted(position, campaign)) {
    return (end, hp, potions, reserves) =>
      end === 'won' ? 1 - LEFTOVER / (1 + (hp + potions + reserves) / hero.maxHp) : ESCAPE;
  }
  const key = JSON.stringify([room, { ...hero, hp: 0 }]);
  const kept = latest.get(campaign);
  const worth =
    kept?.key === key ? kept.worth : interpolated(worthOnTheMap(position, campaign), hero);
  latest.set(campaign, { key, worth });
  return worth;
}
