import { countBy } from 'es-toolkit';
import type { Arrival, BackupFile, MergedBackup } from '../../bridge';
import { picturesNamedIn } from '../../game/saves/save-pictures';
import { counted, listed } from '../../game/words';
import type { DraftFate } from '../../workshop/draft';
import type { Incoming } from '../app.types';
import { notify, waitOnMain, type Host } from './storage';

const FATES: Record<Arrival['kind'] | DraftFate, string> = {
  added: 'added',
  advanced: 'brought up to date',
  known: 'here already',
  forked: 'edited on both computers, so both versions are kept',
  deleted: 'deleted here, and can be restored there under Deleted drafts',
  removed: 'left out, having been removed for good',
};

const lacksPictures = (save: string): boolean => picturesNamedIn(save).length > 0;

function telling(count: number, noun: string, fate: string): string[] {
  return count > 0 ? [`${counted(count, noun)} ${count === 1 ? 'was' : 'were'} ${fate}`] : [];
}

function sentenceOn(noun: string, counts: Partial<Record<string, number>>): string[] {
  const parts = Object.entries(FATES).flatMap(([kind, fate]) =>
    telling(counts[kind] ?? 0, noun, fate),
  );
  return parts.length > 0 ? [`${listed(parts)}.`] : [];
}

function account(
  games: Partial<MergedBackup['games']>,
  drafts: MergedBackup['drafts'] = {},
): string {
  return [
    ...sentenceOn('game', games),
    ...sentenceOn('draft', drafts).map((sentence) => `In the workshop, ${sentence}`),
  ].join(' ');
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
  notify(host, {
    text: `${outcome} ${account(games, drafts)}`.trim(),
    ...(!failure && { passing: true }),
  });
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

/** Hands saves and backups to main, and tells what came of them. Gives the game to play, if only one came. */
export async function mergeIncoming(
  host: Host,
  { saves, backups }: Incoming,
): Promise<string | undefined> {
  for (const backup of backups) {
    if (!(await mergeBackup(host, backup))) return undefined;
  }
  if (saves.length === 0) return undefined;
  const arrivals = await host.bridge.ask('importGames', [...saves]);
  const only = arrivals.length === 1 ? arrivals[0] : undefined;
  if (only?.kind !== 'added')
    notify(host, {
      text: account(countBy(arrivals, ({ kind }) => kind)),
      ...(!only && { passing: true }),
    });
  if (only) return only.id;
  await tellOfLostPictures(host, saves, arrivals);
  return undefined;
}
