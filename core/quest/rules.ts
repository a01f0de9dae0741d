import { clamp } from 'es-toolkit';
import { apply, openChart, stepChart, tell } from '../game/chart';
import type { Move } from '../game/setup';
import { outcomeOf } from '../game/situation';
import { GAMES_OF_CHANCE } from './gifts';
import { asReceived, canAfford, settingAt, type Offered } from './halts';
import { helpersIn } from './kit';
import type { Gain, Happening, Hero, Position, QuestSetup, Result, Visit } from './position';
import { isSetPiece, ROWS, stopAt, type Road, type Spot, type Stop } from './road';
import { STOP_GAMES } from './stops/games';
import { setupAt, situationOf } from './stops/visit';
import { termsOf, type Tier } from './tiers';

export const REST_BETWEEN_ACTS = 2;

/** The row that the hero has come to. A set piece is left behind only by winning it. */
export function rowOf({ trail }: Pick<Position, 'trail'>): number {
  const last = trail.at(-1);
  return last ? last.row + Number(last.isWon || !isSetPiece(last.row)) : 0;
}

export function isAtRoadsEnd(position: Position): boolean {
  return rowOf(position) === ROWS;
}

export function waysOn(position: Pick<Position, 'trail'>, road: Road): Spot[] {
  const row = rowOf(position);
  const last = position.trail.at(-1);
  const all = (road.rows[row] ?? []).map((_, place) => place);
  return (last && last.row < row ? stopAt(road, last).next : all).map((place) => ({ row, place }));
}

export function costOf({ danger }: Stop, tier: Tier): number {
  return danger + termsOf(tier).extraCost;
}

/**
 * A sure stop costs life even when it is won: half its danger, and 1 less for every three helpers.
 * It never takes the last of it.
 */
export function wearOf({ game, danger }: Stop, hero: Hero): number {
  if (GAMES_OF_CHANCE.includes(game)) return 0;
  return clamp(Math.ceil(danger / 2) - Math.floor(helpersIn(hero, game) / 3), 0, hero.life - 1);
}

export function prizeOf(stop: Stop, hero: Hero): Gain {
  const wear = wearOf(stop, hero);
  return asReceived({ ...stop.prize, ...(wear > 0 && { life: -wear }) }, hero);
}

function withGain(hero: Hero, gain: Gain): Hero {
  const { life = 0, gold = 0, kindness = 0, scouting = false, boon, companion } = gain;
  const maxLife = hero.maxLife + (gain.maxLife ?? 0);
  return {
    life: Math.max(0, Math.min(maxLife, hero.life + life)),
    maxLife,
    gold: hero.gold + gold,
    kindness: hero.kindness + kindness,
    boons: boon ? [...hero.boons, boon] : hero.boons,
    companions: companion ? [...hero.companions, companion] : hero.companions,
    isScouting: hero.isScouting || scouting,
  };
}

function receive(position: Position, gain: Gain): Result {
  const hero = withGain(position.hero, gain);
  return { position: { ...position, hero }, happened: [{ type: 'changed', gain, hero }] };
}

function inside(
  { game, entry }: Pick<Visit, 'game' | 'entry'>,
  happened: readonly unknown[],
): Happening[] {
  return happened.map((happening) => ({ type: 'inside', game, entry, happening }));
}

export function entering({ trail }: Position, spot: Spot, road: Road): Happening {
  const { game } = stopAt(road, spot);
  const isFirstOfKind = trail.every((earlier) => stopAt(road, earlier).game !== game);
  return { type: 'entered', spot, isFirstOfKind };
}

export function enter(before: Position, spot: Spot, setup: QuestSetup): Result {
  const { hero, trail } = before;
  const { boons, companions, isScouting } = hero;
  const { game } = stopAt(setup.content, spot);
  const attempt = trail.filter(({ row }) => row === spot.row).length;
  const entry = { ...spot, attempt, boons, companions, isScouting };
  const { position, happened } = openChart(STOP_GAMES[game].rules, setupAt(entry, setup));
  return {
    position: {
      ...before,
      hero: { ...hero, isScouting: false },
      visit: { entry, game, position, moves: 0 },
    },
    happened: [entering(before, spot, setup.content), ...inside({ game, entry }, happened)],
  };
}

