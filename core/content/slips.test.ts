import { describe, expect, test } from 'vitest';
import { format as worlds } from '../modes/adventure/mode';
import { format as dungeons } from '../modes/dungeon/content/format';
import { modes } from '../modes/registry';
import { mustLoad } from './source';
import { typedFile } from './testing/typed-files';

const CLEAN = `emberhall: dungeon
title: Test
items:
  - { id: key, kind: key, name: Key }
endings:
  - { id: out, outcome: won, title: Out }
dungeons:
  - name: One
    rooms:
      - id: a
        text: A dark room.
        choices:
          - label: Leave
            end: out
          - label: Search
            give: key
            say: "It's a key."
`;
const TEXT = 'text: A dark room.';
const [IN_ROOM, IN_CHOICE] = [8, 12].map((spaces) => `\n${' '.repeat(spaces)}`);

const loadText = (text) => dungeons.load([{ name: 'my.yaml', text }]);
const loadWith = (right, wrong) => loadText(CLEAN.replace(right, () => wrong));
const loadFile = (file) => (worlds.recognises(file) ? worlds : dungeons).load([file]);
const said = (problems) => problems.map(({ line, message }) => `${line}: ${message}`);
const saying = (line, words) => expect.stringMatching(new RegExp(`^${line}: .*${escaped(words)}`));
const escaped = (words) => words.replace(/[^\w\s]/g, '\\$&');

describe('the sample files', () => {
  test.each([
    ['hash-at-start-says-text-missing', 11, '"#" began a comment'],
    ['text-starts-with-dialogue', 11, `text: '"Halt!" says the guard.'`],
    ['text-starts-with-hero', 11, 'text: "{hero} wakes up."'],
    ['no-space-after-colon', 14, 'A space must follow the colon. Write: gp: 5'],
    ['leading-apostrophe-wrong-line', 11, `text: "'Tis a dark room."`],
    ['over-indent-wrong-line', 12, 'Use 8, to line it up with "text"'],
    ['smart-quotes-told-to-use-quotes', 11, 'needs straight quotes'],
  ])('%s is refused', (name, line, words) => {
    expect(said(loadFile(typedFile(`${name}.yaml`)).problems)).toEqual([saying(line, words)]);
  });

  test.each([
    ['hash-truncates-text', 11, 'text: "You are in cell #9, and the code is 451."'],
    ['empty-if-turns-condition-into-reward', 14, '"if" is empty. If "gp" belongs to it, indent'],
    ['answer-decimal-comma-split', 11, 'The comma in 2,5 makes separate entries of "answer"'],
  ])('%s is refused, unless it is on the shelf already', (name, line, words) => {
    const file = typedFile(`${name}.yaml`);
    expect(said(loadFile(file).problems)).toEqual([saying(line, words)]);
    expect(said(loadFile({ ...file, isKept: true }).warnings)).toContainEqual(saying(line, words));
  });

  test('keys in any letter case, and a closing "---", change nothing', () => {
    const [one, other] = ['title-case-keys', 'trailing-document-marker'].map((name) =>
      loadFile(typedFile(`${name}.yaml`)),
    );
    expect(one).toMatchObject({ ok: true, content: { title: 'Test' }, warnings: [] });
    expect(other).toEqual(one);
  });

  test('every unknown key is named at once, with what is allowed if nothing is close', () => {
    const file = typedFile('absurd-suggestions-and-one-unknown-key-at-a-time.yaml');
    expect(said(loadFile(file).problems)).toEqual([
      saying(4, '"intro" is not a key here. Use emberhall,'),
      saying(13, 'cannot be "lighthouse.png". Use altar, angler,'),
      saying(17, '"add" must be a set of keys, not "1".'),
    ]);
  });
});

