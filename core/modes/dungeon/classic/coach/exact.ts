import type { Effort } from '../../../../study/coach';
import type { Move } from '../../../../game/setup';
import { monsterIn } from '../../content/atlas';
import { fightOf } from '../battle/battle';
import { movesOf } from '../battle/blows';
import type { Campaign, Item } from '../../content/campaign';
import { carried, sheetOf, type Stack } from '../hero';
import { kitOf } from '../kit';
import { ATTACK, DEFEND, moveToUse } from '../moves';
import type { Position } from '../position';
import { isCharted } from '../routes';
import { roomAt } from '../rules';
import { effectOf, matchupOf, type Matchup } from './matchup';
import { OddsTable, type Prize, type Supply } from './odds-table';

/** The chance of winning the fight after each move. */
export type Chances = ReadonlyMap<Move, number>;

/** At 24 bytes a cell. */
const MOST_CELLS = 1_200_000;
const MOST_WORK = 5_000_000;
const MOST_PACKS = 512;
/** Reserves are worked out on top of the chances, and a hint must be quick. */
const MOST_CELLS_FOR_HINT_RESERVES = 45_000;

/** The tables for one kind of prize, by pack. */
interface Tables {
  readonly prizeWith: (pack: readonly Stack[]) => Prize;
  readonly solved: Map<string, OddsTable>;
  readonly tooHard: Set<string>;
}

interface Study {
  readonly key: string;
  readonly matchup: Matchup;
  readonly chances: Tables;
  readonly reserves: Tables;
}

function tablesFor(prizeWith: Tables['prizeWith']): Tables {
  return { prizeWith, solved: new Map(), tooHard: new Set() };
}

/** In HP. A bomb saves less health than it does damage, since it takes the place of a blow. */
function worthOf(pack: readonly Stack[]): number {
  return pack.reduce((sum, { item, count }) => {
    const { heals, damage } = effectOf(item);
    return sum + count * (heals + damage / 2);
  }, 0);
}

const ANY_WIN: Prize = { worth: () => 1, precision: 1e-11 };

function healthAndItems(pack: readonly Stack[]): Prize {
  const items = worthOf(pack);
  return { worth: (hp) => hp + items, precision: 0.002 };
}

/** Hints and reviews go through a game in order, so only the latest fight is kept. */
const studies = new WeakMap<Campaign, Study>();

function studyOf({ hero, room }: Position, campaign: Campaign, pack: readonly Stack[]): Study {
  const sheet = sheetOf(hero, campaign);
  const key = JSON.stringify([room, sheet.maxHp, sheet.ap, sheet.dp]);
  const latest = studies.get(campaign);
  // Tables only accumulate within the bounds of one pack: another pack starts afresh.
  if (latest?.key === key) {
    const { solved, tooHard } = latest.chances;
    if (solved.has(keyOf(pack)) || tooHard.has(keyOf(pack))) return latest;
  }
  const matchup = matchupOf(monsterIn(campaign, room), sheet);
  const chances = tablesFor(() => ANY_WIN);
  const reserves = tablesFor(healthAndItems);
  const study: Study = { key, matchup, chances, reserves };
  studies.set(campaign, study);
  return study;
}

function keyOf(pack: readonly Stack[]): string {
  return JSON.stringify(pack.map(({ item, count }) => [item.id, count]));
}

function oneFewer(pack: readonly Stack[], spent: Item): Stack[] {
  return pack
    .map(({ item, count }) => ({ item, count: item === spent ? count - 1 : count }))
    .filter(({ count }) => count > 0);
}

function packsWithin(pack: readonly Stack[]): number {
  return pack.reduce((product, { count }) => product * (count + 1), 1);
}

