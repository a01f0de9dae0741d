import { refused, type Loaded, type Problem, type SourceFile } from '../../../content/source';
import { folded, listed } from '../../../game/words';
import type { Scenario } from '../scenario';
import type { BossOrder } from './characters';
import { headerOf } from './header';
import { kindOf } from './kinds';
import { loadScenario, type RaidFiles } from './load';
import { rowsOf } from './rows';
import type { ScriptRole } from './script';
import { unreadable } from './table';

export type Role = keyof RaidFiles;
export const ROLES = ['party', 'boss', 'bossScript', 'playerScript', 'classes'] as const;
export const ROLE_NAMES: Record<Role, string> = {
  party: 'party file',
  boss: 'boss file',
  bossScript: 'boss script',
  playerScript: 'player script',
  classes: 'classes file',
};

export type SortedFiles = Record<Role | 'log' | 'unknown', SourceFile[]>;

/** What one column of these files holds, read loosely enough for faulty files. */
function column(files: readonly SourceFile[], name: string, usualIndex: number): Set<string> {
  const cells = files.flatMap((file) => {
    const rows = unreadable(file) ? [] : rowsOf(file.text);
    const index = rows.map(headerOf).find(Boolean)?.indexOf(name) ?? usualIndex;
    return rows.filter((row) => !headerOf(row)).map(({ fields }) => folded(fields[index] ?? ''));
  });
  return new Set(cells);
}

/** Tells files apart by their content. */
export function sortFiles(files: readonly SourceFile[]): SortedFiles {
  const sorted: SortedFiles = {
    ...{ party: [], boss: [], bossScript: [], playerScript: [], classes: [] },
    ...{ log: [], unknown: [] },
  };
  const scripts: SourceFile[] = [];
  for (const file of files) {
    const kind = kindOf(file) ?? 'unknown';
    (kind === 'script' ? scripts : sorted[kind]).push(file);
  }
  const [bosses, members] = [column(sorted.boss, 'name', 0), column(sorted.party, 'name', 1)];
  const roleOf = (script: SourceFile): ScriptRole => {
    const actors = [...column([script], 'name', 0)];
    const among = (side: Set<string>): number => actors.filter((actor) => side.has(actor)).length;
    const lead = among(members) - among(bosses);
    if (lead !== 0) return lead > 0 ? 'playerScript' : 'bossScript';
    const receivers = column([script], 'whom', 2);
    const attacksBoss = [...receivers].some((whom) => bosses.has(whom));
    return attacksBoss && !receivers.has('all') ? 'playerScript' : 'bossScript';
  };
  for (const script of scripts) sorted[roleOf(script)].push(script);
  return sorted;
}

export function strayProblem(file: SourceFile): Problem {
  return unreadable(file) ?? { file: file.name, message: 'This is not a raid file.' };
}

/** Loads a file for each role, or says which of the three that a raid needs are missing. */
export function loadChosen(chosen: Partial<RaidFiles>, order?: BossOrder): Loaded<Scenario> {
  const { party, boss, bossScript } = chosen;
  if (party && boss && bossScript)
    return loadScenario({ ...chosen, party, boss, bossScript }, order);
  const missing = ROLES.slice(0, 3).filter((role) => !chosen[role]);
  const file = ROLES.flatMap((role) => chosen[role]?.name ?? []).join(', ') || 'These files';
  const wanted = listed(missing.map((role) => `a ${ROLE_NAMES[role]}`));
  return refused({ file, message: `A raid also needs ${wanted}.` });
}

/** A file for each role: the player's pick (`null` for none), or else one that fits the others. */
export function suggestFiles(
  sorted: SortedFiles,
  picked: Partial<Record<Role, SourceFile | null>>,
): Partial<RaidFiles> {
  const chosen: Partial<Record<Role, SourceFile>> = {};
  const commanded = column([...sorted.bossScript, ...sorted.playerScript], 'name', 0);
  const fitsTheOthers = (role: Role, file: SourceFile): boolean =>
    role === 'party' || role === 'boss'
      ? [...column([file], 'name', role === 'party' ? 1 : 0)].some((name) => commanded.has(name))
      : loadChosen({ ...chosen, [role]: file }).ok;
  for (const role of ROLES.filter((wanted) => picked[wanted] !== null)) {
    const candidates = sorted[role];
    // Another raid's player script would only keep this one from starting.
    const fallback = role === 'playerScript' && candidates.length > 1 ? undefined : candidates[0];
    chosen[role] =
      candidates.find((file) => file === picked[role]) ??
      candidates.find((file) => fitsTheOthers(role, file)) ??
      fallback;
  }
  return chosen;
}

/** Loads files given in any order. */
export function loadByContent(files: readonly SourceFile[], order?: BossOrder): Loaded<Scenario> {
  const sorted = sortFiles(files);
  const rivals = ROLES.flatMap((role): Problem[] => {
    const [first, second] = sorted[role];
    const message = `This is a second ${ROLE_NAMES[role]}, beside ${first?.name ?? ''}. A raid takes one.`;
    return second ? [{ file: second.name, message }] : [];
  });
  const strays = sorted.unknown.map(strayProblem);
  const chosen = Object.fromEntries(ROLES.map((role) => [role, sorted[role][0]]));
  const loaded = rivals.length > 0 ? refused(...rivals) : loadChosen(chosen, order);
  return loaded.ok
    ? { ...loaded, warnings: [...strays, ...loaded.warnings] }
    : refused(...loaded.problems, ...strays);
}
