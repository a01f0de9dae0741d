import { problemAtOffset } from '../../../content/place';
import { refused, type Loaded, type SourceFile } from '../../../content/source';
import { MAX_SAVE_SIZE } from '../../../game/saves/save';
import { LISTS, type BattleLog, type Ledger, type List } from './log';

// JSON.parse would reorder names such as `7`, merge the original's nameless bosses,
// and reject the names that it wrote without escaping them.

const OPENING = /\s*\{\s*"Turns"\s*:\s*\[/y;
const TURN_KEY = /\s*"Turn"\s*:(?!\s*\{)/y;
const TURN_NUMBER = /\s*(\d{1,9})(?:\.0+)?(?![\w.])/y;
/** Looked for first, as a raw name would run on over it to the next character. */
const NAME_WITHOUT_LISTS = /\s*"[^"\\\n]{0,5000}"\s*:\s*(?=null|NaN|true|false|[-\d["])/y;
const ESCAPED_NAME = /\s*"((?:[^"\\\n]|\\.){0,5000})"\s*:\s*\{/y;
const RAW_NAME = /\s*"([^\n]{0,5000}?)"\s*:\s*\{/y;
const LIST = /\s*"(\w+)"\s*:\s*\[([^\]]*)\]/y;
const NUMBER = /^\s*-?\d{1,15}(\.\d+)?\s*$/;
const LIST_NAMES = new Map<string, List>([
  ...LISTS.map((list) => [list, list] as const),
  ['HealingReceived', 'HealingRecieved'],
]);

class LogFault extends Error {}

class Scanner {
  offset = 0;
  constructor(readonly text: string) {}

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.text);
    if (match) this.offset = pattern.lastIndex;
    return match;
  }

  expected(what: string): never {
    const isCutShort = !this.text.includes('}', this.offset);
    this.take(/\s*/y);
    throw new LogFault(isCutShort ? 'The log is cut short.' : `Expected ${what} here.`);
  }

  /** Reads items up to a closing bracket, allowing a comma after the last. */
  each(closing: RegExp, readItem: () => void): void {
    while (!this.take(closing)) {
      readItem();
      this.take(/\s*,/y);
    }
  }
}

function readTurnNumber(scanner: Scanner): number {
  return Number((scanner.take(TURN_NUMBER) ?? scanner.expected('a whole number for "Turn"'))[1]);
}

function readName(scanner: Scanner): string {
  if (scanner.take(NAME_WITHOUT_LISTS)) scanner.expected("a character's lists");
  const name = (scanner.take(ESCAPED_NAME) ?? scanner.take(RAW_NAME))?.[1];
  if (name === undefined) return scanner.expected('"Turn" or a character');
  let unescaped = name;
  try {
    unescaped = JSON.parse(`"${name}"`) as string;
  } catch {
    // The original wrote it as it stood.
  }
  return unescaped.replace(/\p{Cc}/gu, ' ');
}

function readLedger(scanner: Scanner): Ledger {
  const ledger: Ledger = {};
  scanner.each(/\s*\}/y, () => {
    const [, key = '', items = ''] = scanner.take(LIST) ?? scanner.expected('a list of numbers');
    const list = LIST_NAMES.get(key);
    if (!list) throw new LogFault(`"${key}" is not one of the lists: ${LISTS.join(', ')}.`);
    if (ledger[list]) throw new LogFault(`"${key}" is given twice.`);
    if (items.trim() === '') return;
    const amounts = items.trimEnd().replace(/,$/, '').split(',');
    if (!amounts.every((amount) => NUMBER.test(amount))) {
      throw new LogFault(`"${key}" holds something that is not a number.`);
    }
    ledger[list] = amounts.map(Number);
  });
  return ledger;
}

function readTurns(scanner: Scanner): BattleLog {
  if (!scanner.take(OPENING))
    throw new LogFault('This is not a battle log, which begins {"Turns":[');
  let cast: string[] | undefined;
  const turns: BattleLog['turns'][number][] = [];
  scanner.each(/\s*\]/y, () => {
    if (!scanner.take(/\s*\{/y)) scanner.expected('a turn');
    let turn = turns.length;
    const names: string[] = [];
    const ledgers: Ledger[] = [];
    scanner.each(/\s*\}/y, () => {
      if (scanner.take(TURN_KEY)) turn = readTurnNumber(scanner);
      else {
        names.push(readName(scanner));
        ledgers.push(readLedger(scanner));
      }
    });
    cast ??= names;
    if (names.join('\n') !== cast.join('\n') || names.length !== cast.length) {
      throw new LogFault(`Turn ${turn} does not list the first turn's characters in their order.`);
    }
    turns.push({ turn, ledgers });
  });
  if (!scanner.take(/\s*(?:,\s*)?\}\s*/y)) scanner.expected('the end of the log');
  if (!scanner.take(/,?\s*$/y)) throw new LogFault('There is more text after the end of the log.');
  return { names: cast ?? [], turns };
}

export function isLog({ text }: SourceFile): boolean {
  return /^\s*\{\s*"Turns"/.test(text);
}

/** A program that sorts keys moves "Turn" from the front, and "DamageReceived" before "Defends". */
export function isOrderInDoubt({ text }: SourceFile, { names }: BattleLog): boolean {
  const opening = text.slice(0, 100_000);
  const isTurnMoved = /"Turn"/.test(opening) && !/^[^[]*\[\s*\{\s*"Turn"/.test(opening);
  const areListsSorted = /"DamageReceived"\s*:[^}]{0,5000}"Defends"/.test(opening);
  return names.length > 1 && (isTurnMoved || areListsSorted);
}

const ORDER_IN_DOUBT =
  'The order of the characters is in doubt: this log was written again with its keys sorted or moved, so the bosses may not come first. The sums are not affected.';

export function readLog(source: SourceFile): Loaded<BattleLog> {
  const { name: file, text } = source;
  if (text.length > MAX_SAVE_SIZE) {
    return refused({
      file,
      message: `The log is larger than the limit of ${MAX_SAVE_SIZE / 1e6} MB.`,
    });
  }
  const scanner = new Scanner(text);
  try {
    const content = readTurns(scanner);
    const doubts = isOrderInDoubt(source, content)
      ? [problemAtOffset(source, text.indexOf('['), ORDER_IN_DOUBT)]
      : [];
    return { ok: true, content, warnings: doubts };
  } catch (fault) {
    if (!(fault instanceof LogFault)) throw fault;
    return refused(problemAtOffset(source, scanner.offset, fault.message));
  }
}
