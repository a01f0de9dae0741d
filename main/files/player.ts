import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pageOf } from '../../core/content/page';
import { titleIn } from '../../core/workshop/draft';

/** The player is built into `out/player`, beside the bundles of main and of the command line. */
export async function published(piece: string, bundle: string): Promise<string> {
  return pageOf(
    await readFile(join(bundle, '..', 'player', 'index.html'), 'utf8'),
    titleIn(piece),
    piece,
  );
}
