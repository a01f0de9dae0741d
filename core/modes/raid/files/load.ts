import { problemOnLine } from '../../../content/place';
import type { Finding } from '../../../content/schema-findings';
import {
  described,
  mustLoad,
  refused,
  unrecognised,
  type Loaded,
  type Problem,
  type SourceFile,
} from '../../../content/source';
import { counted, listed } from '../../../game/words';
import { checkDraft } from '../content/check';
import { LIMITS, type Scenario } from '../content/scenario';
import { readLog } from '../log/read';
import { yamlRaid } from '../yaml/format';
import { CLASSES, PARTY, readBosses, scriptLayout, type BossOrder } from './characters';
import { KIND_NAMES, kindsOf, type Kind } from './kinds';
import { rowsOf } from './rows';
import { figuresIn } from './shapes';
import { storyOf } from './story';
import { readTable, unreadable, type Located } from './table';

export interface RaidFiles {
  readonly party: SourceFile;
  readonly boss: SourceFile;
  readonly bossScript: SourceFile;
  readonly playerScript?: SourceFile | undefined;
  readonly classes?: SourceFile | undefined;
}

/** Reads a file in the role it was given, and if that fails because it is another kind, says so. */
function readAs<Entry>(
  kind: Kind,
  file: SourceFile | undefined,
  read: (file: SourceFile) => Loaded<Located<Entry>[]>,
): Loaded<Located<Entry>[]> {
  if (!file) return { ok: true, content: [], warnings: [] };
  const problem = unreadable(file);
  if (problem) return refused(problem);
  const loaded = read(file);
  if (loaded.ok) return loaded;
  const [likeness, rival] = kindsOf(file);
  // A member or a boss that is one field short looks like a class or a member.
  const isShortBoss = kind === 'boss' && rowsOf(file).every(({ fields }) => figuresIn(fields) >= 4);
  if (!likeness || rival || [kind, 'classes'].includes(likeness) || isShortBoss) return loaded;
  const message = `This looks like ${KIND_NAMES[likeness]}, but was given as ${KIND_NAMES[kind]}. The order is party, boss, boss script.`;
  return refused({ file: file.name, message }, ...loaded.problems.slice(0, 1));
}

function loadParts(files: Partial<RaidFiles>, order: BossOrder): Loaded<Scenario> {
  const script = (most: number) => (file: SourceFile) => readTable(file, scriptLayout(most));
  const tables = {
    classes: readAs('classes', files.classes, (file) => readTable(file, CLASSES)),
    party: readAs('party', files.party, (file) => readTable(file, PARTY)),
    bosses: readAs('boss', files.boss, (file) => readBosses(file, order)),
    bossScript: readAs('script', files.bossScript, script(LIMITS.script)),
    playerScript: readAs('script', files.playerScript, script(LIMITS.script * LIMITS.side)),
  };
  const faults = Object.values(tables).flatMap((table) => (table.ok ? [] : table.problems));
  if (faults.length > 0) return refused(...faults);
  const entriesOf = <Entry>(table: Loaded<Located<Entry>[]>): Entry[] =>
    mustLoad(table).map(({ entry }) => entry);
  const { scenario, findings } = checkDraft({
    story: files.boss ? storyOf(files.boss) : '',
    classes: entriesOf(tables.classes),
    party: entriesOf(tables.party),
    bosses: entriesOf(tables.bosses),
    bossScript: entriesOf(tables.bossScript),
    playerScript: files.playerScript && entriesOf(tables.playerScript),
  });
  const located = ({ path, message }: Finding): Problem => {
    const [list, index = -1] = path as [keyof typeof tables, number?];
    const file = files[list === 'bosses' ? 'boss' : list];
    const line = mustLoad<{ line: number }[]>(tables[list])[index]?.line;
    return {
      file: file?.name ?? '',
      ...(file && line && problemOnLine(file, line, '')),
      path,
      message,
    };
  };
  const errors = findings.filter(({ warning }) => !warning);
  if (errors.length > 0) return refused(...errors.map(located));
  const warnings = Object.values(tables).flatMap((table) => (table.ok ? table.warnings : []));
  return { ok: true, content: scenario, warnings: [...warnings, ...findings.map(located)] };
}

/** Loads files whose roles are known. */
export function loadScenario(files: RaidFiles, order: BossOrder = 'heal-first'): Loaded<Scenario> {
  return loadParts(files, order);
}

/** Why a file has no role: it is no raid file, or could be more than one. */
export function strayProblem(file: SourceFile): Problem {
  if (file.text.trim() === '') return unrecognised(file);
  const kinds = kindsOf(file).map((kind) => KIND_NAMES[kind]);
  const roles = kinds.length > 1 ? listed(kinds, 'or') : 'the boss script or a player script';
  const advice =
    'Say which in the window, or by its place in "emberhall raid PARTY BOSS BOSS_SCRIPT".';
  const message =
    kinds.length === 0 ? 'This is not a raid file.' : `This could be ${roles}. ${advice}`;
  return unreadable(file) ?? { file: file.name, message };
}

const TABLES = {
  party: ['party', 'party', 'member'],
  boss: ['boss', 'bosses', 'boss', 'bosses'],
  script: ['playerScript', 'playerScript', 'line'],
  classes: ['classes', 'classes', 'class', 'classes'],
} as const;

/** Checks one file of any kind by itself, and says what it holds. */
export function checkAlone(file: SourceFile, order: BossOrder = 'heal-first'): Loaded<string> {
  const [kind, rival] = kindsOf(file);
  if (!kind) return refused(strayProblem(file));
  const holding = (count: number, noun: string, plural?: string): string =>
    `${KIND_NAMES[kind]} with ${counted(count, noun, plural)}`;
  if (kind === 'log') return described(readLog(file), ({ turns }) => holding(turns.length, 'turn'));
  if (kind === 'whole')
    return described(yamlRaid.load([file]), ({ title }) => `"${title}", for the raid`);
  const [role, list, noun, plural] = TABLES[kind];
  const loaded = loadParts({ [role]: file }, order);
  if (rival && !loaded.ok) return refused(strayProblem(file), ...loaded.problems);
  return described(loaded, (scenario) => holding(scenario[list]?.length ?? 0, noun, plural));
}
