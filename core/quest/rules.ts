import { clamp, compact, omit, range } from 'es-toolkit';
import { apply, openChart, stepChart, tell } from '../game/chart';
import type { Move } from '../game/setup';
import { outcomeOf } from '../game/situation';
import { settingAt, whyShut, type Offered } from './halts';
import { giftsOf, kitAgainst } from './kit';
import type {
  Entry,
  Gain,
  Happening,
  Hero,
  Position,
  QuestSetup,
  Result,
  TrailStep,
  Visit,
} from './position';
import { actAt, endsAct, stopAt, villainAt, type Halt, type Road, type Spot } from './road';
import { costOf, dangerOf, draftFor, lifeFrom, prizeOf, woundsAfter } from './stakes';
import { STOP_GAMES } from './stops/games';
import { setupAt, situationOf } from './stops/visit';

function isLeftBehind(step: TrailStep, road: Road): boolean {
  return step.isWon || !stopAt(road, step).isRound;
}

/** The row that the hero has come to. */
export function rowOf({ trail }: Pick<Position, 'trail'>, road: Road): number {
  const last = trail.at(-1);
  return last ? last.row + Number(isLeftBehind(last, road)) : 0;
}

export function isAtRoadsEnd(position: Position, road: Road): boolean {
  return rowOf(position, road) === road.rows.length;
}

/** With any bid that the hero cannot afford. */
export function waysOn(position: Pick<Position, 'trail'>, road: Road): Spot[] {
  const row = rowOf(position, road);
  const last = position.trail.at(-1);
  const places =
    last && last.row < row ? stopAt(road, last).next : range(road.rows[row]?.length ?? 0);
  return places.map((place) => ({ row, place }));
}

export function canEnter(spot: Spot, { gold }: Hero, road: Road): boolean {
  return (stopAt(road, spot).bid ?? 0) <= gold;
}

function withGain(hero: Hero, gain: Gain): Hero {
  const {
    life = 0,
    gold = 0,
    kindness = 0,
    scouting = false,
    sleeps,
    boon,
    companion,
    mark,
  } = gain;
  const maxLife = hero.maxLife + (gain.maxLife ?? 0);
  return {
    life: clamp(hero.life + life, 0, maxLife),
    maxLife,
    gold: hero.gold + gold,
    kindness: hero.kindness + kindness,
    isScouting: hero.isScouting || scouting,
    boons: compact([...hero.boons, boon]),
    companions: compact([...hero.companions, companion]),
    marks: compact([...hero.marks, mark]),
    wounds: sleeps ? 0 : hero.wounds,
  };
}

function receive(position: Position, gain: Gain): Result {
  const hero = withGain(position.hero, gain);
  const had = { ...gain, life: lifeFrom(gain, position.hero) };
  return { position: { ...position, hero }, happened: [{ type: 'changed', gain: had, hero }] };
}

function inside(
  { game, entry }: Pick<Visit, 'game' | 'entry'>,
  happened: readonly unknown[],
): Happening[] {
  return happened.map((happening) => ({ type: 'inside', game, entry, happening }));
}

export function entryAt(spot: Spot, position: Position, road: Road): Entry {
  const { hero, trail } = position;
  const { boons, companions, marks } = kitAgainst(villainAt(road, spot), hero);
  return {
    row: spot.row,
    place: spot.place,
    attempt: trail.filter(({ row }) => row === spot.row).length,
    danger: dangerOf(spot, position, road) - Number(hero.isScouting),
    boons: [...boons],
    companions: [...companions],
    marks: [...marks],
    wounds: hero.wounds,
  };
}

/** How many stops of this one's game have been played before. */
function earlierOf(spot: Spot, { trail }: Position, road: Road): number {
  return trail.filter((step) => stopAt(road, step).game === stopAt(road, spot).game).length;
}

