import { expect, test } from 'vitest';
import { inspectDraft, playtest } from '../jobs';
import { TEMPLATES } from '../templates/templates';

function verdictOn(kind, text, progress = () => {}) {
  return playtest({ kind, content: inspectDraft({ kind, text }).content }, progress);
}

test('bots tell where a dungeon is lost, and what nobody reaches', async () => {
  const shares = [];
  const deadly = TEMPLATES.dungeon
    .replace('hp: 6, ap: 2', 'hp: 99, ap: 50')
    .replace(
      'end: Daylight',
      'goto: Attic\n      - { id: Attic, text: Dust., choices: [{ label: Out, end: Daylight }] }',
    );
  const { headline, remarks, rooms } = await verdictOn('dungeon', deadly, (share) =>
    shares.push(share),
  );
  expect(headline).toBe(
    'No bot won. A careful bot wins 0% of 500 games, and a careless one 0% of 500.',
  );
  expect(remarks).toEqual(
    expect.arrayContaining(['Games are lost in Guardroom (100%).', 'Nobody reached Attic.']),
  );
  expect([...rooms]).toEqual([
    ['Gate', { reached: 1, lost: 0 }],
    ['Guardroom', { reached: 1, lost: 1 }],
  ]);
  expect([shares.at(-1), shares.toSorted((one, other) => one - other)]).toEqual([1, shares]);
});

test('the careful bot keeps out of a trap that the careless one walks into', async () => {
  const trapped = TEMPLATES.dungeon.replace('give: Tonic', 'hp: -99').replace(/ +fight:\n.*\n/, '');
  expect((await verdictOn('dungeon', trapped)).headline).toMatch(
    /careful bot wins 100% .* careless one [45]\d/,
  );
});

test('a raid is searched for its par, or found hopeless', async () => {
  expect((await verdictOn('raid', TEMPLATES.raid)).headline).toBe('It can be won. Par is 7 turns.');
  expect(
    (await verdictOn('raid', TEMPLATES.raid.replace('hp: 200', 'hp: 200, defense: 20'))).headline,
  ).toBe('It cannot be won.');
});
