import { app } from 'electron';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as CommandLine from './cli/program';
import { isForTerminal } from './cli/words';
import { startDesktop } from './desktop';
import { isFlag, readLaunch } from './launch';

const NO_DISPLAY =
  'Emberhall needs a display to open its window. To play in this terminal: emberhall play troll';

const outFolder = join(import.meta.dirname, '..');
const given = process.argv.slice(1);
// Unpackaged, the first word after Electron's own flags is the app's folder.
const appFolderAt = app.isPackaged ? -1 : given.findIndex((word) => !isFlag(word));
const launch = readLaunch(given.filter((_word, at) => at !== appFolderAt));
const { words } = launch;

const { DISPLAY, WAYLAND_DISPLAY } = process.env;
const isHeadless = words.includes('--ozone-platform=headless');
const canShow = process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);

if (isForTerminal(words) || launch.lacksFolder || !(canShow || isHeadless)) {
  // Electron looks for a display only once this module has run to its end, which it now never does.
  const bundle = pathToFileURL(join(outFolder, 'cli', 'program.js')).href;
  const { run } = (await import(bundle)) as typeof CommandLine;
  const status = await run(words, process, () => {
    console.error(NO_DISPLAY);
    return Promise.resolve(1);
  });
  process.exit(status);
} else {
  startDesktop(outFolder, launch);
}
