import { countBy } from 'es-toolkit';
import type { Arrival, BackupFile, MergedBackup } from '../bridge';
import { picturesNamedIn } from '../game/save-pictures';
import { counted, listed } from '../game/words';
import type { AppEvent, Incoming } from './app.types';
import { notify, waitOnMain, type Host } from './storage';

const FATES: Record<Arrival['kind'], string> = {
  added: 'added',
  advanced: 'brought up to date',
  known: 'here already',
  removed: 'left out, having been removed for good',
};

const lacksPictures = (save: string): boolean => picturesNamedIn(save).length > 0;

function telling(count: number, noun: string, fate: string): string[] {
  return count > 0 ? [`${counted(count, noun)} ${count === 1 ? 'was' : 'were'} ${fate}`] : [];
}

function account(games: Partial<MergedBackup['games']>, drafts = 0): string {
  const kinds = Object.keys(FATES) as Arrival['kind'][];
  const parts = kinds.flatMap((kind) => telling(games[kind] ?? 0, 'game', FATES[kind]));
  const ofDrafts = telling(drafts, 'draft', 'added or brought up to date');
  return [...(parts.length > 0 ? [listed(parts)] : []), ...ofDrafts]
    .map((sentence) => `${sentence}.`)
    .join(' ');
}

/** Resolves to whether all of it was merged. */
async function mergeBackup(host: Host, backup: BackupFile): Promise<boolean> {
  const { name } = backup;
  const merged = await waitOnMain(host, `Merging ${name}`, host.bridge.ask('mergeBackup', backup));
  const { games, drafts, settings, failure } = merged;
  host.report({ type: 'changeSettings', change: settings });
  const outcome = failure
    ? `${name} was merged only in part, because ${failure}. Open it again to finish: nothing will come twice.`
    : `Merged ${name}, with its scores and settings.`;
  notify(host, { text: `${outcome} ${account(games, drafts)}`.trim() });
  return !failure;
}

/** The library may have had the pictures that a save came without, so main is asked. */
async function tellOfLostPictures(
  host: Host,
  saves: readonly string[],
  arrivals: readonly Arrival[],
): Promise<void> {
  const doubtful = arrivals.filter((_arrival, index) => lacksPictures(saves[index] ?? ''));
  const ids = doubtful.map(({ id }) => id);
  const { length } = (await host.bridge.ask('peekGames', ids)).filter(lacksPictures);
  if (length === 0) return;
  notify(host, {
    text: `${counted(length, 'game')} came without pictures. Open the folder again with the "pictures" folder inside it, and they will be back.`,
  });
}

/** Hands saves and backups to main, and tells what came of them. Gives what should follow. */
export async function mergeIncoming(host: Host, { saves, backups }: Incoming): Promise<AppEvent> {
  for (const backup of backups) {
    if (!(await mergeBackup(host, backup))) return { type: 'library' };
  }
  if (saves.length === 0) return { type: 'library' };
  const arrivals = await host.bridge.ask('importGames', [...saves]);
  const only = arrivals.length === 1 ? arrivals[0] : undefined;
  if (only?.kind !== 'added')
    notify(host, { text: account(countBy(arrivals, ({ kind }) => kind)) });
  if (only) return { type: 'play', source: { from: 'library', id: only.id } };
  await tellOfLostPictures(host, saves, arrivals);
  return { type: 'library' };
}
