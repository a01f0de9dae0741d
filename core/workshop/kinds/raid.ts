import { unaccented } from '../../content/typed';
import { folded } from '../../game/words';
import { knownClasses } from '../../modes/raid/content/classes';
import { BUILT_INS } from '../../modes/raid/content/scenarios';
import { raid } from '../../modes/raid/mode';
import { DIFFICULTIES, GENERATED } from '../../modes/raid/classic/position';
import { fieldFault, nameFault } from '../../modes/raid/content/scenario';
import { yamlRaid } from '../../modes/raid/yaml/format';
import { raidFileSchema } from '../../modes/raid/yaml/schema';
import { fieldOf } from '../fields';
import type { Hint } from '../guide';
import { COMMON_HINTS, imageHints, PICTURES } from './common';
import type { Kind } from './kind';

const POWERS = ['attack', 'defense', 'heal'];

const HINTS: Readonly<Record<string, Hint>> = {
  ...COMMON_HINTS,
  ...imageHints('party', 'bosses'),
  '': { shown: ['title', 'author', 'blurb', 'story', 'backdrop'], offered: ['image'] },
  hp: { label: 'Health' },
  party: { shown: POWERS, offered: ['image'], starter: { class: 'Rogue', attack: 20 } },
  class: { names: 'class', also: knownClasses([]).map(({ name }) => name) },
  classes: { shown: ['mana'], starter: { hp: 100, cap: 20 } },
  cap: { label: 'Points', help: 'The most that attack, defense and heal may add up to.' },
  bosses: {
    shown: ['hp', ...POWERS, 'mana', 'multi_attack'],
    offered: ['image'],
    starter: { hp: 100, attack: 10 },
  },
  multi_attack: { label: 'Attack on all', help: 'What it deals to each member at once.' },
  boss_script: { label: 'What the bosses do', noun: 'line', shown: ['whom'] },
  'boss_script.name': { label: 'Who', names: 'boss' },
  player_script: { label: 'What the party does', noun: 'line', shown: ['whom'] },
  'player_script.name': { label: 'Who', names: 'member' },
  verb: { label: 'Does', words: { defend: 'Taunt' } },
  whom: { label: 'To whom', names: 'character', also: ['target'] },
  turn: { label: 'Only in turn' },
  from: { label: 'From turn' },
  until: { label: 'Until turn' },
  every: { label: 'Every so many turns' },
  hp_below: { label: 'While health is below' },
  hp_at_least: { label: 'While health is at least' },
  hp_of: { label: 'Whose health', names: 'character' },
  'par.hp': { label: 'Health left' },
  'par.for': { label: 'Found for', isTechnical: true },
  'boss_script.whom': { also: ['target', 'all'] },
};

const CHARACTER = {
  id: 'name',
  family: 'character',
  comparedAs: [folded, unaccented],
  nameFault,
} as const;

export const raidKind: Kind = {
  name: 'raid',
  mode: raid,
  schema: raidFileSchema,
  format: yamlRaid,
  field: fieldOf(raidFileSchema),
  hints: HINTS,
  sorts: [
    { noun: 'boss', plural: 'Bosses', list: 'bosses', ...CHARACTER },
    { noun: 'member', plural: 'Party', list: 'party', ...CHARACTER },
    {
      noun: 'class',
      plural: 'Classes',
      list: 'classes',
      id: 'name',
      comparedAs: [folded],
      nameFault: fieldFault,
    },
    PICTURES,
  ],
  pages: ['boss_script', 'player_script', 'wording'],
  firstPage: ['bosses', 0],
  origins: [
    ...BUILT_INS.map(({ id, title }) => ({ label: title, options: { scenario: id } })),
    ...DIFFICULTIES.map((difficulty) => ({
      label: `A newly generated raid: ${difficulty}`,
      options: { scenario: GENERATED, difficulty },
    })),
  ],
};
