// An estimate of the chance of getting home, from what the map shows.
import { GAME_IDS, type GameId } from '../gifts';
import type { Hero, Position, QuestSetup } from '../position';
import { isSetPiece, ROWS, stopAt, type Halt, type Spot, type Stop } from '../road';
import { afterStop, costOf, REST_BETWEEN_ACTS, rowOf, waysOn, wearOf } from '../rules';
import { termsOf } from '../tiers';
import { helpersIn, strengthOfGifts } from '../kit';
import { ODDS } from './odds';

/** Each of these is in log-odds of winning a stop. */
const HELP_OF_A_BOON = 1.1;
const HELP_OF_A_COIN = 0.02;
const HELP_PER_ROW_AHEAD = 0.2;
/** What a halt is taken to be worth in life, where it is not a camp. */
const LIFE_OF_A_HALT = 1;
/** The last place where gold can buy anything but a stove. */
const LAST_MERCHANT_ROW = ROWS - 2;

/** Only a set piece has no halt. */
function restAt(halt: Halt | undefined, { options }: QuestSetup): number {
  if (!halt) return REST_BETWEEN_ACTS;
  return halt.kind === 'camp' ? termsOf(options.tier).rest : LIFE_OF_A_HALT;
}

function chanceWith(help: number, game: GameId, danger: number, row: number): number {
  const base = ODDS[game][isSetPiece(row) ? 'setPiece' : 'ordinary'][danger] ?? 0;
  return base / (base + (1 - base) * Math.exp(-help * strengthOfGifts(row)));
}

/** How often good play wins this stop, if the hero enters it now. */
export function chanceAt(spot: Spot, hero: Hero, { content }: QuestSetup): number {
  const { game, danger } = stopAt(content, spot);
  const help = HELP_OF_A_BOON * helpersIn(hero, game);
  return chanceWith(help, game, danger - Number(hero.isScouting), spot.row);
}

/** The best way through the rest of the road, by life alone: the hero's kit is taken to grow evenly. */
function bestOf(ways: readonly Spot[], hero: Hero, setup: QuestSetup): number {
  const { content, options } = setup;
  const firstRow = ways[0]?.row ?? ROWS;
  const purse = firstRow <= LAST_MERCHANT_ROW ? HELP_OF_A_COIN * hero.gold : 0;
  const helps = new Map(GAME_IDS.map((game) => [game, HELP_OF_A_BOON * helpersIn(hero, game)]));
  const known = new Map<number, number>();

  const beyond = ({ halt, next }: Stop, row: number, life: number): number => {
    if (life <= 0 || row === ROWS - 1) return Number(life > 0);
    const rested = Math.min(hero.maxLife, life + restAt(halt, setup));
    return Math.max(...next.map((place) => at({ row: row + 1, place }, rested)));
  };
  const worth = (spot: Spot, life: number, chance: number): number => {
    const stop = stopAt(content, spot);
    const { row } = spot;
    const left = life - costOf(stop, options.tier);
    const again = (): number =>
      left > 0 ? Math.max(at({ row, place: 0 }, left), at({ row, place: 1 }, left)) : 0;
    const lost = isSetPiece(row) ? again() : beyond(stop, row, left);
    return chance * beyond(stop, row, life - wearOf(stop, { ...hero, life })) + (1 - chance) * lost;
  };
  const at = (spot: Spot, life: number): number => {
    const key = 1000 * life + 10 * spot.row + spot.place;
    const { game, danger } = stopAt(content, spot);
    const growth = spot.row > firstRow ? purse + HELP_PER_ROW_AHEAD * (spot.row - firstRow) : 0;
    const value =
      known.get(key) ??
      worth(spot, life, chanceWith((helps.get(game) ?? 0) + growth, game, danger, spot.row));
    known.set(key, value);
    return value;
  };
  return Math.max(...ways.map((spot) => worth(spot, hero.life, chanceAt(spot, hero, setup))));
}

/** For a hero at a fork, or about to be. */
export function prospectsAtFork(position: Position, setup: QuestSetup): number {
  if (position.hero.life === 0) return 0;
  if (rowOf(position) === ROWS) return 1;
  return bestOf(waysOn(position, setup.content), position.hero, setup);
}

/** For a hero whose stop has ended, with its halt still to come. What a halt holds is not seen yet. */
export function prospectsAfterStop(position: Position, setup: QuestSetup): number {
  const { hero, trail } = position;
  const last = trail.at(-1);
  const walksOn = last && hero.life > 0 && rowOf(position) > last.row;
  const rest = walksOn ? restAt(stopAt(setup.content, last).halt, setup) : 0;
  const life = Math.min(hero.maxLife, hero.life + rest);
  return prospectsAtFork({ ...position, hero: { ...hero, life } }, setup);
}

export interface Stakes {
  readonly ifWon: number;
  readonly ifLost: number;
}

export function stakesAt(spot: Spot, position: Position, setup: QuestSetup): Stakes {
  const entered = { ...position, hero: { ...position.hero, isScouting: false } };
  const after = (isWon: boolean): number =>
    prospectsAfterStop(afterStop(entered, spot, isWon, setup).position, setup);
  const ifLost = after(false);
  // Wear can cost as much as a small defeat, but a stop is never worth throwing away.
  return { ifWon: Math.max(after(true), ifLost + Number.EPSILON), ifLost };
}

export function between({ ifWon, ifLost }: Stakes, chance: number): number {
  return chance * ifWon + (1 - chance) * ifLost;
}
