import type { Command } from 'commander';
import { buffer } from 'node:stream/consumers';
import type { SourceFile } from '../../../core/content/source';
import { KIND_NAMES, kindOf } from '../../../core/modes/raid/files/kinds';
import { readLog } from '../../../core/modes/raid/log/read';
import { toCsv, toNpy, toSumsText } from '../../../core/modes/raid/log/write';
import { decodeFile, readSource } from '../../files/read';
import { FileError } from '../failures';
import { accept, checkDestination, save } from '../files';
import { write, type Input, type Streams } from '../streams';

interface Flags {
  readonly csv?: true;
  readonly npy?: string;
}

async function readLogFile(path: string, stdin: Input): Promise<SourceFile> {
  const file =
    path === '-'
      ? decodeFile({ name: 'stdin', bytes: await buffer(stdin) })
      : await readSource(path);
  if ('message' in file) throw new FileError(file);
  return file;
}

function describeIfRaidFile(file: SourceFile): string | undefined {
  const kind = kindOf(file);
  return kind && KIND_NAMES[kind];
}

async function readBattle(path: string, { csv, npy }: Flags, streams: Streams): Promise<void> {
  const log = await accept(readLog(await readLogFile(path, streams.stdin)), streams.stderr);
  if (npy !== undefined) {
    await checkDestination(npy, describeIfRaidFile);
    await save(npy, toNpy(log));
  }
  await write(streams.stdout, csv ? toCsv(log) : toSumsText(log));
}

export function addReadBattle(program: Command, streams: Streams): void {
  program
    .command('read-battle')
    .summary("sum a raid's log by turn and character")
    .description("Prints each character's five sums for each turn of a raid's log.")
    .argument('<log>', 'a battle log; - for stdin')
    .option('--csv', 'print the sums as CSV')
    .option('--npy <file>', 'also write them as a NumPy array, [character][turn][list]')
    .option('--verbose', "changes nothing: it is accepted as the original's reader has it")
    .action((path: string, flags: Flags) => readBattle(path, flags, streams));
}
