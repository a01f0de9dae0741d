import type { OpenedFiles } from '../bridge';
import { unrecognised, type Problem, type SourceFile } from '../content/source';
import { copyGame } from '../game/game';
import { readSaveFile } from '../game/import';
import type { Mode } from '../game/mode';
import { looksLikeSave } from '../game/save';
import { modeNames } from '../modes/names';
import type { FilesRead } from './app.types';
import { addToLibrary, newIdentity, type Host } from './storage';

function refusal(problems: readonly Problem[]): FilesRead {
  return { dialog: { kind: 'problems', problems } };
}

/** All of them or none. Each gets a new id, so no import can replace a game. */
function importSaves(host: Host, files: readonly SourceFile[], modes: readonly Mode[]): FilesRead {
  const results = files.map((file) => readSaveFile(file, modes));
  const problems = results.flatMap((result) => (result.ok ? [] : result.problems));
  if (problems.length > 0) return refusal(problems);
  const games = results.flatMap((result) =>
    result.ok ? [copyGame(result.content, newIdentity(host))] : [],
  );
  for (const game of games) addToLibrary(host, game);
  return { games };
}

/** Tells files apart by what they hold, and hands them to the library or to their mode. */
export async function readFiles(host: Host, { files, problems }: OpenedFiles): Promise<FilesRead> {
  if (problems.length > 0) return refusal(problems);
  const loaded = await Promise.all(modeNames.map(({ id }) => host.loadMode(id)));
  const modes = loaded.filter((mode) => mode !== undefined);
  if (files.some(({ text }) => looksLikeSave(text))) return importSaves(host, files, modes);
  const mode = modes.find(({ format }) => files.some((file) => format?.recognises(file)));
  return mode
    ? { dialog: { kind: 'newGame', modeId: mode.id, files } }
    : refusal(files.map(unrecognised));
}
