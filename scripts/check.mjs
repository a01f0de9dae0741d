import { ensureDependencies } from './setup/dependencies.mjs';
import { run, tool } from './setup/run.mjs';

ensureDependencies();
run(...tool('prettier', '--check', '--log-level', 'warn', '.'));
run(...tool('eslint', '--max-warnings', '0', '.'));
run(...tool('knip'));
for (const part of ['core', 'main', 'renderer', 'scripts']) run(...tool('tsc', '--project', part));
