// Packages the app for this system. Arguments go to electron-builder: `npm run dist -- --mac --arm64`.
import { packageDeb } from './packaging/deb';
import { runBuilder } from './packaging/package';
import { build } from './setup/prepare.mjs';
import { ensureRuntime } from './setup/runtime.mjs';

const args = process.argv.slice(2);
if (ensureRuntime({ forRelease: true }).standIn) {
  console.error('This is not the official Electron: try the package, but do not release it.');
}
build();
if (process.platform === 'linux' && args.length === 0) console.log(await packageDeb());
else runBuilder(...args);
