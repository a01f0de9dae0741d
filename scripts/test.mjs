import { ensureDependencies } from './setup/dependencies.mjs';
import { run, runTogether, tool } from './setup/run.mjs';

ensureDependencies();
// On two cores, either of these alone leaves one idle.
await runTogether([process.execPath, ['scripts/check.mjs']], tool('vitest', 'run'));
run(process.execPath, ['scripts/e2e.mjs']);
