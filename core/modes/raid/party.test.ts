import { expect, test } from 'vitest';
import { newRecruit, recruitFault, recruitsOf, withParty } from './party';
import { scenarioSchema } from './scenario';
import { scenarioOf } from './testing/battles';

const scenario = scenarioOf({
  bossScript: 'Ogre;attack;Pia\nOgre;attack;Rook',
  playerScript: 'Pia;heal;Wren\nRook;attack;Ogre',
});
const [wren, pia, rook] = recruitsOf(scenario);

test('scripts follow a renamed member and let go of one who left', () => {
  const { content, warnings } = withParty(scenario, [{ ...pia, name: ' Rook ' }, wren]);
  expect(content.bossScript.map(({ whom }) => whom)).toEqual(['Rook', 'target']);
  expect(content.playerScript).toEqual([{ actor: 'Rook', verb: 'heal', whom: 'Wren' }]);
  expect(warnings[0].message).toContain('Rook has left');
  expect(scenarioSchema.parse(content)).toEqual(content);
});

test.each([
  ['ogre', 'Two characters are called "ogre".'],
  [' ', 'The name is empty.'],
  ['a;b', 'The name "a;b" holds a semicolon, which separates fields.'],
])('the name "%s" is refused', (name, message) => {
  const recruit = { ...rook, name };
  expect(recruitFault(recruit, [recruit], scenario)).toBe(message);
  expect(withParty(scenario, [recruit]).problems[0].message).toBe(message);
});

test('a newcomer takes a free name', () => {
  expect(newRecruit([{ ...wren, name: 'recruit 2' }], scenario).name).toBe('Recruit 3');
});
