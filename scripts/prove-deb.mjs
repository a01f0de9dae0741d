import { run } from './setup/run.mjs';
import { onVirtualDisplay } from './setup/system.mjs';

const proof = ['scripts/script.mjs', 'scripts/packaging/deb-proof.ts', ...process.argv.slice(2)];
run(...onVirtualDisplay([process.execPath, proof]));
