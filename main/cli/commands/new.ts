import { Argument, type Command } from 'commander';
import { KIND_NAMES, type KindName } from '../../../core/workshop/draft';
import { TEMPLATES } from '../../../core/workshop/templates/templates';
import { outOption, writePiece } from '../destination';
import type { Streams } from '../streams';

export function addNew(program: Command, streams: Streams): void {
  program
    .command('new')
    .summary('print a small dungeon, world or raid to begin from')
    .description("Prints one of the workshop's templates, as a file to edit, check and play.")
    .addArgument(new Argument('<kind>', 'what to begin').choices(KIND_NAMES))
    .addOption(outOption())
    .action((kind: KindName, { out }: { out?: string }) =>
      writePiece(TEMPLATES[kind], out, streams),
    );
}
