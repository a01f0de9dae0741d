import { build, prepareElectron } from './setup/prepare.mjs';
import { projectRoot, run } from './setup/run.mjs';
import { sandboxFlags } from './setup/runtime.mjs';
import { requireDisplay, requireSandbox } from './setup/system.mjs';

requireDisplay();
const { executable } = prepareElectron();
requireSandbox(executable);
build();
run(executable, [...sandboxFlags, projectRoot, ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
});
