// Runs one of the project's TypeScript scripts from a bare clone.
import { ensureDependencies } from './setup/dependencies.mjs';
import { run } from './setup/run.mjs';

ensureDependencies();
const loaders = ['--import', 'tsx', '--import', './scripts/setup/text-imports.mjs'];
run(process.execPath, [...loaders, ...process.argv.slice(2)]);
