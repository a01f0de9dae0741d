import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { pieceIn } from '../../../core/content/page';
import { kindOfYaml } from '../../../core/content/yaml/kind';
import { modes } from '../../../core/modes/registry';
import { published } from '../../files/player';
import { Destination, type Objection } from '../destination';
import { FileError } from '../failures';
import { accept, readFiles } from '../files';
import type { Streams } from '../streams';

const unlessPage: Objection = ({ bytes }) =>
  pieceIn(bytes.toString()) === undefined ? 'a file that is no published page' : undefined;

export function addPublish(program: Command, streams: Streams): void {
  program
    .command('publish')
    .summary('make one web page that plays a dungeon, a world or a raid')
    .description(
      'The page works offline, from a file or on any host, and asks the network for nothing.',
    )
    .argument('<piece>', 'a dungeon, a world, or a raid in one YAML file')
    .argument('<page>', 'the .html file to write')
    .action(async (path: string, out: string) => {
      const destination = await Destination.at(out, unlessPage, streams.stderr);
      for (const file of await readFiles([path])) {
        const format =
          kindOfYaml(file.text) && modes.find((mode) => mode.format?.recognises(file))?.format;
        if (!format)
          throw new FileError({
            file: path,
            message:
              'Only a piece in one YAML file can be published: it begins with a line such as "emberhall: dungeon". The workshop copies any other raid into one.',
          });
        await accept(format.load([file]), streams.stderr);
        await destination.write(
          await published(file.text, dirname(fileURLToPath(import.meta.url))),
        );
      }
    });
}
