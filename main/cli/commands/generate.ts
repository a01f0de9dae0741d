import { Argument, Option, type Command } from 'commander';
import { builtInWorld } from '../../../core/modes/adventure/content/worlds';
import { SIZES, type Options } from '../../../core/modes/adventure/position';
import { writeWorld } from '../../../core/modes/adventure/write';
import { outOption, writePiece } from '../destination';
import { freshSeed, seedOption } from '../seed';
import type { Streams } from '../streams';

interface Flags extends Options {
  readonly seed?: string;
  readonly out?: string;
}

export function addGenerate(program: Command, streams: Streams): void {
  program
    .command('generate')
    .summary('print a generated world as a world file')
    .description('Prints a generated world as a file to edit, check and play.')
    .addArgument(new Argument('<game>', 'the game to make a world for').choices(['adventure']))
    .addOption(seedOption())
    .addOption(new Option('--size <size>', 'how many rooms').choices(SIZES).default('medium'))
    .addOption(
      new Option('--expedition <size>', 'an expedition of this size')
        .choices(SIZES)
        .conflicts('size'),
    )
    .addOption(outOption())
    .action(async (_game: string, { seed, out, ...options }: Flags) => {
      const world = builtInWorld(options, seed ?? (await freshSeed(streams.stderr)));
      await writePiece(writeWorld(world), out, streams);
    });
}
