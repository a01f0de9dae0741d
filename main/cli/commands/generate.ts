import { Argument, Option, type Command } from 'commander';
import type { Options } from '../../../core/modes/adventure/classic/position';
import { builtInWorld } from '../../../core/modes/adventure/classic/worlds';
import { writeWorld } from '../../../core/modes/adventure/content/write';
import { SIZES } from '../../../core/modes/adventure/position';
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
