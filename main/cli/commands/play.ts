import { Argument, Option, type Command } from 'commander';
import { randomUUID } from 'node:crypto';
import type { SourceFile } from '../../../core/content/source';
import { newGame, setUp, type Game } from '../../../core/game/game';
import { usesSeed, type Mode } from '../../../core/game/mode';
import { toSave } from '../../../core/game/restore';
import { looksLikeSave, MAX_SEED_LENGTH } from '../../../core/game/save';
import { folded, listed } from '../../../core/game/words';
import { findMode, modes } from '../../../core/modes/registry';
import { UsageError } from '../failures';
import { accept, checkDestination, readFiles, save } from '../files';
import { jsonDisplay } from '../play/json-display';
import { optionFlags, optionsFor } from '../play/options';
import { storyDisplay } from '../play/story-display';
import { Terminal } from '../play/terminal';
import { tilesDisplay } from '../play/tiles-display';
import { freshSeed, seedOption } from '../seed';
import type { Streams } from '../streams';

interface Flags {
  readonly seed?: string;
  readonly content?: string[];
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

const NO_SAVE = 'a file that is no saved game';

/** Only an earlier save, or an empty file, gives way to a save. */
function describeUnlessSave({ text }: SourceFile): string | undefined {
  return looksLikeSave(text) || text.trim() === '' ? undefined : NO_SAVE;
}

async function play(mode: Mode, flags: Flags, streams: Streams): Promise<void> {
  const { seed: typedSeed, content: paths, untimed, json, advice, save: path, ...others } = flags;
  if (advice && !json) throw new UsageError('--advice goes with --json.');
  const options = optionsFor(mode, others);
  const content = paths && (await loadContent(mode, paths, streams));
  if (path !== undefined) await checkDestination(path, describeUnlessSave, NO_SAVE);
  const seed = typedSeed ?? (usesSeed(mode, options) ? await freshSeed(streams.stderr) : '');
  const begin = (from: string): Game => {
    const identity = { id: randomUUID(), at: Date.now() };
    return newGame(mode, setUp(mode, from, options, content), identity, typedSeed !== undefined);
  };
  let restarts = 0;
  // A restart deals a new game, and all of them still follow from one seed, which a save must be able to hold.
  const restart = (): Game =>
    begin(`${seed}+${++restarts}`.slice(path === undefined ? 0 : -MAX_SEED_LENGTH));
  const display = json ? jsonDisplay : (OWN_DISPLAYS.get(mode.id) ?? storyDisplay);
  await new Terminal(begin(seed), display(streams.stdin, streams.stdout), {
    isTimed: !untimed,
    isCoached: advice,
    restart,
    keep: path === undefined ? undefined : (game) => save(path, [JSON.stringify(toSave(game))]),
  }).play();
}

export function addPlay(program: Command, streams: Streams): void {
  const content = new Option('--content <file...>', "your own dungeon, world, or raid's files");
  const command = program
    .command('play')
    .summary('play a game in the terminal')
    .description('Plays in the terminal, one line a move. Any game also takes undo, redo and quit.')
    .addArgument(new Argument('<game>', listed(IDS, 'or')))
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
    .action((game: string, flags: Flags) => play(modeCalled(game), flags, streams));
}
