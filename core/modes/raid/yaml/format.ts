import { pick } from 'es-toolkit';
import { braceFindings } from '../../../content/brace-findings';
import { pictureFaults } from '../../../content/pictures';
import type { Finding } from '../../../content/schema-findings';
import { yamlFormat } from '../../../content/yaml-format';
import type { ContentFormat } from '../../../game/mode';
import { memoize } from '../../../memoize';
import { wordingFindings } from '../../../messages/catalogue';
import { BOSS_HP } from '../classic/roster';
import { MESSAGES } from '../classic/words/messages';
import { checkDraft, type Draft, type WrittenLine } from '../content/check';
import { themeOf, type Scenario } from '../content/scenario';
import { checkExtras, readExtras } from './conditions';
import { objectionToPar } from './par-check';
import { raidFileSchema, type RaidFile } from './schema';

const KEYS_IN_FILE: Partial<Record<PropertyKey, string>> = {
  bossScript: 'boss_script',
  playerScript: 'player_script',
};

function linesOf(script: RaidFile['boss_script']): WrittenLine[] {
  return script.map(({ name, verb, whom }) => [name, verb, whom]);
}

function draftOf(file: RaidFile): Draft {
  return {
    title: file.title,
    story: (file.story ?? '').replace(/(?!\n)\p{Cc}/gu, ' '),
    classes: file.classes,
    party: file.party.map(({ class: className, ...member }) => ({ className, ...member })),
    bosses: file.bosses.map(({ hp, multi_attack: multiAttack, ...boss }) => ({
      ...boss,
      multiAttack,
      ...(hp !== BOSS_HP && { hp }),
    })),
    bossScript: linesOf(file.boss_script),
    playerScript: file.player_script && linesOf(file.player_script),
  };
}

interface Checked {
  readonly scenario: Scenario;
  readonly findings: Finding[];
}

/** A par that is false is left out, so that no player is shown it. */
function withPar({ scenario, findings }: Checked, par: RaidFile['par']): Checked {
  if (!par || findings.some(({ warning }) => !warning)) return { scenario, findings };
  const objection = objectionToPar(par, scenario);
  if (!objection)
    return { scenario: { ...scenario, par: { turns: par.turns, hp: par.hp } }, findings };
  const message = `This par is not used, because ${objection}. The workshop's "Is it fair?" finds a true one.`;
  return { scenario, findings: [...findings, { path: ['par'], message, warning: true }] };
}

const checked = memoize((file: RaidFile): Checked => {
  const { scenario, findings } = checkDraft(draftOf(file));
  // Only a sound script still has every line, in its place.
  if (findings.some(({ warning }) => !warning)) return { scenario, findings };
  const extras = file.boss_script.map((line) => readExtras(line, scenario));
  const bossScript = scenario.bossScript.map((line, index) => ({ ...line, ...extras[index] }));
  const all = [...findings, ...checkExtras(file.boss_script, scenario)];
  return withPar({ scenario: { ...scenario, bossScript }, findings: all }, file.par);
});

function check(file: RaidFile): Finding[] {
  const findings = checked(file).findings.map((finding) => ({
    ...finding,
    path: finding.path.map((step) => KEYS_IN_FILE[step] ?? step),
  }));
  return [
    ...findings,
    ...pictureFaults(file),
    ...braceFindings(pick(file, ['story', 'markup']), { keys: [], figures: [], verbs: new Map() }),
    ...wordingFindings(file, MESSAGES),
  ];
}

const fileFormat = yamlFormat({ kind: 'raid', schema: raidFileSchema, check });

/** A whole raid in one YAML file. */
export const yamlRaid: Pick<ContentFormat<Scenario>, 'load'> = {
  load(files) {
    const loaded = fileFormat.load(files);
    if (!loaded.ok) return loaded;
    const { author, blurb } = loaded.content;
    const credits = { ...(author && { author }), ...(blurb && { blurb }) };
    const { scenario } = checked(loaded.content);
    return { ...loaded, content: { ...scenario, ...credits, ...themeOf(loaded.content) } };
  },
};