/** Gives nothing if the stop's own chart does not take the move. */
export function playInside(before: Position, move: Move, setup: QuestSetup): Result | undefined {
  const { visit } = before;
  const game = visit && situationOf(visit, setup);
  const step = game && stepChart(game.rules, game.setup, game.position, move);
  if (!step) return undefined;
  return {
    position: { ...before, visit: { ...visit, position: step.position, moves: visit.moves + 1 } },
    happened: inside(visit, step.happened),
  };
}

export function isStopOver({ visit }: Position, setup: QuestSetup): boolean {
  return visit !== undefined && outcomeOf(situationOf(visit, setup)) !== undefined;
}

/** The position once a stop has ended this way: with its prize, or with its danger paid. */
export function afterStop(before: Position, spot: Spot, isWon: boolean, setup: QuestSetup): Result {
  const stop = stopAt(setup.content, spot);
  const trail = [...before.trail, { row: spot.row, place: spot.place, isWon }];
  const gain = isWon ? prizeOf(stop, before.hero) : { life: -costOf(stop, setup.options.tier) };
  const { position, happened } = receive({ ...before, trail }, gain);
  return { position, happened: [{ type: 'stopEnded', spot, isWon }, ...happened] };
}

export function settle(position: Position, setup: QuestSetup): Result {
  const { visit } = position;
  if (!visit) return { position, happened: [] };
  const isWon = outcomeOf(situationOf(visit, setup))?.kind === 'won';
  return afterStop(position, visit.entry, isWon, setup);
}

export function leaveStop({ phase, hero, trail }: Position): Result {
  const position = { phase, hero, trail };
  const last = trail.at(-1);
  if (!last || !isSetPiece(last.row) || hero.life === 0) return { position, happened: [] };
  if (!last.isWon) return { position, happened: [{ type: 'thrownOut' }] };
  const step: Result = { position, happened: [{ type: 'rivalFell', row: last.row }] };
  if (isAtRoadsEnd(position)) return step;
  const life = Math.min(REST_BETWEEN_ACTS, hero.maxLife - hero.life);
  const rested = apply(step, receive(position, { life }));
  return tell(rested, { type: 'actBegan', row: last.row + 1 });
}

export function hasHalt({ trail }: Position, road: Road): boolean {
  const last = trail.at(-1);
  return last !== undefined && stopAt(road, last).halt !== undefined;
}

export function choiceAt(
  position: Position,
  index: number,
  setup: QuestSetup,
): Offered | undefined {
  const choice = settingAt(position, setup).choices[index];
  return choice && canAfford(choice, position.hero) ? choice : undefined;
}

export function choose(before: Position, { told, change, fate }: Offered): Result {
  const step: Result = { position: before, happened: [{ type: 'told', text: told }] };
  return apply(step, receive({ ...before, ...(fate && { fate }) }, change));
}

export function isConsistent(position: Position, setup: QuestSetup): boolean {
  const { phase, hero, trail, visit, fate } = position;
  const { content } = setup;
  const isOnRoad = (spot: Spot, index: number): boolean =>
    waysOn({ trail: trail.slice(0, index) }, content).some(
      ({ row, place }) => row === spot.row && place === spot.place,
    );
  if (!trail.every(isOnRoad) || hero.life > hero.maxLife) return false;
  if ((phase === 'stop' || phase === 'aftermath') !== (visit !== undefined)) return false;
  if (['home', 'stayed', 'frozen'].includes(phase) !== (fate !== undefined)) return false;
  if (phase === 'halt') return hasHalt(position, content);
  if (phase === 'fork' || phase === 'parlour')
    return isAtRoadsEnd(position) === (phase === 'parlour');
  if (!visit) return true;
  const isOver = phase === 'aftermath';
  if (!isOnRoad(visit.entry, trail.length - Number(isOver))) return false;
  if (stopAt(content, visit.entry).game !== visit.game) return false;
  const game = situationOf(visit, setup);
  return (
    game.rules.isConsistent(game.position, game.setup) && isStopOver(position, setup) === isOver
  );
}
