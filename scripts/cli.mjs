// The command line of a checkout: as bin/emberhall.mjs, but it first builds what it needs.
import { pathToFileURL } from 'node:url';
import { ensureDependencies } from './setup/dependencies.mjs';
import { openApp } from './setup/open-app.mjs';
import { build, buildCommandLine, COMMAND_LINE } from './setup/prepare.mjs';
import { requireDisplay } from './setup/system.mjs';

ensureDependencies();
buildCommandLine();
process.chdir(process.env.INIT_CWD ?? '.');
/** @type {typeof import('../main/cli/program')} */
const { run } = await import(pathToFileURL(COMMAND_LINE).href);
process.exitCode = await run(process.argv.slice(2), process, (args) => {
  requireDisplay();
  build();
  return openApp(args);
});
