import { Argument, Option, type Command } from 'commander';
import { setUp } from '../../../core/game/game';
import { beginHistory, type History } from '../../../core/game/history';
import type { Mode } from '../../../core/game/mode';
import { folded, listed } from '../../../core/game/words';
import { findMode, modes } from '../../../core/modes/registry';
import { UsageError } from '../failures';
import { accept, readFiles } from '../files';
import { optionFlags, optionsFor } from '../play/options';
import { Sitting } from '../play/sitting';
import { storyDesk } from '../play/story-desk';
import { tilesDesk } from '../play/tiles-desk';
import { freshSeed, seedOption } from '../seed';
import type { Streams } from '../streams';

interface Flags {
  readonly seed?: string;
  readonly content?: string[];
  readonly untimed?: true;
}

const OWN_DESKS = new Map([['2048', tilesDesk]]);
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

async function play(mode: Mode, flags: Flags, streams: Streams): Promise<void> {
  const { seed: typedSeed, content: paths, untimed, ...others } = flags;
  const options = optionsFor(mode, others);
  const content = paths && (await loadContent(mode, paths, streams));
  const begin = (seed: string): History => beginHistory(mode, setUp(mode, seed, options, content));
  const seed = typedSeed ?? (mode.seedless ? '' : await freshSeed(streams.stderr));
  let restarts = 0;
  // A restart deals a new game, and the whole sitting still follows from one seed.
  const restart = (): History => begin(`${seed}+${++restarts}`);
  const game = begin(seed);
  const desk = (OWN_DESKS.get(mode.id) ?? storyDesk)(streams.stdin, streams.stdout);
  await new Sitting(game, desk, { isTimed: !untimed, restart }).play();
}

export function addPlay(program: Command, streams: Streams): void {
  const content = new Option('--content <file...>', "your own dungeon, world, or raid's files");
  const command = program
    .command('play')
    .summary('play a game in the terminal')
    .description('Plays in the terminal, one line a move. Any game also takes undo, redo and quit.')
    .addArgument(new Argument('<game>', listed(IDS, 'or')))
    .addOption(seedOption())
    .addOption(content.conflicts(['scenario', 'size']));
  for (const flag of optionFlags(modes)) command.addOption(flag);
  command
    .option('--untimed', 'let quick-time events wait')
    .action((game: string, flags: Flags) => play(modeCalled(game), flags, streams));
}
