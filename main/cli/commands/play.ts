import { Argument, Option, type Command } from 'commander';
import { omit } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { newGame, setUp, type Game } from '../../../core/game/game';
import { readSaveFile } from '../../../core/game/saves/import';
import { usesSeed, type Mode } from '../../../core/game/mode';
import { openSave, toSave } from '../../../core/game/saves/restore';
import { looksLikeSave, MAX_SEED_LENGTH } from '../../../core/game/saves/save';
import { isFinished } from '../../../core/game/situation';
import { isRefusal } from '../../../core/game/saves/stored';
import { folded, listed } from '../../../core/game/words';
import { findMode, modes } from '../../../core/modes/registry';
import { Destination, type Objection } from '../destination';
import { UsageError } from '../failures';
import { accept, readFiles } from '../files';
import { jsonDisplay } from '../play/json-display';
import { optionFlags, optionsFor } from '../play/options';
import { storyDisplay } from '../play/story-display';
import { Terminal } from '../play/terminal';
import { tilesDisplay } from '../play/tiles-display';
import { freshSeed, seedOption } from '../seed';
import type { Streams } from '../streams';

/** With these come the flags that are made from each game's options. */
interface SetupFlags {
  readonly seed?: string;
  readonly content?: string[];
}

interface Flags extends SetupFlags {
  readonly resume?: string;
  readonly untimed?: true;
  readonly json?: true;
  readonly advice?: true;
  readonly save?: string;
}

const OWN_DISPLAYS = new Map([['2048', tilesDisplay]]);
const IDS = modes.map(({ id }) => id);

function modeCalled(typed: string): Mode {
  const mode = findMode(folded(typed));
  if (!mode) throw new UsageError(`there is no game "${typed}". Choose ${listed(IDS, 'or')}.`);
  return mode;
}

async function loadContent(mode: Mode, paths: string[], { stderr }: Streams): Promise<unknown> {
  if (!mode.format) throw new UsageError(`${mode.id} has no --content.`);
  return accept(mode.format.load(await readFiles(paths)), stderr);
}

/** Only a finished game gives way to a save. */
const unlessFinished: Objection = async ({ text }) => {
  if (!looksLikeSave(text)) return 'a file that is no saved game';
  try {
    return isFinished(await openSave(text, modes))
      ? undefined
      : 'an unfinished game. Go on with it by --resume, or choose another name';
  } catch (error) {
    if (isRefusal(error)) return `a saved game that cannot be read: ${error.message}`;
    throw error;
  }
};

interface Sitting {
  readonly game: Game;
  readonly destination: Destination | undefined;
  readonly restart?: () => Game;
}

async function begin(
  mode: Mode,
  flags: SetupFlags,
  path: string | undefined,
  streams: Streams,
): Promise<Sitting> {
  const { seed: typedSeed, content: paths, ...others } = flags;
  const options = optionsFor(mode, others);
  const content = paths && (await loadContent(mode, paths, streams));
  const destination =
    path === undefined ? path : await Destination.at(path, unlessFinished, streams.stderr);
  const seed = typedSeed ?? (usesSeed(mode, options) ? await freshSeed(streams.stderr) : '');
  const deal = (from: string): Game => {
    const identity = { id: randomUUID(), at: Date.now() };
    return newGame(mode, setUp(mode, from, options, content), identity, typedSeed !== undefined);
  };
  let restarts = 0;
  // A restart deals a new game, and all of them still follow from one seed, which a save must be able to hold.
  const restart = (): Game =>
    deal(`${seed}+${++restarts}`.slice(destination ? -MAX_SEED_LENGTH : 0));
  return { game: deal(seed), destination, restart };
}

/** It cannot be restarted, as the new game would take its file. */
async function resume(
  from: string,
  to: string,
  mode: Mode | undefined,
  { stderr }: Streams,
): Promise<Sitting> {
  const [file = { name: from, text: '' }] = await readFiles([from]);
  const game = await accept(await readSaveFile(file, modes), stderr);
  if (mode && mode !== game.mode) {
    throw new UsageError(`${from} is a game of ${game.mode.id}, and not of ${mode.id}.`);
  }
  const objection: Objection = (occupant) =>
    occupant.text === file.text || resolve(from) === resolve(to)
      ? undefined
      : unlessFinished(occupant);
  return { game, destination: await Destination.at(to, objection, stderr) };
}

function sitDown(typedGame: string | undefined, flags: Flags, streams: Streams): Promise<Sitting> {
  const { resume: from, save: to } = flags;
  const setupFlags = omit(flags, ['resume', 'save', 'untimed', 'json', 'advice']);
  const mode = typedGame === undefined ? undefined : modeCalled(typedGame);
  if (from === undefined) {
    if (mode) return begin(mode, setupFlags, to, streams);
    throw new UsageError(`name a game (${listed(IDS, 'or')}), or a file to --resume.`);
  }
  const [stray] = Object.keys(setupFlags);
  if (stray) throw new UsageError(`--${stray} is for a new game, and does not go with --resume.`);
  return resume(from, to ?? from, mode, streams);
}

async function play(typedGame: string | undefined, flags: Flags, streams: Streams): Promise<void> {
  const { untimed, json, advice } = flags;
  if (advice && !json) throw new UsageError('--advice goes with --json.');
  const { game, destination, restart } = await sitDown(typedGame, flags, streams);
  const display = json ? jsonDisplay : (OWN_DISPLAYS.get(game.mode.id) ?? storyDisplay);
  await new Terminal(game, display(streams.stdin, streams.stdout), {
    isTimed: !untimed,
    isCoached: advice,
    restart,
    keep: destination && ((played) => destination.write(JSON.stringify(toSave(played)))),
  }).play();
}

export function addPlay(program: Command, streams: Streams): void {
  const content = new Option('--content <file...>', "your own dungeon, world, or raid's files");
  const command = program
    .command('play')
    .summary('play a game in the terminal')
    .description('Plays in the terminal, one line a move. Any game also takes undo, redo and quit.')
    .addArgument(new Argument('[game]', listed(IDS, 'or')))
    .addOption(seedOption())
    .addOption(content.conflicts(['scenario', 'size', 'descent', 'expedition']));
  for (const flag of optionFlags(modes)) command.addOption(flag);
  command
    .option('--untimed', 'let quick-time events wait')
    .option(
      '--json',
      'for scripts: print a line of JSON for each position, and read one move a line',
    )
    .option('--advice', "with --json, add the coach's best move and its figure")
    .option('--save <file>', 'write the game as a .emberhall file when play stops')
    .option('--resume <file>', 'go on with a saved game, and write it back when play stops')
    .action((game: string | undefined, flags: Flags) => play(game, flags, streams));
}
