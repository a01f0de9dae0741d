// The long work behind a battle report, which the window does in a worker.
import { mustLoad, type Loaded, type SourceFile } from '../../../content/source';
import type { History } from '../../../game/history';
import { restore } from '../../../game/saves/restore';
import { parseSave } from '../../../game/saves/save';
import { raid } from '../mode';
import type { Options } from '../classic/position';
import { rosterOf } from '../classic/roster';
import type { Scenario } from '../content/scenario';
import { LISTS, sumOf, type BattleLog, type Ledger } from './log';
import { isOrderInDoubt, readLog } from './read';
import { logOf } from './record';
import { toExcelCsv, toJson, toNpy } from './write';

type Played = Pick<History<Options, Scenario>, 'setup' | 'moves' | 'cursor'>;
type Progress = (share: number) => void;

export type BattleSource =
  { readonly game: Played } | { readonly save: string } | { readonly file: SourceFile };

export interface BattleSums {
  readonly log: BattleLog;
  /** A log from a file holds none. */
  readonly startHp?: readonly number[];
  readonly isOrderInDoubt?: boolean;
}

function open(source: BattleSource, progress: Progress): Loaded<BattleSums> {
  if ('file' in source) {
    const loaded = readLog(source.file);
    if (!loaded.ok) return loaded;
    const log = loaded.content;
    return { ...loaded, content: { log, isOrderInDoubt: isOrderInDoubt(source.file, log) } };
  }
  const game = 'game' in source ? source.game : (restore(parseSave(source.save), [raid]) as Played);
  const startHp = rosterOf(game.setup.content).fighters.map((fighter) => fighter.startHp);
  return { ok: true, content: { log: logOf(game, progress), startHp }, warnings: [] };
}

function summed(ledger: Ledger): Ledger {
  const sums = LISTS.map((list) => [list, [sumOf(ledger, list)]] as const);
  return Object.fromEntries(sums.filter(([, [sum]]) => sum !== 0));
}

/** The log with each list cut to its sum, which is all that is shown, and far less to hand over. */
export function sumBattle(source: BattleSource, progress: Progress): Loaded<BattleSums> {
  const opened = open(source, progress);
  if (!opened.ok) return opened;
  const { names, turns } = opened.content.log;
  const log = {
    names,
    turns: turns.map(({ turn, ledgers }) => ({ turn, ledgers: ledgers.map(summed) })),
  };
  return { ...opened, content: { ...opened.content, log } };
}

const WRITERS = { json: toJson, csv: toExcelCsv, npy: toNpy };
export type LogFormat = keyof typeof WRITERS;

export function writeBattle(
  { source, format }: { readonly source: BattleSource; readonly format: LogFormat },
  progress: Progress,
): string | Uint8Array {
  return WRITERS[format](mustLoad(open(source, progress)).log);
}
