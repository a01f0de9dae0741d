import { refused, type Loaded, type Problem, type SourceFile } from '../../../content/source';
import { folded, listed } from '../../../game/words';
import type { Scenario } from '../content/scenario';
import { yamlRaid } from '../yaml/format';
import type { BossOrder } from './characters';
import { headerOf } from './header';
import { kindsOf } from './kinds';
import { checkAlone, loadScenario, strayProblem, type RaidFiles } from './load';
import { rowsOf } from './rows';

export type Role = keyof RaidFiles;
export const ROLES = ['party', 'boss', 'bossScript', 'playerScript', 'classes'] as const;
const NEEDED = ROLES.slice(0, 3);
export const ROLE_NAMES: Record<Role, string> = {
  party: 'party file',
  boss: 'boss file',
  bossScript: 'boss script',
  playerScript: 'player script',
  classes: 'classes file',
};

export type SortedFiles = Record<Role | 'whole' | 'log' | 'doubtful' | 'unknown', SourceFile[]>;

/** The names in these files, read loosely enough for faulty ones. */
function namesIn(files: readonly SourceFile[], usualIndex = 0): Set<string> {
  const names = files.map(rowsOf).flatMap((rows) => {
    const index = rows.map(headerOf).find(Boolean)?.indexOf('name') ?? usualIndex;
    return rows.filter((row) => !headerOf(row)).map(({ fields }) => fields[index] ?? '');
  });
  return new Set(names.map(folded));
}

const overlap = (one: Set<string>, other: Set<string>): boolean =>
  [...one].some((name) => other.has(name));

/** Tells files apart by their content, or by what the player has said that they are. */
export function sortFiles(
  files: readonly SourceFile[],
  told: ReadonlyMap<SourceFile, Role | 'unknown'> = new Map(),
): SortedFiles {
  const sorted: SortedFiles = {
    party: [],
    boss: [],
    bossScript: [],
    playerScript: [],
    classes: [],
    whole: [],
    log: [],
    doubtful: [],
    unknown: [],
  };
  const scripts: SourceFile[] = [];
  for (const file of files) {
    const [kind = 'unknown', rival] = told.has(file) ? [told.get(file)] : kindsOf(file);
    (rival ? sorted.doubtful : kind === 'script' ? scripts : sorted[kind]).push(file);
  }
  const bosses = namesIn(sorted.boss);
  const members = namesIn(sorted.party, 1);
  const unplaced: SourceFile[] = [];
  for (const script of scripts) {
    const actors = namesIn([script]);
    const isBosses = overlap(actors, bosses);
    const isMembers = overlap(actors, members);
    (isBosses === isMembers ? unplaced : sorted[isBosses ? 'bossScript' : 'playerScript']).push(
      script,
    );
  }
  // One script that names both sides, or neither, can only be the script that is lacking.
  const lacking = [sorted.bossScript, sorted.playerScript].find(({ length }) => length === 0);
  ((unplaced.length === 1 && lacking) || sorted.doubtful).push(...unplaced);
  return sorted;
}

/** Loads a file for each role, or says which of the three that a raid needs are missing. */
export function loadChosen(chosen: Partial<RaidFiles>, order?: BossOrder): Loaded<Scenario> {
  const { party, boss, bossScript } = chosen;
  if (party && boss && bossScript)
    return loadScenario({ ...chosen, party, boss, bossScript }, order);
  const file = ROLES.flatMap((role) => chosen[role]?.name ?? []).join(', ') || 'These files';
  const wanted = NEEDED.filter((role) => !chosen[role]).map((role) => `a ${ROLE_NAMES[role]}`);
  return refused({ file, message: `A raid also needs ${listed(wanted)}.` });
}

/** A file for each role: the player's pick (`null` for none), or else one that fits the others. */
export function suggestFiles(
  sorted: SortedFiles,
  picked: Partial<Record<Role, SourceFile | null>>,
): Partial<RaidFiles> {
  const chosen: Partial<Record<Role, SourceFile>> = {};
  const commanded = namesIn([...sorted.bossScript, ...sorted.playerScript]);
  const fitsTheOthers = (role: Role, file: SourceFile): boolean =>
    role === 'party' || role === 'boss'
      ? overlap(namesIn([file], role === 'party' ? 1 : 0), commanded)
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

/** Loads files given in any order, and takes a fault in any of them for a fault of the raid. */
export function loadTogether(files: readonly SourceFile[], order?: BossOrder): Loaded<Scenario> {
  const sorted = sortFiles(files);
  if (sorted.whole.length > 0) return yamlRaid.load([...new Set([...sorted.whole, ...files])]);
  const rivals = ROLES.flatMap((role): Problem[] => {
    const [first, second] = sorted[role];
    const message = `This is a second ${ROLE_NAMES[role]}, beside ${first?.name ?? ''}. A raid takes one.`;
    return second ? [{ file: second.name, message }] : [];
  });
  const chosen = Object.fromEntries(ROLES.map((role) => [role, sorted[role][0]]));
  const loaded = rivals.length > 0 ? refused(...rivals) : loadChosen(chosen, order);
  const strays = [...sorted.doubtful, ...sorted.unknown].map(strayProblem);
  return loaded.ok
    ? { ...loaded, warnings: [...strays, ...loaded.warnings] }
    : refused(...loaded.problems, ...strays);
}

/** Why a file may be left out, if the others make a raid without it. */
function reasonToSpare(
  file: SourceFile,
  sorted: SortedFiles,
  order?: BossOrder,
): Problem | undefined {
  if (sorted.whole.includes(file)) {
    return {
      file: file.name,
      message: 'This is a raid of its own, and is left out. Open it by itself.',
    };
  }
  // Classes, and a script that commands the party, were meant for this raid.
  const isMeant =
    sorted.classes.includes(file) ||
    (sorted.playerScript.includes(file) && overlap(namesIn([file]), namesIn(sorted.party, 1)));
  const alone = checkAlone(file, order);
  const [fault] = alone.ok || isMeant ? [] : alone.problems;
  return fault && { ...fault, message: `${fault.message} The file is left out.` };
}

/**
 * Loads files given in any order, where nobody can be asked about them. A folder often holds
 * notes and drafts too, which never keep its sound files from loading.
 */
export function loadByContent(files: readonly SourceFile[], order?: BossOrder): Loaded<Scenario> {
  const all = loadTogether(files, order);
  if (all.ok || files.length <= NEEDED.length) return all;
  const sorted = sortFiles(files);
  const reasons = files.map((file) => reasonToSpare(file, sorted, order));
  const rest = loadTogether(
    files.filter((_file, at) => !reasons[at]),
    order,
  );
  const spared = reasons.filter((reason) => reason !== undefined);
  return rest.ok ? { ...rest, warnings: [...spared, ...rest.warnings] } : all;
}
