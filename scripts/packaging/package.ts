import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, run, tool } from '../setup/run.mjs';
import { ensureRuntime } from '../setup/runtime.mjs';

export const DIST = join(projectRoot, 'dist');

/** The version of the Electron that goes into a package. */
export function runtimeVersion(): string {
  const { standIn = join(projectRoot, 'node_modules', 'electron', 'dist') } = ensureRuntime();
  return readFileSync(join(standIn, 'version'), 'utf8').trim().replace(/^v/, '');
}

/** Packages what was last built into out/, on the same Electron that runs it in the checkout. */
export function runBuilder(...args: string[]): void {
  const { standIn } = ensureRuntime();
  const runtime = standIn
    ? [`-c.electronDist=${standIn}`, `-c.electronVersion=${runtimeVersion()}`]
    : [];
  run(...tool('electron-builder', '--publish=never', ...runtime, ...args), {
    stdio: ['ignore', 2, 2],
  });
}

/** Packages the last build as a folder inside `output`, and gives the path of its executable. */
export function packageToFolder(output = DIST, ...settings: string[]): string {
  runBuilder('--dir', `-c.directories.output=${output}`, ...settings);
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  if (process.platform === 'darwin') {
    return join(output, `mac${arch}`, 'Emberhall.app', 'Contents', 'MacOS', 'Emberhall');
  }
  const isWindows = process.platform === 'win32';
  const folder = join(output, `${isWindows ? 'win' : 'linux'}${arch}-unpacked`);
  // electron-builder leaves Electron's sample app in a runtime that it did not download itself.
  rmSync(join(folder, 'resources', 'default_app.asar'), { force: true });
  return join(folder, isWindows ? 'emberhall.exe' : 'emberhall');
}

/** Playwright's Electron launcher attaches through the inspector, which a release has fused off. */
export async function allowInspector(executable: string): Promise<void> {
  await flipFuses(executable, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: process.platform === 'darwin',
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
}
