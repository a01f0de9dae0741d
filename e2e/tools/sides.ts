// The builds that the benchmarks compare. All are packaged alike, so that they start the same way.
import { memoize, once } from 'es-toolkit';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { allowInspector, DIST, packageToFolder } from '../../scripts/packaging/package';
import { projectRoot, run } from '../../scripts/setup/run.mjs';
import { Player } from '../testing/player';

const RELEASE = '0236fc5';

/** The last release's source, out of the project's history, and built by its own scripts. */
export const releaseFolder = once(() => {
  const folder = join(DIST, `release-${RELEASE}`);
  if (!existsSync(folder)) run('git', ['clone', '--quiet', '--no-checkout', projectRoot, folder]);
  run('git', ['checkout', '--quiet', RELEASE], { cwd: folder });
  run(process.execPath, ['scripts/build.mjs'], { cwd: folder });
  return folder;
});

const BUILDS = {
  checkout: () => [],
  release: () => ['--projectDir', releaseFolder()],
  empty: () => [
    `-c.directories.app=${join(import.meta.dirname, 'empty-window')}`,
    '-c.files=main.js',
  ],
};
type Build = keyof typeof BUILDS;

const executableOf = memoize(async (build: Build) => {
  const executable = packageToFolder(join(DIST, `bench-${build}`), ...BUILDS[build]());
  await allowInspector(executable);
  return executable;
});

export type Side = Player & { build: Build };
const present: Side[] = [];

export async function playersOf(...builds: Build[]) {
  const paths = await Promise.all(builds.map((build) => executableOf(build)));
  const sides = builds.map((build, side) =>
    Object.assign(new Player(), { build, executablePath: paths[side] }),
  );
  present.push(...sides);
  return sides;
}

export async function leaveAll() {
  await Promise.all(present.splice(0).map((player) => player.leave()));
}