test.each([
  ['He says: go', 'He says: go'],
  ['He says:', 'He says:'],
  ["'It's dark'", "It's dark"],
  ['"He said "no" to me"', 'He said "no" to me'],
  ['"Halt!" he says. "Who\'s there?"', '"Halt!" he says. "Who\'s there?"'],
  ['“It says: go”', 'It says: go'],
  ...[
    '{hero}',
    '[Click]',
    '*gasp*',
    '*gasp* she says',
    '- Who?',
    '@home',
    '? Who knows',
    '!Ojo! Cuidado',
    '&c. and so on',
    'Press # to go on.',
    'Cell # 9',
    'You are #winning',
  ].map((text) => [text, text]),
])('the advice for the text %s gives %s, when it is followed', (written, meant) => {
  const loaded = loadWith(TEXT, `text: ${written}`);
  const [{ line, excerpt, message }] = loaded.problems;
  expect([line, excerpt]).toEqual([11, `text: ${written}`]);
  const mended = loadWith(TEXT, message.slice(message.lastIndexOf(': text: ') + 2));
  expect(mended.content.dungeons[0].rooms[0].text).toBe(meant);
  expect(mended.warnings).toEqual([]);
});

test.each([
  ['{1} is shut.: {1} ist zu.', '{1} is shut.', '{1} ist zu.'],
  ['{1} is shut.: "{1} ist zu."', '{1} is shut.', '{1} ist zu.'],
  ['"{1} is shut.": {1} ist zu.', '{1} is shut.', '{1} ist zu.'],
  ['You take {1}.: Deins: {1}', 'You take {1}.', 'Deins: {1}'],
])('the advice for the entry %s gives what was meant, when it is followed', (written, key, own) => {
  const withEntry = (entry) => loadText(`${CLEAN}wording:\n  ${entry}\n`);
  const [{ message }] = withEntry(written).problems;
  expect(withEntry(message.split('Write: ')[1]).content.wording).toEqual({ [key]: own });
});

test.each([
  [TEXT, 'text: "A dark room.', 11, 'never closed'],
  [TEXT, 'text A dark room.', 11, 'Write: text: A dark room.'],
  [TEXT, 'text = A dark room.', 11, 'Write: text: A dark room.'],
  [TEXT, 'text: > A dark room.', 11, 'begins on the next line'],
  [TEXT, 'text: "C:\\dark"', 11, 'a backslash must be written twice'],
  [TEXT, 'txet: A dark room.', 11, 'Did you mean "text"?'],
  [TEXT, `${TEXT}${IN_ROOM}It is cold.`, 12, 'indent it further'],
  [TEXT, `${TEXT}${IN_ROOM}  It says: go`, 12, 'Write "text: >"'],
  [TEXT, `${TEXT}${IN_ROOM}// Mend this`, 12, 'A comment begins with "#"'],
  [TEXT, `${TEXT}${IN_ROOM}map: [1, 2`, 12, 'Add ]'],
  [TEXT, `${TEXT}${IN_ROOM}map: (1, 2)`, 12, 'Write: map: [1, 2]'],
  [TEXT, `${TEXT}\nart: rat`, 12, 'Use 8, to line it up with "text"'],
  [` ${TEXT}`, TEXT, 11, 'indented by 7 spaces. Use 8'],
  [`        ${TEXT}`, `\t${TEXT}`, 11, 'Indent it with spaces'],
  [`        ${TEXT}`, `\u3000${TEXT}`, 11, 'special or invisible space'],
  ['- label: Leave', ' - label: Leave', 13, 'Use 10, to line it up with the lines below'],
  ['dungeons:', '\n# Rooms\n dungeons:', 9, 'Use 0'],
  ['choices:', 'choices', 12, 'Write: choices:'],
  ['choices:', 'choices: - label: Go', 12, 'A list begins on the line below'],
  ['        choices:\n', '', 12, 'no list to belong to'],
  ...['-', '– ', '•\t', '* ', '1. '].map((bullet) => [
    '- label: Leave',
    `${bullet}label: Leave`,
    13,
    'Write: - label: Leave',
  ]),
  ['- label: Leave', 'label: Leave', 13, 'Put "- " before "label"'],
  ['- label: Search', 'label: Search', 15, 'put "- " before it'],
  ['- label: Search', '  label: Search', 15, '"label" is given twice'],
  ['- label: Search', ' - label: Search', 15, 'Use 10, to line it up with "- label"'],
  ['  end: out', '- end: out', 14, 'put two spaces in place of its "- "'],
  ['end: out', 'end: out, gp: 5', 14, 'If "gp" is a key, give it a line of its own'],
  ['end: out', `end: out${IN_CHOICE}id: b`, 15, 'If it belongs beside "choices"'],
  ['end: out', `end: out${IN_CHOICE}gp: 1,000`, 15, 'such as 1000'],
  ['end: out', 'end: “out”', 14, 'Did you mean "out"?'],
  ['end: out', 'end: finish', 14, 'There is no ending "finish". Use out.'],
  ['name: Key }', 'name: Key, rusty }', 4, 'leaves "rusty" over'],
  ['name: Key }', 'name: Key #2 }', 4, 'hides the closing }'],
  ['name: Key }', 'name: Key },', 4, 'a comma too many'],
  ['name: Key }', 'name: "Key }', 4, 'never closed'],
  ['kind: key,', 'kind: key', 4, 'put one comma between the parts'],
  ['kind: key', 'knid: key', 4, 'Did you mean "kind"?'],
  ['dungeons:', '---\ndungeons:', 7, 'This line ends the file'],
  ['emberhall', 'My dungeon\nemberhall', 1, 'A note must begin with "#"'],
])('%j typed as %j is refused at line %i', (right, wrong, line, words) => {
  expect(said(loadWith(right, wrong).problems)).toEqual([saying(line, words)]);
});

