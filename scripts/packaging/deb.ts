import debian from 'electron-installer-debian';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SUBCOMMANDS } from '../../main/cli/words';
import { desktopName } from '../../package.json';
import { capture, projectRoot } from '../setup/run.mjs';
import { ensureDebTools } from '../setup/system.mjs';
import { FILE_TYPES, MIME_INFO } from './file-types';
import { DIST, packageToFolder, runtimeVersion } from './package';

const LAUNCHER = `#!/bin/sh
case "$1" in
${[...SUBCOMMANDS, '--help', '-h', '--version', '-V'].join(' | ')})
  # A subcommand shows no page, so it needs neither Chromium's helper processes nor its log.
  set -- --no-sandbox --no-zygote --log-level=3 "$@"
  ;;
*)
  # Chromium refuses to start as root with its sandbox on; everyone else keeps it.
  if [ "$(/usr/bin/id -u)" = 0 ]; then set -- --no-sandbox "$@"; fi
  ;;
esac
exec /usr/lib/emberhall/emberhall "$@"
`;

/** With what they bring, every library that Electron is linked against. */
const DEPENDS = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libudev1', 'libasound2t64 | libasound2'];

const ABOUT = `A troll fight, a dungeon, a raid, an adventure and 2048, each with a deeper game beside it. Every move is saved and can be undone, and a coach goes over any game. Your own dungeons, worlds and raids can be published as web pages.

The emberhall command also plays each game in a terminal, with no display.`;

/** Makes a .deb of the last build, and gives its path. */
export async function packageDeb(): Promise<string> {
  ensureDebTools();
  // Files take their modes from the mask, and every user must be able to read them.
  process.umask(0o022);
  const folder = dirname(packageToFolder());
  const inBuild = (name: string): string => join(projectRoot, 'build', name);
  writeFileSync(join(folder, 'launcher'), LAUNCHER, { mode: 0o755 });
  // The installer reads these two from the folder.
  writeFileSync(join(folder, 'version'), runtimeVersion());
  copyFileSync(join(projectRoot, 'LICENSE'), join(folder, 'LICENSE'));
  const installer = new debian.Installer({
    logger: () => undefined,
    rename: (dest: string, name: string) => join(dest, name),
    src: folder,
    dest: DIST,
    arch: capture('dpkg', ['--print-architecture'])?.trim(),
    options: {
      bin: 'launcher',
      section: 'games',
      productDescription: ABOUT,
      desktopTemplate: inBuild('emberhall.desktop'),
      windowClass: desktopName.replace(/\.desktop$/, ''),
      mimeType: FILE_TYPES.map(({ mimeType }) => mimeType),
      icon: { '128x128': inBuild('icon-128.png'), scalable: inBuild('icon.svg') },
      // xz, the default, takes several times as long.
      compression: 'gzip',
    },
  });
  await installer.generateDefaults();
  installer.generateOptions();
  // Options can only add to the installer's own list, which has desktop tools that the app never uses.
  Object.assign(installer.options, { depends: DEPENDS, recommends: [], suggests: [] });
  await installer.createStagingDir();
  await installer.createContents();
  const types = join(installer.stagingDir, 'usr', 'share', 'mime', 'packages');
  mkdirSync(types, { recursive: true });
  writeFileSync(join(types, 'emberhall.xml'), MIME_INFO);
  await installer.createPackage();
  await installer.movePackage();
  return installer.options.packagePaths[0];
}
