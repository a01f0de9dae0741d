import { unfilledPlaceholders } from '../../../content/placeholders';
import type { Finding } from '../../../content/schema-findings';
import type { Path } from '../../../content/source';
import { yamlFormat } from '../../../content/yaml-format';
import type { ContentFormat } from '../../../game/mode';
import { folded } from '../../../game/words';
import { castOf, idleNotices, readScriptLine, type ScriptRole } from '../cast';
import { noticesAbout, noticesAboutClass } from '../classes';
import { BOSS_HP } from '../roster';
import { fieldFault, nameFault, titleAfter } from '../scenario';
import type { Member, Scenario, ScriptLine } from '../scenario';
import { raidFileSchema, type RaidFile } from './schema';

const SCRIPT_KEYS = { bossScript: 'boss_script', playerScript: 'player_script' } as const;
const MOST_FAULTS = 50;

const warning = (path: Path, message: string): Finding => ({ path, message, warning: true });

function membersOf({ party }: RaidFile): Member[] {
  return party.map(({ class: className, ...member }) => ({ className, ...member }));
}

/** A script's sound lines, with each name as its owner spells it, and what is to be said of the rest. */
function scriptOf(file: RaidFile, role: ScriptRole): { lines: ScriptLine[]; findings: Finding[] } {
  const [cast, key] = [castOf(file), SCRIPT_KEYS[role]];
  const [lines, findings]: [ScriptLine[], Finding[]] = [[], []];
  for (const [index, { name, verb, whom }] of (file[key] ?? []).entries()) {
    const line = readScriptLine([name, verb, whom], cast, role);
    if (typeof line !== 'string') lines.push(line);
    else if (findings.push({ path: [key, index], message: line }) === MOST_FAULTS) break;
  }
  const idle = file[key] ? idleNotices(lines, cast, role) : [];
  return { lines, findings: [...findings, ...idle.map((message) => warning([key], message))] };
}

function nameFaults(file: RaidFile, lists: readonly ('classes' | 'bosses' | 'party')[]): Finding[] {
  const taken = new Set<string>();
  return lists.flatMap((list) =>
    file[list].flatMap(({ name }, index) => {
      const twin = taken.has(folded(name))
        ? `"${name}" is already used. Give this one another.`
        : undefined;
      const fault = (list === 'classes' ? fieldFault : nameFault)(name) ?? twin;
      taken.add(folded(name));
      return fault ? [{ path: [list, index, 'name'], message: `The name ${fault}` }] : [];
    }),
  );
}

function check(file: RaidFile): Finding[] {
  const members = membersOf(file);
  const faults = [
    ...nameFaults(file, ['classes']),
    ...nameFaults(file, ['bosses', 'party']),
    ...members.flatMap(({ className }, index) => {
      const fault = fieldFault(className);
      return fault ? [{ path: ['party', index, 'class'], message: `The class ${fault}` }] : [];
    }),
  ];
  if (faults.length > 0) return faults;
  return [
    ...scriptOf(file, 'bossScript').findings,
    ...scriptOf(file, 'playerScript').findings,
    ...file.classes.flatMap((own, index) =>
      noticesAboutClass(own).map((text) => warning(['classes', index], text)),
    ),
    ...members.flatMap((member, index) =>
      noticesAbout(member, file.classes).map((text) => warning(['party', index], text)),
    ),
    ...unfilledPlaceholders({ story: file.story }, 'A raid has no placeholders.'),
  ];
}

function toScenario(file: RaidFile): Scenario {
  return {
    title: file.title ?? titleAfter(file.bosses),
    story: (file.story ?? '').replace(/(?!\n)\p{Cc}/gu, ' '),
    classes: file.classes,
    party: membersOf(file),
    bosses: file.bosses.map(({ hp, multi_attack: multiAttack, ...boss }) => ({
      ...{ ...boss, multiAttack },
      ...(hp !== BOSS_HP && { hp }),
    })),
    bossScript: scriptOf(file, 'bossScript').lines,
    ...(file.player_script && { playerScript: scriptOf(file, 'playerScript').lines }),
  };
}

const fileFormat = yamlFormat({ kind: 'raid', schema: raidFileSchema, check });

/** A whole raid in one YAML file. */
export const yamlRaid: Pick<ContentFormat<Scenario>, 'load'> = {
  load(files) {
    const loaded = fileFormat.load(files);
    return loaded.ok ? { ...loaded, content: toScenario(loaded.content) } : loaded;
  },
};