/** Solves a pack after every pack that it can dwindle to. Gives nothing if that is too much work. */
function solve(matchup: Matchup, tables: Tables, fullPack: Stack[]): OddsTable | undefined {
  const { prizeWith, solved, tooHard } = tables;
  const packs = packsWithin(fullPack);
  const isTooLarge = packs > MOST_PACKS || packs * OddsTable.cellsFor(matchup) > MOST_CELLS;
  if (isTooLarge || tooHard.has(keyOf(fullPack))) return undefined;
  let budget = MOST_WORK;
  function tableFor(pack: readonly Stack[]): OddsTable | undefined {
    const known = solved.get(keyOf(pack));
    if (known) return known;
    const supplies: Supply[] = [];
    for (const { item } of pack) {
      const after = tableFor(oneFewer(pack, item));
      if (!after) return undefined;
      supplies.push({ ...effectOf(item), after });
    }
    const table = new OddsTable(matchup, supplies, prizeWith(pack));
    if (!table.fill(budget)) return undefined;
    budget -= table.work;
    solved.set(keyOf(pack), table);
    return table;
  }
  const table = tableFor(fullPack);
  if (!table) tooHard.add(keyOf(fullPack));
  return table;
}

/** What each move is worth. Only `played` is used in the fight; an item of `pack` may open it. */
function byMove(
  position: Position,
  pack: Stack[],
  played: Stack[],
  tableFor: (pack: Stack[]) => OddsTable | undefined,
): Map<Move, number> | undefined {
  const { hp } = position.hero;
  const { hp: monsterHp, step, guard } = fightOf(position);
  const table = tableFor(played);
  if (!table) return undefined;
  const kept = worthOf(pack) - worthOf(played);
  const worths = new Map([
    [ATTACK, table.ifAttacking(hp, monsterHp, step, guard) + kept],
    [DEFEND, table.ifDefending(hp, monsterHp, step) + kept],
  ]);
  for (const { item } of pack) {
    const rest = oneFewer(played, item);
    const supply = { ...effectOf(item), after: tableFor(rest) ?? table };
    const keptThen = worthOf(oneFewer(pack, item)) - worthOf(rest);
    worths.set(moveToUse(item), table.ifSpending(supply, hp, monsterHp, step) + keptThen);
  }
  return worths;
}

/** Whether the tables know all the rules of this fight. Any other is rehearsed: see `ahead/`. */
export function isSolvable(position: Position, campaign: Campaign): boolean {
  const { flee, lose } = roomAt(position, campaign).fight ?? {};
  const monster = monsterIn(campaign, position.room);
  const isPlain =
    !monster.fury && !monster.quirks && !movesOf(monster).includes('mend') && !flee && !lose;
  return isPlain && kitOf(position.hero, campaign).isPlain && !isCharted(position, campaign);
}

/** With best play and the whole pack. Gives nothing for a fight too large to solve. */
export function exactChances(position: Position, campaign: Campaign): Chances | undefined {
  const pack = carried(position.hero, campaign, 'potion', 'bomb');
  const { matchup, chances } = studyOf(position, campaign, pack);
  return byMove(position, pack, pack, (held) => solve(matchup, chances, held));
}

/**
 * After each move, the most health and items that the hero can expect to end the fight with, in HP.
 * A hint has time to play with only part of a large pack, and counts the rest as kept.
 */
export function expectedReserves(
  position: Position,
  campaign: Campaign,
  effort: Effort,
): ReadonlyMap<Move, number> | undefined {
  const pack: Stack[] = carried(position.hero, campaign, 'potion', 'bomb');
  const { matchup, reserves } = studyOf(position, campaign, pack);
  const mostCells = effort === 'review' ? MOST_CELLS : MOST_CELLS_FOR_HINT_RESERVES;
  let played = pack;
  while (packsWithin(played) * OddsTable.cellsFor(matchup) > mostCells) {
    const largest = played.toSorted((one, other) => one.count - other.count).at(-1);
    if (!largest) return undefined;
    played = oneFewer(played, largest.item);
  }
  return byMove(position, pack, played, (held) => solve(matchup, reserves, held));
}
