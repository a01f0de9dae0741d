import { build, prepareElectron } from './setup/prepare.mjs';
import { run, tool } from './setup/run.mjs';
import { onVirtualDisplay } from './setup/system.mjs';

prepareElectron();
build();
run(...onVirtualDisplay(tool('playwright', 'test', ...process.argv.slice(2))));
