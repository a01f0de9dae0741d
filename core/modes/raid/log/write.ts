import { LISTS, sumsOf, type BattleLog, type Ledger } from './log';

/** The log's JSON a turn at a time: the longest logs are more than one string can hold. */
export function* jsonChunks({ names, turns }: BattleLog): Generator<string> {
  const keys = names.map((name) => JSON.stringify(name));
  const entry = (ledger: Ledger, index: number): string => {
    const lists = LISTS.map((list) => `"${list}":[${ledger[list]?.join(',') ?? 0}]`);
    return `,\n${keys[index] ?? '""'}:{${lists.join(',')}}`;
  };
  yield '{"Turns":[';
  for (const [index, { turn, ledgers }] of turns.entries()) {
    yield `${index > 0 ? ',' : ''}\n{"Turn":${turn}${ledgers.map(entry).join('')}}`;
  }
  yield '\n]}\n';
}

export function toJson(log: BattleLog): string {
  return [...jsonChunks(log)].join('');
}

/** The per-turn sums, in the columns of the original's Python reader. */
export function toSumsText({ names, turns }: BattleLog): string {
  const lines = turns.flatMap(({ turn, ledgers }) => [
    `------------ turn : ${String(turn).padStart(2)}  ---------------`,
    ...names.map((name, index) => {
      const sums = sumsOf(ledgers[index]).map((sum) => ` ${String(sum).padStart(2)},`);
      return `==== ${name.padStart(10)} :${sums.join('')}`;
    }),
  ]);
  return `${[LISTS.join(', '), ...lines].join('\n')}\n`;
}

/** A leading apostrophe keeps a spreadsheet from running a name as a formula. */
function textCell(text: string): string {
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function toCsv({ names, turns }: BattleLog): string {
  const cells = names.map(textCell);
  const rows = turns.flatMap(({ turn, ledgers }) =>
    cells.map((cell, index) => [turn, cell, ...sumsOf(ledgers[index])].join(',')),
  );
  return `${[['Turn', 'Character', ...LISTS].join(','), ...rows].join('\n')}\n`;
}

/** Without the byte order mark, Excel reads UTF-8 as the system's older encoding. */
export function toExcelCsv(log: BattleLog): string {
  return `\uFEFF${toCsv(log)}`;
}

const NPY_MAGIC = '\x93NUMPY\x01\x00';
/** Enough for any shape, and a multiple of 64 as the format asks. */
const NPY_HEADER_SIZE = 128;

/** NumPy's format 1.0: float64 sums as `[character][turn][list]`. */
export function toNpy({ names, turns }: BattleLog): Uint8Array<ArrayBuffer> {
  const shape = `(${names.length}, ${turns.length}, ${LISTS.length})`;
  const size = NPY_HEADER_SIZE - NPY_MAGIC.length - 2;
  const dictionary = `{'descr': '<f8', 'fortran_order': False, 'shape': ${shape}, }`;
  const header = `${NPY_MAGIC}${String.fromCharCode(size, 0)}${dictionary.padEnd(size - 1)}\n`;
  const bytes = new Uint8Array(header.length + names.length * turns.length * LISTS.length * 8);
  bytes.set(Array.from(header, (character) => character.charCodeAt(0)));
  const cells = new DataView(bytes.buffer, header.length);
  let cell = 0;
  for (const index of names.keys()) {
    for (const { ledgers } of turns) {
      for (const sum of sumsOf(ledgers[index])) cells.setFloat64(8 * cell++, sum, true);
    }
  }
  return bytes;
}
