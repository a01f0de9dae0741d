import type { Move } from '../../../game/mode';
import { monsterIn } from '../atlas';
import { fightOf } from '../battle';
import type { Campaign, Item } from '../campaign';
import { ATTACK, DEFEND, moveToUse } from '../commands';
import { carried, sheetOf, type Stack } from '../hero';
import type { Position } from '../position';
import { matchupOf, type Matchup } from './matchup';
import { OddsTable, type Supply } from './odds-table';

/** The chance of winning the fight after each move. */
export type Chances = ReadonlyMap<Move, number>;

/** At 24 bytes a cell. */
const MOST_CELLS = 1_200_000;
const MOST_WORK = 5_000_000;
const MOST_PACKS = 512;

interface Study {
  readonly key: string;
  readonly matchup: Matchup;
  readonly tables: Map<string, OddsTable>;
  readonly tooHard: Set<string>;
}

/** Hints and reviews go through a game in order, so only the latest fight is kept. */
const studies = new WeakMap<Campaign, Study>();

function studyOf({ hero, room }: Position, campaign: Campaign, pack: readonly Stack[]): Study {
  const sheet = sheetOf(hero, campaign);
  const key = JSON.stringify([room, sheet.maxHp, sheet.ap, sheet.dp]);
  const latest = studies.get(campaign);
  // Tables only accumulate within the bounds of one pack: another pack starts afresh.
  if (latest?.key === key && (latest.tables.has(keyOf(pack)) || latest.tooHard.has(keyOf(pack)))) {
    return latest;
  }
  const matchup = matchupOf(monsterIn(campaign, room), sheet);
  const study: Study = { key, matchup, tables: new Map(), tooHard: new Set() };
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

/** Solves a pack after every pack that it can dwindle to. Gives nothing if that is too much work. */
function solve({ matchup, tables, tooHard }: Study, fullPack: Stack[]): OddsTable | undefined {
  const packs = fullPack.reduce((product, { count }) => product * (count + 1), 1);
  const isTooLarge = packs > MOST_PACKS || packs * OddsTable.cellsFor(matchup) > MOST_CELLS;
  if (isTooLarge || tooHard.has(keyOf(fullPack))) return undefined;
  let budget = MOST_WORK;
  function tableFor(pack: readonly Stack[]): OddsTable | undefined {
    const known = tables.get(keyOf(pack));
    if (known) return known;
    const supplies: Supply[] = [];
    for (const { item } of pack) {
      const after = tableFor(oneFewer(pack, item));
      if (!after) return undefined;
      const heals = item.kind === 'potion' ? item.hp : 0;
      supplies.push({ heals, damage: item.kind === 'bomb' ? item.damage : 0, after });
    }
    const table = new OddsTable(matchup, supplies);
    if (!table.fill(budget)) return undefined;
    budget -= table.work;
    tables.set(keyOf(pack), table);
    return table;
  }
  const table = tableFor(fullPack);
  if (!table) tooHard.add(keyOf(fullPack));
  return table;
}

/** With best play and the whole pack. Gives nothing for a fight too large to solve. */
export function exactChances(position: Position, campaign: Campaign): Chances | undefined {
  const { hero } = position;
  const pack = carried(hero, campaign, 'potion', 'bomb');
  const table = solve(studyOf(position, campaign, pack), pack);
  if (!table) return undefined;
  const { hp, step, guard } = fightOf(position);
  const chances = new Map([
    [ATTACK, table.ifAttacking(hero.hp, hp, step, guard)],
    [DEFEND, table.ifDefending(hero.hp, hp, step)],
  ]);
  table.supplies.forEach((supply, index) => {
    const item = pack[index]?.item;
    if (item) chances.set(moveToUse(item), table.ifSpending(supply, hero.hp, hp, step));
  });
  return chances;
}