test.each([
  [TEXT, `text: >${IN_ROOM}  A dark room.${IN_ROOM}  art: rat`, 13, 'read as part of the text'],
  ['end: out', `end: out${IN_CHOICE}say:`, 15, '"say" is empty'],
  ['end: out', `end: out${IN_CHOICE}mark: a, b`, 15, 'write: mark: [a, b]'],
  ['title: Test', 'title: The lair of {hero}', 2, 'before a hero is named'],
  ['name: One', 'name: Only {gp} gold', 8, 'cannot be filled in here'],
  ['title: Test', 'title:', 2, '"title" is empty. Write its value after the colon.'],
])('%j typed as %j would be misread, and is refused at line %i', (right, wrong, line, words) => {
  expect(said(loadWith(right, wrong).problems)).toEqual([saying(line, words)]);
});

test.each([
  [TEXT, 'text: You have {coins}.', 11, 'hero, hp, gp, xp'],
  [
    '- label: Search',
    `- { label: Go, if: { has: [key, key] } }\n          - label: Search${IN_CHOICE}once: yes`,
    15,
    'can get only 1',
  ],
])('%j typed as %j loads with a warning at line %i', (right, wrong, line, words) => {
  expect(said(loadWith(right, wrong).warnings)).toEqual([saying(line, words)]);
});

test.each([
  [TEXT, `${TEXT} # The first room`],
  [TEXT, `${TEXT} #mend this`],
  ['name: One', 'name: One # of three'],
  ['name: One', 'name: One  # 1 of the three'],
  ['name: One', 'name: One   #first'],
  ['end: out', 'end: out #exit'],
  ['outcome: won', 'OUTCOME: Won'],
  ['emberhall: dungeon', 'Emberhall: “Dungeon”'],
  ['title: Test', 'title: Test\nmonsters: # none yet'],
  ['key."\n', 'key."\n...\n\x1A'],
])('%j typed as %j is the same, with no warning', (right, wrong) => {
  expect(loadWith(right, wrong)).toEqual({
    ok: true,
    content: mustLoad(loadText(CLEAN)),
    warnings: [],
  });
});

test.each([
  ['emberhal: dungeon', 'Did you mean "emberhall"?'],
  ['emberhall: dungon', 'Use dungeon.'],
  ['emberhall:dungeon', 'A space must follow the colon'],
  ['', 'Add "emberhall: dungeon"'],
])('a dungeon that begins %j is still taken for one, and for nothing else', (first, words) => {
  const file = { name: 'my.yaml', text: CLEAN.replace('emberhall: dungeon', first) };
  const claimants = modes.filter(({ format }) => format?.recognises(file));
  expect(claimants.map(({ id }) => id)).toEqual(['dungeon']);
  expect(said(dungeons.load([file]).problems)).toEqual([expect.stringContaining(words)]);
});
