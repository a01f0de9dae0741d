import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { didYouMean } from '../../core/content/nearest';
import { description, name, version } from '../../package.json';
import { addAnalyse } from './commands/analyse';
import { addCheck } from './commands/check';
import { addGenerate } from './commands/generate';
import { addNew } from './commands/new';
import { addPlay } from './commands/play';
import { addPublish } from './commands/publish';
import { addRaid } from './commands/raid';
import { addReadBattle } from './commands/read-battle';
import { addReview } from './commands/review';
import { ClosedPipe, EXIT, FileError, UsageError } from './failures';
import { print, write, type Streams } from './streams';
import { isRuntimeSwitch, looksLikeSubcommand, SUBCOMMANDS } from './words';

/** Starts the window with these arguments, and gives its exit status. */
export type OpenApp = (args: string[]) => Promise<number>;

const EPILOGUE = `
With no command, the app opens: on a save, a dungeon, a world or a raid's files, if given.

Examples:
  emberhall play dungeon --name Wren
  emberhall raid party.txt boss.txt boss-script.txt
  emberhall read-battle battlelog.txt --npy battle.npy

Exit status: 0 done, whoever won; 1 bad file; 2 wrong usage.`;

function checkFilesToOpen(files: readonly string[]): void {
  const [first] = files;
  if (first !== undefined && looksLikeSubcommand(first)) {
    throw new UsageError(
      `there is no command or file "${first}".${didYouMean(first, SUBCOMMANDS)}`,
    );
  }
  const message = 'There is no such file or folder.';
  const missing = files.filter((file) => !existsSync(file));
  if (missing.length > 0) throw new FileError(...missing.map((file) => ({ file, message })));
}

async function dispatch(words: string[], streams: Streams, openApp: OpenApp): Promise<number> {
  let status: number = EXIT.done;
  const said = { stdout: '', stderr: '' };
  const program = new Command(name)
    .description(description)
    .version(version)
    .usage('[file...] | <command> [options]')
    .argument('[file...]')
    .option('--user-data-dir <folder>', 'where the app keeps saves, scores and settings')
    .enablePositionalOptions()
    .helpCommand(true)
    .addHelpText('after', EPILOGUE)
    .showHelpAfterError('Add --help for usage.')
    .configureOutput({
      writeOut: (text) => (said.stdout += text),
      writeErr: (text) => (said.stderr += text),
    })
    .exitOverride()
    .action(async (files: string[], { userDataDir }: { userDataDir?: string }) => {
      checkFilesToOpen(files);
      const folder = userDataDir === undefined ? [] : [`--user-data-dir=${userDataDir}`];
      status = await openApp([...words.filter(isRuntimeSwitch), ...folder, ...files]);
    });
  for (const add of [
    addPlay,
    addRaid,
    addReadBattle,
    addNew,
    addCheck,
    addGenerate,
    addAnalyse,
    addReview,
    addPublish,
  ]) {
    add(program, streams);
  }
  try {
    await program.parseAsync(
      words.filter((word) => !isRuntimeSwitch(word)),
      { from: 'user' },
    );
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    await write(streams.stdout, said.stdout);
    await write(streams.stderr, said.stderr);
    return error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage;
  }
}

/** Runs the command line, and gives its exit status once all its output has been written. */
export async function run(words: string[], streams: Streams, openApp: OpenApp): Promise<number> {
  // Each failure reaches its reader or writer; unheard, the stream would crash the process too.
  const { stdin, stdout, stderr } = streams;
  for (const stream of [stdin, stdout, stderr]) stream.on('error', () => undefined);
  const complain = (...lines: string[]): Promise<void> =>
    print(stderr, ...lines).catch(() => undefined);
  try {
    return await dispatch(words, streams, openApp);
  } catch (error) {
    if (error instanceof ClosedPipe) return EXIT.done;
    if (error instanceof FileError) return complain(error.message).then(() => EXIT.badFile);
    if (!(error instanceof UsageError)) throw error;
    return complain(`error: ${error.message}`, 'Add --help for usage.').then(() => EXIT.wrongUsage);
  }
}
