import { sumBy } from 'es-toolkit';
import { placeOf } from '../../../content/atlas';
import type { Campaign, Monster } from '../../../content/campaign';
import type { Position } from '../../position';
import { stopsAround, type Stop } from '../../routes';
import { appraiserFor, type Appraiser } from './appraisal';
import { EVENT, GOLD, logistic, PICK, type Traveller } from './traveller';

/** The best way across the rest of the map, and what it promises. */
export interface Outlook {
  /** Of winning the game, and of getting through this floor. */
  readonly chance: number;
  readonly survival: number;
  readonly route: readonly Stop[];
  /** The health and potions to expect at the door of the last stop, in HP. */
  readonly inHand: number;
}

/** All that the coach knows ahead: this floor's map, and how the hero does against each monster on it. */
export interface Lookout {
  readonly campaign: Campaign;
  readonly stops: ReadonlyMap<string, Stop>;
  readonly appraise: Appraiser;
  readonly floorsBelow: number;
  /** The HP that a floor like this one takes from the hero as they are now. */
  readonly toll: number;
}

export const LOST: Outlook = { chance: 0, survival: 0, route: [], inHand: 0 };
export const WON: Outlook = { ...LOST, chance: 1, survival: 1 };

const FIGHTS_ON_A_FLOOR = 5;
const YARDSTICKS = 3;
/** The odds on each floor below, by how hard this one was for the hero, and the health brought to it. */
const BELOW = { base: 1.5, toll: 1.3, health: 1.3 };
/** On the last floor, health that is left over only breaks ties. */
const LEFTOVER = 0.02;
/** Ways fork at every stop, so a wider map than a Descent's is searched only in part. */
const MOST_STOPS_SEARCHED = 4000;

/** The monsters that stand for a floor: its bosses, and the first few others on its map. */
function yardsticksOf(stops: Lookout['stops']): { bosses: Monster[]; others: Monster[] } {
  const monsters = (isBoss: boolean): Monster[] => [
    ...new Set(
      [...stops.values()].flatMap(({ sign, monster }) =>
        monster && (sign === 'boss') === isBoss ? monster : [],
      ),
    ),
  ];
  return { bosses: monsters(true).slice(0, 1), others: monsters(false).slice(0, YARDSTICKS) };
}

export function meanLoss(monsters: readonly Monster[], appraise: Appraiser): number {
  return sumBy(monsters, (monster) => appraise(monster).loss / monsters.length);
}

export function lookoutFrom(position: Position, campaign: Campaign): Lookout {
  const stops = stopsAround(position, campaign);
  const appraise = appraiserFor(position.hero, campaign);
  const floorsBelow = campaign.dungeons.length - placeOf(campaign, position.room).depth;
  const { bosses, others } = yardsticksOf(floorsBelow > 0 ? stops : new Map<string, Stop>());
  const toll = meanLoss(bosses, appraise) + FIGHTS_ON_A_FLOOR * meanLoss(others, appraise);
  return { campaign, stops, appraise, floorsBelow, toll };
}

function chanceBelow(traveller: Traveller, { floorsBelow, toll }: Lookout): number {
  const { hp, maxHp, potions, reserves, gp, strength } = traveller;
  const health = (hp + potions + reserves) / maxHp;
  if (floorsBelow === 0) return 1 - LEFTOVER / (1 + health);
  const load = (toll * Math.exp(-strength - GOLD * 0.8 * gp)) / maxHp;
  const odds = BELOW.base - BELOW.toll * load;
  return (
    logistic(odds + BELOW.health * health) * logistic(odds + BELOW.health / 2) ** (floorsBelow - 1)
  );
}

/** A hard fight and a boss are taken to give a pick. */
export function prizeAt({ sign }: Pick<Stop, 'sign'>): number {
  return sign === 'elite' || sign === 'boss' ? PICK : 0;
}

function waysThrough(stop: Stop, traveller: Traveller, lookout: Lookout): Traveller[] {
  const { monster, sign } = stop;
  if (monster)
    return [
      traveller
        .fight(lookout.appraise(monster))
        .loot(monster, lookout.campaign)
        .gain(prizeAt(stop)),
    ];
  if (sign === 'rest') return [traveller.copy().sleep(), traveller.gain(PICK)];
  return [sign === 'shop' ? traveller.shop() : traveller.gain(sign === 'event' ? EVENT : 0)];
}

/**
 * Tries every way from these stops to the end of the map. Potions are drunk before each fight,
 * except at the first stop when `isAtDoor`: the hero has then chosen to go in as they are.
 */
export function outlookOf(
  start: Traveller,
  first: readonly string[],
  lookout: Lookout,
  isAtDoor = false,
): Outlook {
  let best = LOST;
  let searched = 0;
  const route: Stop[] = [];
  const arrivals = new Map<Stop, Traveller[]>();
  function walk(traveller: Traveller, ids: readonly string[], inHand: number): void {
    if (traveller.survival <= best.chance) return;
    if (ids.length === 0) {
      const chance = traveller.survival * chanceBelow(traveller, lookout);
      if (chance > best.chance)
        best = { chance, survival: traveller.survival, route: [...route], inHand };
    }
    for (const id of searched++ < MOST_STOPS_SEARCHED ? ids : ids.slice(0, 1)) {
      const stop = lookout.stops.get(id);
      if (!stop || route.includes(stop)) continue;
      const earlier = arrivals.get(stop) ?? [];
      if (earlier.some((other) => other.outdoes(traveller))) continue;
      earlier.push(traveller);
      arrivals.set(stop, earlier);
      const mayDrink = stop.monster && !(isAtDoor && route.length === 0);
      route.push(stop);
      for (const after of waysThrough(
        stop,
        mayDrink ? traveller.copy().drink() : traveller.copy(),
        lookout,
      )) {
        walk(after, stop.next, traveller.inHand);
      }
      route.pop();
    }
  }
  walk(start, first, start.inHand);
  return best;
}
