import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './run.mjs';

/**
 * To prepare a package from git, npm runs a second npm in a temporary clone. Under `-g` that one
 * inherits the flag, sets the real destination aside and links the clone in its place; the clone is
 * then deleted, and the install is left dangling. This puts the destination back.
 */
export function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_, npm_config_global, npm_config_global_prefix = '' } = process.env;
  if (!_PACOTE_NO_PREPARE_ || npm_config_global !== 'true') return;
  const lib = process.platform === 'win32' ? '' : 'lib';
  const packages = join(npm_config_global_prefix, lib, 'node_modules');
  const destination = join(packages, 'emberhall');
  if (!existsSync(destination) || realpathSync(destination) !== realpathSync(projectRoot)) return;
  const setAside = readdirSync(packages).find((name) => /^\.emberhall-\w{8}$/.test(name));
  if (!setAside) return;
  unlinkSync(destination);
  renameSync(join(packages, setAside), destination);
}
