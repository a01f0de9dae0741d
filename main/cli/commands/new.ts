import { Argument, type Command } from 'commander';
import { KIND_NAMES, type KindName } from '../../../core/workshop/draft';
import { TEMPLATES } from '../../../core/workshop/templates/templates';
import { write, type Streams } from '../streams';

export function addNew(program: Command, { stdout }: Streams): void {
  program
    .command('new')
    .summary('print a small dungeon, world or raid to begin from')
    .description("Prints one of the workshop's templates, as a file to edit, check and play.")
    .addArgument(new Argument('<kind>', 'what to begin').choices(KIND_NAMES))
    .action((kind: KindName) => write(stdout, TEMPLATES[kind]));
}