export function enter(before: Position, spot: Spot, setup: QuestSetup): Result {
  const { content } = setup;
  const { game, bid = 0 } = stopAt(content, spot);
  const entry = entryAt(spot, before, content);
  const { position, happened } = openChart(STOP_GAMES[game].rules, setupAt(entry, setup));
  const hero = { ...before.hero, gold: before.hero.gold - bid, isScouting: false };
  return {
    position: { ...before, hero, visit: { entry, game, position, moves: 0 } },
    happened: [
      { type: 'entered', entry, earlier: earlierOf(spot, before, content) },
      ...inside({ game, entry }, happened),
    ],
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
export function afterStop(before: Position, step: TrailStep, road: Road): Result {
  const { isWon, isFine, harm = 0 } = step;
  const gain = isWon
    ? prizeOf(step, before.hero, road, isFine)
    : { life: -costOf(step, before, road) };
  const hero = { ...before.hero, wounds: isWon ? woundsAfter(step, harm, before.hero, road) : 0 };
  const draft = isWon ? draftFor(step, hero, road, isFine) : [];
  return receive(
    { ...before, hero, trail: [...before.trail, step], ...(draft.length > 0 && { draft }) },
    gain,
  );
}

export function settle(position: Position, setup: QuestSetup): Result {
  const { visit } = position;
  if (!visit) return { position, happened: [] };
  const game = situationOf(visit, setup);
  const { kind, title: verdict = '' } = outcomeOf(game) ?? {};
  const { row, place } = visit.entry;
  const { harm, isFine } = STOP_GAMES[visit.game].appraise(
    game.position,
    game.setup,
    giftsOf(visit.entry),
  );
  const step =
    kind === 'won'
      ? { row, place, isWon: true, isFine, harm: Math.round(100 * clamp(harm, 0, 1)) }
      : { row, place, isWon: false };
  const ended: Happening = {
    type: 'stopEnded',
    step,
    verdict,
    earlier: earlierOf(step, position, setup.content),
  };
  return apply<Position, Happening>(
    { position, happened: [ended] },
    afterStop(position, step, setup.content),
  );
}

/** The act that the last stop has brought to its end, if it has. */
function actWon({ trail }: Position, road: Road): number | undefined {
  const last = trail.at(-1);
  return last?.isWon && endsAct(road, last.row) ? actAt(road, last.row) : undefined;
}

export function leaveStop(before: Position, road: Road): Result {
  const act = actWon(before, road);
  return {
    position: omit(before, ['visit']),
    happened: act === undefined ? [] : [{ type: 'villainFell', act }],
  };
}

/** After a villain the hero rests, and the next act begins. */
export function walkOn(position: Position, road: Road): Result {
  const act = actWon(position, road);
  if (act === undefined || isAtRoadsEnd(position, road)) return { position, happened: [] };
  const { life, maxLife } = position.hero;
  return tell(receive(position, { life: Math.min(road.terms.interval, maxLife - life) }), {
    type: 'actBegan',
    act: act + 1,
  });
}

export function haltAt({ trail }: Position, road: Road): Halt | undefined {
  const last = trail.at(-1);
  return last && isLeftBehind(last, road) ? stopAt(road, last).halt : undefined;
}

export function choiceAt(
  position: Position,
  index: number,
  setup: QuestSetup,
): Offered | undefined {
  const choice = settingAt(position, setup).choices[index];
  return choice && !whyShut(choice, position.hero) ? choice : undefined;
}

export function choose(before: Position, { told, change, fate }: Offered): Result {
  const position = { ...omit(before, ['draft']), ...(fate && { fate }) };
  return apply<Position, Happening>(
    { position, happened: [{ type: 'told', text: told }] },
    receive(position, change),
  );
}

export function isConsistent(position: Position, setup: QuestSetup): boolean {
  const { phase, hero, trail, visit, draft, fate } = position;
  const { content } = setup;
  const isOnRoad = (spot: Spot, index: number): boolean =>
    waysOn({ trail: trail.slice(0, index) }, content).some(
      ({ row, place }) => row === spot.row && place === spot.place,
    );

  if (!trail.every(isOnRoad) || hero.life > hero.maxLife) return false;
  if ((phase === 'stop' || phase === 'aftermath') !== (visit !== undefined)) return false;
  if (['home', 'stayed', 'frozen'].includes(phase) !== (fate !== undefined)) return false;
  if (phase !== 'aftermath' && (phase === 'draft') !== (draft !== undefined)) return false;
  if (phase === 'halt') return haltAt(position, content) !== undefined;
  if (phase === 'fork' || phase === 'parlour')
    return isAtRoadsEnd(position, content) === (phase === 'parlour');
  if (!visit) return true;

  const isOver = phase === 'aftermath';
  if (!isOnRoad(visit.entry, trail.length - Number(isOver))) return false;
  if (stopAt(content, visit.entry).game !== visit.game) return false;
  const game = situationOf(visit, setup);
  return (
    game.rules.isConsistent(game.position, game.setup) && isStopOver(position, setup) === isOver
  );
}
