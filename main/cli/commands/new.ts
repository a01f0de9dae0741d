import { Argument, type Command } from 'commander';
import { TEMPLATES } from '../../../core/workshop/templates/templates';
import { outOption, writePiece } from '../destination';
import type { Streams } from '../streams';

export function addNew(program: Command, streams: Streams): void {
  program
    .command('new')
    .summary('print a small dungeon, story, world or raid to begin from')
    .description("Prints one of the workshop's templates, as a file to edit, check and play.")
    .addArgument(new Argument('<kind>', 'what to begin').choices(Object.keys(TEMPLATES)))
    .addOption(outOption())
    .action((kind: keyof typeof TEMPLATES, { out }: { out?: string }) =>
      writePiece(TEMPLATES[kind], out, streams),
    );
}
