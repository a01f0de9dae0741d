import { problemOnLine } from '../../../content/place';
import { described, refused } from '../../../content/source';
import type { Loaded, Problem, SourceFile } from '../../../content/source';
import { counted, folded, listed } from '../../../game/words';
import { castOf, type ScriptRole } from '../cast';
import { readLog } from '../log/read';
import { titleAfter, type Scenario } from '../scenario';
import { yamlRaid } from '../yaml/format';
import { readBosses, readClasses, readParty, type BossOrder } from './characters';
import { KIND_NAMES, kindsOf, type Kind } from './kinds';
import { rowsOf } from './rows';
import { readScript } from './script';
import { figuresIn } from './shapes';
import { unreadable, type Located } from './table';

export interface RaidFiles {
  readonly party: SourceFile;
  readonly boss: SourceFile;
  readonly bossScript: SourceFile;
  readonly playerScript?: SourceFile | undefined;
  readonly classes?: SourceFile | undefined;
}

const NOTHING = { ok: true, content: [], warnings: [] } as const;

function entriesOf<Entry>(table: Loaded<readonly Located<Entry>[]>): Entry[] {
  return table.ok ? table.content.map(({ entry }) => entry) : [];
}

/** Reads a file in the role it was given, and if that fails because it is another kind, says so. */
function readAs<Content>(
  kind: Kind,
  file: SourceFile,
  read: (file: SourceFile) => Loaded<Content>,
): Loaded<Content> {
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

/** Loads files whose roles are known. */
export function loadScenario(files: RaidFiles, order: BossOrder = 'heal-first'): Loaded<Scenario> {
  const classFile = files.classes ? readAs('classes', files.classes, readClasses) : NOTHING;
  const classes = entriesOf(classFile);
  const partyFile = readAs('party', files.party, (file) => readParty(file, classes));
  const bossFile = readAs('boss', files.boss, (file) => readBosses(file, order));
  const party = entriesOf(partyFile);
  const bosses = bossFile.ok ? bossFile.content.bosses.map(({ entry }) => entry) : [];

  const twins = (partyFile.ok ? partyFile.content : [])
    .filter(({ entry }) => bosses.some(({ name }) => folded(name) === folded(entry.name)))
    .map(({ line, entry: { name } }) =>
      problemOnLine(
        files.party,
        line,
        `The name "${name}" is already used by a boss in ${files.boss.name}.`,
      ),
    );
  const isCast = partyFile.ok && bossFile.ok && twins.length === 0;
  const cast = isCast ? castOf({ party, bosses }) : undefined;
  const scriptOf = (role: ScriptRole) => {
    const script = files[role];
    return script ? readAs('script', script, (file) => readScript(file, cast, role)) : NOTHING;
  };
  const [bossScript, playerScript] = [scriptOf('bossScript'), scriptOf('playerScript')];
  const parts = [classFile, partyFile, bossFile, bossScript, playerScript];
  if (!isCast || !classFile.ok || !bossScript.ok || !playerScript.ok) {
    return refused(...twins, ...parts.flatMap((part) => (part.ok ? [] : part.problems)));
  }
  const content = {
    ...{ title: titleAfter(bosses), story: bossFile.content.story, classes, party, bosses },
    bossScript: [...bossScript.content],
    ...(files.playerScript && { playerScript: [...playerScript.content] }),
  };
  return { ok: true, content, warnings: parts.flatMap((part) => (part.ok ? part.warnings : [])) };
}

/** Why a file has no role: it is no raid file, or could be more than one. */
export function strayProblem(file: SourceFile): Problem {
  const kinds = kindsOf(file).map((kind) => KIND_NAMES[kind]);
  const roles = kinds.length > 1 ? listed(kinds, 'or') : 'the boss script or a player script';
  const message =
    kinds.length === 0
      ? 'This is not a raid file.'
      : `This could be ${roles}. To see its faults, open it in the window and say which, or give it its place in "emberhall raid PARTY BOSS BOSS_SCRIPT".`;
  return unreadable(file) ?? { file: file.name, message };
}

/** Checks one file of any kind by itself, and says what it holds. */
export function checkAlone(file: SourceFile, order: BossOrder = 'heal-first'): Loaded<string> {
  const [kind, rival] = kindsOf(file);
  if (!kind || rival || (kind !== 'log' && unreadable(file))) return refused(strayProblem(file));
  const holding = (noun: string, plural?: string) => (entries: readonly unknown[]) =>
    `${KIND_NAMES[kind]} with ${counted(entries.length, noun, plural)}`;
  switch (kind) {
    case 'party':
      return described(readParty(file, []), holding('member'));
    case 'boss':
      return described(readBosses(file, order), ({ bosses }) => holding('boss', 'bosses')(bosses));
    case 'script':
      return described(readScript(file, undefined, 'playerScript'), holding('line'));
    case 'classes':
      return described(readClasses(file), holding('class', 'classes'));
    case 'whole':
      return described(yamlRaid.load([file]), ({ title }) => `"${title}", for the raid`);
    case 'log':
      return described(readLog(file), ({ turns }) => holding('turn')(turns));
  }
}
