import type { OpenedFiles } from '../bridge';
import { unrecognised, type Problem } from '../content/source';
import { readSaveFile } from '../game/import';
import type { Mode } from '../game/mode';
import { looksLikeSave } from '../game/save';
import { modeNames } from '../modes/names';
import type { FilesRead } from './app.types';
import type { Host } from './storage';

function refusal(problems: readonly Problem[]): FilesRead {
  return { dialog: { kind: 'problems', problems } };
}

/** All of them or none. */
function checkSaves({ files, backups = [] }: OpenedFiles, modes: readonly Mode[]): FilesRead {
  const results = files.map((file) => readSaveFile(file, modes));
  const problems = results.flatMap((result) => (result.ok ? [] : result.problems));
  if (problems.length > 0) return refusal(problems);
  return { incoming: { saves: files.map(({ text }) => text), backups } };
}

/** Tells files apart by what they hold, and hands them to the library or to their mode. */
export async function readFiles(host: Host, opened: OpenedFiles): Promise<FilesRead> {
  const { files, problems, backups } = opened;
  if (problems.length > 0) return refusal(problems);
  const loaded = await Promise.all(modeNames.map(({ id }) => host.loadMode(id)));
  const modes = loaded.filter((mode) => mode !== undefined);
  if (backups?.length || files.some(({ text }) => looksLikeSave(text)))
    return checkSaves(opened, modes);
  const mode = modes.find(({ format }) => files.some((file) => format?.recognises(file)));
  return mode
    ? { dialog: { kind: 'newGame', modeId: mode.id, files } }
    : refusal(files.map(unrecognised));
}
