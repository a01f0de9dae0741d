import { expect, test } from 'vitest';
import { filesOf, scenarioOf } from '../testing/battles';
import { loadByContent } from './sort';

const loadWith = (texts) => loadByContent(Object.values(filesOf(texts)));

test.each([
  ['what is a little like a party', 'name,hp,3\n'],
  ['what is a little like a script', 'Notes;remember; this\n'],
  ['a faulty draft of the boss script', 'Ogre;atack; target\n'],
  ['a raid in YAML', 'emberhall: raid\ntitle: Another\n'],
])('three sound files load beside %s, with a warning', (_what, extra) => {
  expect(loadWith({ extra })).toMatchObject({
    content: scenarioOf(),
    warnings: [{ file: 'extra.txt', message: expect.stringContaining('left out') }],
  });
});

test("a fault in the party's own script still stops the raid", () => {
  const { problems } = loadWith({ playerScript: 'Wren;attack;Ogre\nPia;hael;Wren\n' });
  expect(problems).toMatchObject([{ file: 'playerScript.txt', line: 2 }]);
});
