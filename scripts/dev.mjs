import { prepareElectron } from './setup/prepare.mjs';
import { run, tool } from './setup/run.mjs';
import { sandboxFlags } from './setup/runtime.mjs';
import { requireDisplay } from './setup/system.mjs';

requireDisplay();
prepareElectron();
run(...tool('electron-vite', 'dev', '--watch', '--', ...sandboxFlags, ...process.argv.slice(2)));
