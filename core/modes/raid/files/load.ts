import {
  described,
  refused,
  type Loaded,
  type Problem,
  type SourceFile,
} from '../../../content/source';
import { counted, folded } from '../../../game/words';
import { readLog } from '../log/read';
import type { Scenario } from '../scenario';
import { readBosses, readClasses, readParty, type BossOrder } from './characters';
import { KIND_NAMES, kindOf, type Kind } from './kinds';
import { hasEitherShape, rowsOf } from './rows';
import { castOf, readScript, type ScriptRole } from './script';
import { unreadable, type Located } from './table';

export interface RaidFiles {
  readonly party: SourceFile;
  readonly boss: SourceFile;
  readonly bossScript: SourceFile;
  readonly playerScript?: SourceFile | undefined;
  readonly classes?: SourceFile | undefined;
}

const NOTHING = { ok: true, content: [], warnings: [] } as const;

function entriesOf<Entry>(table: readonly Located<Entry>[]): Entry[] {
  return table.map(({ entry }) => entry);
}

function problemsOf(...parts: Loaded<unknown>[]): Problem[] {
  return parts.flatMap((part) => (part.ok ? [] : part.problems));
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
  const likeness = loaded.ok ? undefined : kindOf(file);
  // Four fields are as likely a member or boss with too few as a class.
  if (loaded.ok || !likeness || likeness === kind || likeness === 'classes') return loaded;
  if (kind === 'boss' && rowsOf(file.text).every(hasEitherShape)) return loaded;
  const message = `This looks like ${KIND_NAMES[likeness]}, but was given as ${KIND_NAMES[kind]}. The order is party, boss, boss script.`;
  return refused({ file: file.name, message }, ...loaded.problems.slice(0, 1));
}

/** Loads files whose roles are known. */
export function loadScenario(files: RaidFiles, order: BossOrder = 'heal-first'): Loaded<Scenario> {
  const classFile = files.classes ? readAs('classes', files.classes, readClasses) : NOTHING;
  const classes = classFile.ok ? entriesOf(classFile.content) : [];
  const partyFile = readAs('party', files.party, (file) => readParty(file, classes));
  const bossFile = readAs('boss', files.boss, (file) => readBosses(file, order));
  const party = partyFile.ok ? entriesOf(partyFile.content) : [];
  const bosses = bossFile.ok ? entriesOf(bossFile.content.bosses) : [];

  const twins = (partyFile.ok ? partyFile.content : [])
    .filter(({ entry }) => bosses.some(({ name }) => folded(name) === folded(entry.name)))
    .map(({ line, entry }) => ({
      ...{ file: files.party.name, line },
      message: `The name "${entry.name}" is already used by a boss in ${files.boss.name}.`,
    }));
  const isCast = partyFile.ok && bossFile.ok && twins.length === 0;
  const cast = isCast ? castOf({ party, bosses }) : undefined;
  const scriptOf = (role: ScriptRole) => {
    const script = files[role];
    return script ? readAs('script', script, (file) => readScript(file, cast, role)) : NOTHING;
  };
  const [bossScript, playerScript] = [scriptOf('bossScript'), scriptOf('playerScript')];
  if (!isCast || !classFile.ok || !bossScript.ok || !playerScript.ok) {
    return refused(
      ...twins,
      ...problemsOf(classFile, partyFile, bossFile, bossScript, playerScript),
    );
  }

  const [leader, ...others] = bosses.map(({ name }) => name);
  const content = {
    title: `${leader ?? ''}${others.length > 0 ? ` and ${counted(others.length, 'other')}` : ''}`,
    ...{ story: bossFile.content.story, classes, party, bosses },
    bossScript: entriesOf(bossScript.content),
    ...(files.playerScript && { playerScript: entriesOf(playerScript.content) }),
  };
  const warnings = [partyFile, bossFile, bossScript, playerScript].flatMap((part) => part.warnings);
  return { ok: true, content, warnings };
}

/** Checks one file of any kind by itself, and says what it holds. */
export function checkAlone(file: SourceFile, order: BossOrder = 'heal-first'): Loaded<string> {
  const kind = kindOf(file);
  const problem = kind === 'log' ? undefined : unreadable(file);
  if (problem) return refused(problem);
  if (!kind) return refused({ file: file.name, message: 'This is not a raid file.' });
  const holding = (count: number, noun: string, plural?: string): string =>
    `${KIND_NAMES[kind]} with ${counted(count, noun, plural)}`;
  switch (kind) {
    case 'party':
      return described(readParty(file, []), ({ length }) => holding(length, 'member'));
    case 'boss':
      return described(readBosses(file, order), ({ bosses }) =>
        holding(bosses.length, 'boss', 'bosses'),
      );
    case 'script':
      return described(readScript(file, undefined, 'playerScript'), ({ length }) =>
        holding(length, 'line'),
      );
    case 'classes':
      return described(readClasses(file), ({ length }) => holding(length, 'class', 'classes'));
    case 'log':
      return described(readLog(file), ({ turns }) => holding(turns.length, 'turn'));
  }
}
