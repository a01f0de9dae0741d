import type { Arrival } from '../bridge';
import { counted, listed } from '../game/words';
import type { AppEvent, Incoming } from './app.types';
import { notify, type Host } from './storage';

const FATES: Record<Arrival['kind'], string> = {
  added: 'added',
  advanced: 'brought up to date',
  known: 'here already',
};

function account(arrivals: readonly Arrival[]): string {
  const parts = Object.entries(FATES).flatMap(([kind, fate]) => {
    const { length } = arrivals.filter((arrival) => arrival.kind === kind);
    return length > 0 ? `${counted(length, 'game')} ${length === 1 ? 'was' : 'were'} ${fate}` : [];
  });
  return parts.length > 0 ? `${listed(parts)}.` : 'It has no games.';
}

/** Hands saves and backups to main, and tells what came of them. Gives what should follow. */
export async function mergeIncoming(host: Host, { saves, backups }: Incoming): Promise<AppEvent> {
  const { bridge, report } = host;
  for (const backup of backups) {
    notify(host, { text: `Merging ${backup.name}…`, passing: true });
    const merged = await bridge.ask('mergeBackup', backup);
    if ('problem' in merged) {
      return { type: 'showDialog', dialog: { kind: 'problems', problems: [merged.problem] } };
    }
    report({ type: 'changeSettings', change: merged.settings });
    notify(host, {
      text: `Merged ${backup.name}, with its scores and settings. ${account(merged.arrivals)}`,
    });
  }
  if (saves.length === 0) return { type: 'library' };
  const arrivals = await bridge.ask('importGames', [...saves]);
  const only = arrivals.length === 1 ? arrivals[0] : undefined;
  if (only?.kind !== 'added') notify(host, { text: account(arrivals) });
  return only ? { type: 'play', source: { from: 'library', id: only.id } } : { type: 'library' };
}
