import { range } from 'es-toolkit';
import { present } from '../../present';
import { helpsIn, type GameId } from '../gifts';
import { helpersIn, kitAgainst } from '../kit';
import type { Hero, Position } from '../position';
import { endsAct, riseAt, stopAt, villainAt, type Road, type Spot, type Stop } from '../road';
import { afterStop, canEnter, rowOf, waysOn } from '../rules';
import { costOf, dangerOf } from '../stakes';
import { ODDS } from './odds';

// An estimate of the chance of getting home, from what the map shows.

/** Each of these is in log-odds of winning a stop. */
const HELP_OF_A_BOON = 0.8;
const HELP_OF_A_COIN = 0.015;
const HARM_OF_WOUNDS = 4;
const HARM_OF_A_RISE = 1.5;
/** For boons still to come. It makes a new quest's chance lie between the coach's wins and a newcomer's. */
const HELP_PER_ROW_AHEAD = 0.33;

/** A raid is made to suit the party that comes to it, and a lock has no foes. */
const RISING_GAMES: readonly GameId[] = ['troll', 'dungeon', 'adventure'];

/** What a halt is taken to be worth in life, where it is not a camp. */
const LIFE_OF_A_HALT = 1;

/** A boon that is still to be chosen, as a share of one that is known to help. */
const HELP_OF_A_DRAFT = 0.35;

function restAt(spot: Spot, road: Road): number {
  const { halt } = stopAt(road, spot);
  if (endsAct(road, spot.row)) return road.terms.interval;
  return halt?.kind === 'camp' ? road.terms.sleep : halt ? LIFE_OF_A_HALT : 0;
}

function chanceWith(help: number, { game, isRound }: Stop, danger: number): number {
  const base = ODDS[game][isRound ? 'round' : 'ordinary'][danger] ?? 0;
  return base / (base + (1 - base) * Math.exp(-help));
}

function helpAt(spot: Spot, hero: Hero, road: Road): number {
  const { game } = stopAt(road, spot);
  return (
    -HARM_OF_A_RISE * (RISING_GAMES.includes(game) ? riseAt(road, spot) : 0) +
    HELP_OF_A_BOON *
      helpersIn(kitAgainst(villainAt(road, spot), hero), game).filter(({ gifts }) =>
        helpsIn(gifts, game),
      ).length
  );
}

/** How often careful play wins this stop, if the hero enters it now. */
export function chanceAt(spot: Spot, position: Position, road: Road): number {
  const { hero } = position;
  const help = helpAt(spot, hero, road) - (HARM_OF_WOUNDS * hero.wounds) / 100;
  return chanceWith(
    help,
    stopAt(road, spot),
    dangerOf(spot, position, road) - Number(hero.isScouting),
  );
}

/** The best way through the rest of the road, by life alone: the hero's kit is taken to grow evenly. */
export function prospectsAtFork(position: Position, road: Road): number {
  const { hero, draft } = position;
  const first = rowOf(position, road);
  if (hero.life === 0 || first === road.rows.length) return Number(hero.life > 0);

  const canSpend = road.rows
    .slice(first)
    .some((stops) => stops.some(({ halt, bid }) => bid ?? halt?.kind === 'merchant'));
  const promised =
    (canSpend ? HELP_OF_A_COIN * hero.gold : 0) + (draft ? HELP_OF_A_DRAFT * HELP_OF_A_BOON : 0);
  const terms = road.rows.map((stops, row) =>
    row < first
      ? []
      : stops.map((stop, place) => {
          const spot = { row, place };
          const help = helpAt(spot, hero, road) + promised + HELP_PER_ROW_AHEAD * (row - first);
          return {
            chance: chanceWith(help, stop, stop.danger),
            cost: costOf(spot, { hero: { ...hero, gold: 0 }, trail: [] }, road),
          };
        }),
  );
  const known = new Map<number, number>();
  const among = (row: number, places: readonly number[], life: number): number =>
    Math.max(
      ...places
        .filter((place) => !stopAt(road, { row, place }).bid)
        .map((place) => at({ row, place }, life)),
    );
  const beyond = (spot: Spot, life: number): number =>
    spot.row === road.rows.length - 1
      ? 1
      : among(
          spot.row + 1,
          stopAt(road, spot).next,
          Math.min(hero.maxLife, life + restAt(spot, road)),
        );
  const worth = (spot: Spot, life: number, chance: number, cost: number): number => {
    const left = life - cost;
    const lost =
      left <= 0
        ? 0
        : stopAt(road, spot).isRound
          ? among(spot.row, range(road.rows[spot.row]?.length ?? 0), left)
          : beyond(spot, left);
    return chance * beyond(spot, life) + (1 - chance) * lost;
  };
  const at = (spot: Spot, life: number): number => {
    const key = 1000 * life + 10 * spot.row + spot.place;
    const { chance, cost } = present(terms[spot.row]?.[spot.place]);
    const value = known.get(key) ?? worth(spot, life, chance, cost);
    known.set(key, value);
    return value;
  };
  const ways = waysOn(position, road).filter((spot) => canEnter(spot, hero, road));
  return Math.max(
    ...ways.map((spot) =>
      worth(spot, hero.life, chanceAt(spot, position, road), costOf(spot, position, road)),
    ),
  );
}

/** For a hero whose stop has ended, with its halt still to come. What a halt holds is not seen yet. */
export function prospectsAfterStop(position: Position, road: Road): number {
  const { hero, trail } = position;
  const last = trail.at(-1);
  const walksOn = last && hero.life > 0 && rowOf(position, road) > last.row;
  const life = Math.min(hero.maxLife, hero.life + (walksOn ? restAt(last, road) : 0));
  return prospectsAtFork({ ...position, hero: { ...hero, life } }, road);
}

export interface Stakes {
  readonly ifWon: number;
  readonly ifLost: number;
}

/** For a hero who has entered the stop. */
export function stakesAt({ row, place }: Spot, position: Position, road: Road): Stakes {
  const after = (isWon: boolean): number =>
    prospectsAfterStop(afterStop(position, { row, place, isWon }, road).position, road);
  return { ifWon: after(true), ifLost: after(false) };
}

export function between({ ifWon, ifLost }: Stakes, chance: number): number {
  return chance * ifWon + (1 - chance) * ifLost;
}
