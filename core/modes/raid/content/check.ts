import type { Finding } from '../../../content/schema-findings';
import type { Path } from '../../../content/source';
import { counted, folded } from '../../../game/words';
import { plain } from '../../../messages/grammar';
import { castOf, readScriptLine, type Cast, type ScriptRole } from './cast';
import { noticesAbout } from './classes';
import { fieldFault, nameFault, type Scenario, type ScriptLine } from './scenario';

const MOST_SCRIPT_FAULTS = 20;
const CLASS_OF_BOSSES = `is only for members, and does not set the bosses' HP. For that, give each boss an "hp": in a raid's YAML file, or in a column under a header row.`;

/** A script's line as it was written: a name, a verb and whom. */
export type WrittenLine = readonly string[];

/** A raid as its files give it, whichever their format. A file checked alone leaves the rest empty. */
export interface Draft extends Pick<Scenario, 'story' | 'classes' | 'party' | 'bosses'> {
  readonly title?: string | undefined;
  readonly bossScript: readonly WrittenLine[];
  readonly playerScript: readonly WrittenLine[] | undefined;
}

const warning = (path: Path, message: string): Finding => ({ path, message, warning: true });

function nameFaults(draft: Draft, ...lists: ('classes' | 'bosses' | 'party')[]): Finding[] {
  const owners = new Map<string, string>();
  return lists.flatMap((list) =>
    draft[list].flatMap(({ name }, index) => {
      const owner = owners.get(folded(name));
      const twin = owner && `"${name}" is already used by ${owner}. Give this one another.`;
      const fault = (list === 'classes' ? fieldFault : nameFault)(name) ?? twin;
      owners.set(folded(name), { classes: 'a class', bosses: 'a boss', party: 'a member' }[list]);
      return fault ? [{ path: [list, index, 'name'], message: `The name ${fault}` }] : [];
    }),
  );
}

function classFaults({ party }: Draft): Finding[] {
  return party.flatMap(({ className }, index) => {
    const fault = fieldFault(className);
    return fault ? [{ path: ['party', index, 'class'], message: `The class ${fault}` }] : [];
  });
}

function notices({ classes, party }: Draft): Finding[] {
  return [
    ...classes.flatMap(({ name }, index) =>
      /^boss(es)?$/.test(folded(name))
        ? [warning(['classes', index], `The class "${name}" ${CLASS_OF_BOSSES}`)]
        : [],
    ),
    ...party.flatMap((member, index) =>
      noticesAbout(member, classes).map((notice) => warning(['party', index], plain(notice))),
    ),
  ];
}

/** A script's sound lines, with each name as its owner spells it, and what to say of the rest. */
function readScript(
  draft: Draft,
  cast: Cast | undefined,
  role: ScriptRole,
): [ScriptLine[], Finding[]] {
  const lines: ScriptLine[] = [];
  const findings: Finding[] = [];
  for (const [index, written] of (draft[role] ?? []).entries()) {
    const line = readScriptLine(written, cast, role);
    if (typeof line !== 'string') lines.push(line);
    else if (findings.push({ path: [role, index], message: line }) === MOST_SCRIPT_FAULTS) break;
  }
  const actors = new Set(lines.map(({ actor }) => actor));
  const idle = (draft[role] && cast ? cast.characters : [])
    .filter((character) => character.role === role && !actors.has(character.name))
    .map(({ name }) => warning([role], `${name} has no line, and passes every turn.`));
  return [lines, [...findings, ...idle]];
}

/** Checks a raid's parts against each other. The scenario is sound if every finding is a warning. */
export function checkDraft(draft: Draft): { scenario: Scenario; findings: Finding[] } {
  const { story, classes, party, bosses } = draft;
  const faults = [
    ...nameFaults(draft, 'classes'),
    ...nameFaults(draft, 'bosses', 'party'),
    ...classFaults(draft),
  ];
  const cast = faults.length === 0 && bosses.length > 0 ? castOf(draft) : undefined;
  const [bossScript, aboutBosses] = readScript(draft, cast, 'bossScript');
  const [playerScript, aboutPlayers] = readScript(draft, cast, 'playerScript');
  const others = bosses.length > 1 ? ` and ${counted(bosses.length - 1, 'other')}` : '';
  const title = draft.title ?? `${bosses[0]?.name ?? ''}${others}`;
  return {
    scenario: {
      title,
      story,
      classes,
      party,
      bosses,
      bossScript,
      ...(draft.playerScript && { playerScript }),
    },
    findings: [...faults, ...notices(draft), ...aboutBosses, ...aboutPlayers],
  };
}
