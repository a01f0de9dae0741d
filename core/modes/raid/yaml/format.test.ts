import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatProblem } from '../../../content/source';
import { editorSchema } from '../../../content/testing/editor-schema';
import { restore, toSave } from '../../../game/saves/restore';
import { offersOf } from '../../../game/situation';
import { outcomeKindOf, start, tableOf } from '../../../testing/play';
import { TEMPLATES } from '../../../workshop/templates/templates';
import { BUILT_INS, builtInScenario } from '../content/scenarios';
import { beyondOriginal, writeScenario } from '../files/write';
import { raid } from '../mode';
import { scenarioOf, scripted } from '../testing/battles';
import { yamlRaid } from './format';
import { raidFileSchema } from './schema';
import { writeRaid } from './write';

const docs = new URL('../../../../docs/', import.meta.url);
const example = readFileSync(new URL('examples/the-mill.raid.yaml', docs), 'utf8');
const load = (text) => raid.format.load([{ name: 'raid.yaml', text }]);

test('the example in the docs plays, with each boss’s own HP, and saves', () => {
  expect(readFileSync(new URL('raids.md', docs), 'utf8')).toContain(example);
  const { content, warnings } = load(example);
  expect(warnings).toEqual([]);
  expect(start(raid, { content }).position.battle.hp).toEqual([200, 50, 100, 100, 80]);
  const game = scripted(content);
  expect(outcomeKindOf(game)).toBe('won');
  expect(restore(toSave(game), [raid]).setup.content).toEqual(content);
});

test('the editors’ schema is up to date', async () => {
  await expect(editorSchema(raidFileSchema)).toMatchFileSnapshot(
    '../../../../docs/schemas/raid.schema.json',
  );
});

test.each([
  ['name: Pia, class', 'name: wren, class', '11: The name "wren" is already used by a member.'],
  ['name: Pia, class', 'name: All, class', '11: The name cannot be "All"'],
  ['hp: 200', 'hp: 0', '15: "hp" must be at least 1.'],
  [
    'heal, whom: Weevil',
    'heal, whom: Wevil',
    '21: Nobody is called "Wevil". Did you mean "Weevil"?',
  ],
  ['name: Mouse, verb', 'name: Pia, verb', '21: Pia is a member'],
  ['emberhall: raid', 'emberhal: raid', '2: "emberhal" is not a key here. Did you mean'],
])('the example with "%s" as "%s" is refused', (right, wrong, problem) => {
  const { problems } = load(example.replace(right, wrong));
  expect(problems.map(formatProblem)).toEqual([expect.stringContaining(`raid.yaml:${problem}`)]);
});

test('keys may be spelt as people write them', () => {
  const text = example
    .replace('boss_script', 'Boss script')
    .replace('multi_attack', 'multi-attack');
  expect(load(text)).toEqual(load(example));
});

test('every built-in raid, and one with odd names, reads back from one file', () => {
  const names = ['=1+1', '"', '__proto__', '7', 'no', 'Smith, Jo', 'a: #b', '{hero}'];
  const odd = scenarioOf({
    party: names.map((name) => `Rogue;${name};1;2;3`).join('\n'),
    boss: 'One line.\nCell #9: "two".\nOgre;5;4;3;2;1',
    playerScript: names.map((name) => `${name};heal;${name}`).join('\n'),
  });
  for (const scenario of [odd, ...BUILT_INS.slice(0, 6).map(({ id }) => builtInScenario(id))]) {
    expect(load(writeRaid(scenario))).toMatchObject({ content: scenario });
  }
});

test('it exports to the original’s files only where they can hold it', () => {
  expect(beyondOriginal(load(example).content)).toContain('Weevil has 200 HP');
  const { content } = load(example.replace(/hp: (200|50),/g, 'hp: 500,'));
  expect(beyondOriginal(content)).toBeUndefined();
  expect(raid.format.load(writeScenario(content)).content).toEqual({
    ...content,
    title: 'Weevil and 1 other',
  });
  expect(beyondOriginal({ ...content, story: '!Hola!' })).toContain('read as a comment');
});

test('a raid keeps its words, backdrop and pictures when it is written, and its table of scores', () => {
  const data = btoa('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01IEND');
  const plain =
    'emberhall: raid\nparty: [{ name: A, class: Rogue }]\nbosses: [{ name: B }]\nboss_script: []';
  const theme = `\nmarkup: yes\nbackdrop: snow\nimage: x\nwording: { Begin: Fang }\npictures: [{ name: x, data: ${data} }]`;
  const loaded = (text) => yamlRaid.load([{ name: 'r.yaml', text }]).content;
  const content = loaded(plain.replace(/name: [AB]/g, '$&, image: x') + theme);
  expect(content).toMatchObject({
    backdrop: 'snow',
    party: [{ image: 'x' }],
    bosses: [{ image: 'x' }],
  });
  expect(loaded(writeRaid(content))).toEqual(content);
  const [game, other] = [content, loaded(plain)].map((each) => start(raid, { content: each }));
  expect(game.setup.content).toEqual(content);
  expect(offersOf(game)[0].label).toBe('Fang the battle');
  expect(tableOf(game).key).toBe(tableOf(other).key);
});

test.each([
  ['turns: 8', { turns: 8, hp: 0 }, []],
  ['turns: 12, hp: 50', { turns: 12, hp: 50 }, []],
  ['turns: 7', undefined, ['no victory takes fewer than 8 turns']],
  ['turns: 8, hp: 301', undefined, ['the party has less health']],
])('a par of %s, written by hand, is checked', (written, par, objections) => {
  const text = `${TEMPLATES.raid.replace('hp: 200', 'hp: 240')}par: { ${written} }`;
  const { content, warnings } = yamlRaid.load([{ name: 'raid.yaml', text }]);
  expect(content.par).toEqual(par);
  expect(warnings.map(({ message }) => message)).toEqual(
    objections.map((words) => expect.stringContaining(words)),
  );
});
