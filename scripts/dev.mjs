import { prepareElectron } from './setup/prepare.mjs';
import { run, tool } from './setup/run.mjs';
import { sandboxFlags } from './setup/runtime.mjs';
import { requireDisplay, requireSandbox } from './setup/system.mjs';

requireDisplay();
requireSandbox(prepareElectron().executable);
run(...tool('electron-vite', 'dev', '--watch', '--', ...sandboxFlags, ...process.argv.slice(2)));
