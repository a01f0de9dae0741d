import type { Command } from 'commander';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { SourceFile } from '../../../core/content/source';
import { readLog } from '../../../core/modes/raid/log/read';
import { toCsv, toNpy, toSumsText } from '../../../core/modes/raid/log/write';
import { decodeFile } from '../../files/decode';
import { readSource } from '../../files/read';
import { Destination, outOption, resultTo, type Objection } from '../destination';
import { FileError, UsageError } from '../failures';
import { accept } from '../files';
import type { Input, Streams } from '../streams';

interface Flags {
  readonly csv?: true;
  readonly npy?: string;
  readonly out?: string;
}

async function readLogFile(path: string, stdin: Input): Promise<SourceFile> {
  const file =
    path === '-'
      ? decodeFile({ name: 'stdin', bytes: await buffer(stdin) })
      : await readSource(path);
  if ('message' in file) throw new FileError(file);
  return file;
}

const unlessArray: Objection = ({ bytes }) =>
  bytes.toString('latin1', 0, 6) === '\x93NUMPY' ? undefined : 'a file that is no NumPy array';

const unlessSums: Objection = ({ text }) =>
  /^(Turn,Character,)?Attacks, ?Defends,/.test(text) ? undefined : "a file that is no log's sums";

async function readBattle(path: string, { csv, npy, out }: Flags, streams: Streams): Promise<void> {
  if (npy !== undefined && out !== undefined && resolve(npy) === resolve(out)) {
    throw new UsageError('--npy and --out name the same file.');
  }
  const array = npy === undefined ? npy : await Destination.at(npy, unlessArray, streams.stderr);
  const handOver = await resultTo(out, unlessSums, streams);
  const log = await accept(readLog(await readLogFile(path, streams.stdin)), streams.stderr);
  await array?.write(toNpy(log));
  await handOver(csv ? toCsv(log) : toSumsText(log));
}

export function addReadBattle(program: Command, streams: Streams): void {
  program
    .command('read-battle')
    .summary("sum a raid's log by turn and character")
    .description("Prints each character's five sums for each turn of a raid's log.")
    .argument('<log>', 'a battle log; - for stdin')
    .option('--csv', 'print the sums as CSV')
    .option('--npy <file>', 'also write them as a NumPy array, [character][turn][list]')
    .addOption(outOption())
    .option('--verbose', "changes nothing: it is accepted as the original's reader has it")
    .action((path: string, flags: Flags) => readBattle(path, flags, streams));
}
