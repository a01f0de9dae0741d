import { ensureDependencies } from './setup/dependencies.mjs';
import { runTogether, tool } from './setup/run.mjs';

ensureDependencies();
// The checks end on one core, so the tests run beside them and do not wait for them.
await runTogether(
  [[process.execPath, ['scripts/check.mjs']]],
  [tool('vitest', 'run'), [process.execPath, ['scripts/e2e.mjs']]],
);
