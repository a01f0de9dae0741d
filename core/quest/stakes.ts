import { difference } from 'es-toolkit';
import { asReceived } from './halts';
import { hasTrick } from './kit';
import type { Gain, Hero, Position } from './position';
import { endsAct, heroKindIn, MOST_DANGER, stopAt, villainAt, type Road, type Spot } from './road';
import type { BoonId } from './stock/boons';

// What a stop asks of this hero, and what it would give or take.

/** The Revenue adds a step of danger for this much gold, twice at most. */
const TAXED_GOLD = 8;

/** What a fine win pays, and a favourite game, and the trick that pays a wage. */
const BONUS = { fine: 3, fond: 3, wage: 2 };

type Standing = Pick<Position, 'hero' | 'trail'>;

export function dangerOf(spot: Spot, { hero, trail }: Standing, road: Road): number {
  const { danger, game, act, isRound } = stopAt(road, spot);
  const tax =
    villainAt(road, spot)?.bends === 'tax' ? Math.min(2, Math.floor(hero.gold / TAXED_GOLD)) : 0;
  const repeats = trail
    .map((step) => stopAt(road, step))
    .filter((stop) => stop.game === game && stop.act === act);
  return Math.min(
    MOST_DANGER,
    danger + tax + (road.terms.hasGossip && !isRound ? repeats.length : 0),
  );
}

/** The life that losing it takes. */
export function costOf(spot: Spot, standing: Standing, road: Road): number {
  const { hero } = standing;
  const bent = Number(hasTrick(hero, 'heavy')) - Number(hasTrick(hero, 'cushion'));
  return Math.max(1, dangerOf(spot, standing, road) + road.terms.forfeit + bent);
}

export function prizeOf(spot: Spot, hero: Hero, road: Road, isFine = false): Gain {
  const { game, isRound, prize } = stopAt(road, spot);
  const { gold = 0, life = 0, boon, companion } = prize;
  const kind = heroKindIn(road);
  // These are a hero's perquisites, so a road without one pays what it says.
  const bonus = kind
    ? BONUS.fine * Number(isFine) +
      BONUS.fond * Number(!isRound && kind.fondOf.includes(game)) +
      BONUS.wage * Number(hasTrick(hero, 'wage'))
    : 0;
  const change = Math.max(1 - hero.life, life + Number(isFine && hasTrick(hero, 'glow')));
  return asReceived(
    {
      boon,
      companion,
      ...(gold + bonus > 0 && { gold: gold + bonus }),
      ...(change !== 0 && { life: change }),
    },
    hero,
  );
}

/** The boons that a win lays out. */
export function draftFor(spot: Spot, hero: Hero, road: Road, isFine = false): BoonId[] {
  const usual = isFine ? 3 : road.terms.hasNarrowChoice ? 1 : 2;
  return difference(stopAt(road, spot).prize.draft ?? [], hero.boons).slice(
    0,
    usual + Number(hasTrick(hero, 'choosy')),
  );
}

/** The wounds that go on into the next game, after a win that did this much harm. */
export function woundsAfter(spot: Spot, harm: number, hero: Hero, road: Road): number {
  const villain = villainAt(road, spot);
  if (hasTrick(hero, 'hardy') || (villain ? endsAct(road, spot.row) : !road.terms.hasLastingWounds))
    return 0;
  return Math.min(
    villain?.bends === 'gale' ? 60 : 40,
    villain?.bends === 'gale' ? harm : Math.floor(harm / 2),
  );
}

/** The life that a gain comes to, since none is had beyond the maximum. */
export function lifeFrom({ life = 0, maxLife = 0 }: Gain, hero: Hero): number {
  return life > 0 ? Math.max(0, Math.min(life, hero.maxLife + maxLife - hero.life)) : life;
}
