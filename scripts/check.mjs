import { ensureDependencies } from './setup/dependencies.mjs';
import { runTogether, tool } from './setup/run.mjs';

ensureDependencies();
await runTogether(
  [[process.execPath, ['scripts/lint/types-and-lint.mjs']]],
  [tool('prettier', '--check', '--log-level', 'warn', '.'), tool('knip')],
);
