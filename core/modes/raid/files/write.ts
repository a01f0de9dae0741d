import type { SourceFile } from '../../../content/source';
import { figure } from '../../../game/words';
import { BOSS_HP } from '../classic/roster';
import type { Scenario, ScriptLine } from '../content/scenario';
import {
  BOSS_COLUMNS,
  CLASSES,
  PARTY,
  readBosses,
  SCRIPT_COLUMNS,
  type BossOrder,
} from './characters';
import { storyOf } from './story';

type Field = string | number;

/** Only a name that is itself in quotes needs more of them. */
function cell(field: Field): string {
  const text = String(field);
  return /^".*"$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function table(columns: readonly string[], rows: readonly Field[][]): string {
  const lines = rows.map((fields) => `${fields.map(cell).join(';')};`);
  return `${[`! ${columns.join(';')}`, ...lines].join('\n')}\n`;
}

function script(lines: readonly ScriptLine[]): string {
  return table(
    SCRIPT_COLUMNS,
    lines.map(({ actor, verb, whom }) => [actor, verb, whom]),
  );
}

/** The original takes exactly one line as the story. */
function storyLine({ story }: Scenario): string {
  return story.replaceAll('\n', ' ') || 'The battle begins.';
}

/** Why the original's files cannot hold this scenario, if they cannot. */
export function beyondOriginal(scenario: Scenario): string | undefined {
  const odd = scenario.bosses.find(({ hp = BOSS_HP }) => hp !== BOSS_HP);
  if (odd) return `${odd.name} has ${figure(odd.hp ?? 0)} HP, and they give every boss ${BOSS_HP}.`;
  const own = scenario.party.find(({ hp, mana }) => (hp ?? mana) !== undefined);
  if (own) return `${own.name} has HP or mana of their own, and they go by class.`;
  const line = scenario.bossScript.find(({ power, when }) => (power ?? when) !== undefined);
  if (line) return `A line of ${line.actor}’s has a power or a condition, and theirs have neither.`;
  const file = { name: 'boss.txt', text: `${storyLine(scenario)}\nBoss;0;0;0;0;0` };
  const readsBack = readBosses(file, 'heal-first').ok && storyOf(file) !== '';
  return readsBack ? undefined : 'The story would be read as a comment or a boss.';
}

/** A scenario as files in the original's formats. */
export function writeScenario(scenario: Scenario, order: BossOrder = 'heal-first'): SourceFile[] {
  const { classes, party, bosses, bossScript, playerScript } = scenario;
  const members = party.map((one) => [one.className, one.name, one.attack, one.defense, one.heal]);
  const foes = bosses.map(({ name, attack, heal, defense, mana, multiAttack }) => {
    const middle = order === 'heal-first' ? [heal, defense] : [defense, heal];
    return [name, attack, ...middle, mana, multiAttack];
  });
  const own = classes.map(({ name, hp, mana, cap }) => [name, hp, mana, cap]);
  return [
    { name: 'party.txt', text: table(PARTY.columns, members) },
    { name: 'boss.txt', text: `${storyLine(scenario)}\n${table(BOSS_COLUMNS[order], foes)}` },
    { name: 'boss-script.txt', text: script(bossScript) },
    ...(playerScript ? [{ name: 'player-script.txt', text: script(playerScript) }] : []),
    ...(own.length > 0 ? [{ name: 'classes.txt', text: table(CLASSES.columns, own) }] : []),
  ];
}
