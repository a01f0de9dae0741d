import { Document, visit } from 'yaml';
import { BOSS_HP } from '../classic/roster';
import { themeOf, type BossScriptLine, type Scenario } from '../content/scenario';
import { writeExtras } from './conditions';
import { battleFingerprint } from './par-check';

function scriptOf(lines: readonly BossScriptLine[]): object[] {
  return lines.map(({ actor, verb, whom, ...extras }) => ({
    name: actor,
    verb,
    whom,
    ...writeExtras(extras),
  }));
}

/** A raid file that loads back to the same scenario. */
export function writeRaid(scenario: Scenario): string {
  const { title, story, classes, party, bosses, bossScript, playerScript, par } = scenario;
  const document = new Document(
    {
      emberhall: 'raid',
      title,
      author: scenario.author,
      blurb: scenario.blurb,
      ...(story && { story }),
      ...(classes.length > 0 && { classes }),
      party: party.map(({ name, className, ...powers }) => ({ name, class: className, ...powers })),
      bosses: bosses.map(
        ({ name, hp = BOSS_HP, attack, defense, heal, mana, multiAttack, image }) => ({
          name,
          hp,
          attack,
          defense,
          heal,
          mana,
          multi_attack: multiAttack,
          image,
        }),
      ),
      boss_script: scriptOf(bossScript),
      ...(playerScript && { player_script: scriptOf(playerScript) }),
      ...(par && { par: { ...par, for: battleFingerprint(scenario) } }),
      ...themeOf(scenario),
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Map(key, map) {
      map.flow = typeof key === 'number';
    },
  });
  return document.toString({ lineWidth: 120 });
}
