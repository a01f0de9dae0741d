import { pictureFaults } from '../../../content/pictures';
import { unfilledPlaceholders } from '../../../content/placeholders';
import type { Finding } from '../../../content/schema-findings';
import { yamlFormat } from '../../../content/yaml-format';
import type { ContentFormat } from '../../../game/mode';
import { memoize } from '../../../memoize';
import { checkDraft, type Draft, type WrittenLine } from '../check';
import { BOSS_HP } from '../roster';
import { themeOf, type Scenario } from '../scenario';
import { checkExtras, readExtras } from './conditions';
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
      ...{ ...boss, multiAttack },
      ...(hp !== BOSS_HP && { hp }),
    })),
    bossScript: linesOf(file.boss_script),
    playerScript: file.player_script && linesOf(file.player_script),
  };
}

const checked = memoize((file: RaidFile) => {
  const { scenario, findings } = checkDraft(draftOf(file));
  // Only a sound script still has every line, in its place.
  if (findings.some(({ warning }) => !warning)) return { scenario, findings };
  const extras = file.boss_script.map((line) => readExtras(line, scenario));
  return {
    scenario: {
      ...scenario,
      bossScript: scenario.bossScript.map((line, index) => ({ ...line, ...extras[index] })),
      ...(file.par && { par: file.par }),
    },
    findings: [...findings, ...checkExtras(file.boss_script, scenario)],
  };
});

function check(file: RaidFile): Finding[] {
  const findings = checked(file).findings.map((finding) => ({
    ...finding,
    path: finding.path.map((step) => KEYS_IN_FILE[step] ?? step),
  }));
  return [
    ...findings,
    ...pictureFaults(file),
    ...unfilledPlaceholders({ story: file.story }, 'A raid has no placeholders.'),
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
