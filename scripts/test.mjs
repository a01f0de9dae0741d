import { run, tool } from './setup/run.mjs';

run(process.execPath, ['scripts/check.mjs']);
run(...tool('vitest', 'run'));
run(process.execPath, ['scripts/e2e.mjs']);
