import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatProblem } from '../../../content/source';
import { typedFile } from '../../../content/testing/typed-files';
import { scenarioOf } from '../testing/battles';
import { readLog } from './read';
import { playUnattended } from './record';
import { hpSeries, leastBossCount, likelyBosses, standardStartHp } from './series';
import { toCsv, toExcelCsv, toJson, toNpy, toSumsText } from './write';

const playerScript = 'Wren;defend;Ogre\nPia;heal;Rook\nRook;attack;Ogre';
const { log, battle } = playUnattended(scenarioOf({ playerScript }));
const read = (text) => readLog({ name: 'log.txt', text });
const ODD_NAMES = ['Zed', '7', '__proto__', '=1+1', '"', 'a":{', '<b>', 'back\\slash'];
const oddLog = { names: ODD_NAMES, turns: [{ turn: 0, ledgers: ODD_NAMES.map(() => ({})) }] };

test('a log reads back as it was written, also after being indented', () => {
  const json = toJson(log);
  expect(toJson(read(json).content)).toBe(json);
  expect(toJson(read(JSON.stringify(JSON.parse(json), null, 2)).content)).toBe(json);
});

test('odd names keep their text and their order', () => {
  expect(read(toJson(oddLog)).content.names).toEqual(ODD_NAMES);
  expect(Object.keys(JSON.parse(toJson(oddLog)).Turns[0])).toContain('__proto__');
  expect(toCsv(oddLog).split('\n').slice(4, 6)).toEqual(["0,'=1+1,0,0,0,0,0", '0,"""",0,0,0,0,0']);
});

test('the original’s quirks: nameless bosses, raw quotes, a last comma, either spelling', () => {
  const { content } = read(
    '{"Turns":[{"Turn":0,"":{"Attacks":[1]},"":{},"Al "Axe" Jo":{"HealingReceived":[2,3]}},]}',
  );
  expect(content.names).toEqual(['', '', 'Al "Axe" Jo']);
});

test.each([
  ['Rogue;Al;1;0;0', '1: This is not a battle log'],
  ['{"Turns":[\n{"Turn":0,\n"Al":{"Attacks":[1', '3: The log is cut short.'],
  ['{"Turns":[\n{"Al":{"Attacks":[one]}}]}', '2: "Attacks" holds something that is not a number.'],
  ...['null', 'NaN', '-1', '1.5', '"1"'].map((turn) => [
    `{"Turns":[{"Turn":0,"Al":{}},\n{"Turn":${turn},"Al":{}}]}`,
    '2: Expected a whole number for "Turn" here.',
  ]),
  ['{"Turns":[{"Al":{},"Jo":{}},\n{"Al":null,"Jo":{}}]}', "2: Expected a character's lists here."],
  ['{"Turns":[{"Al":{}},\nnull]},', '2: Expected a turn here.'],
  ['{"Turns":[]}\nDone', '2: There is more text after the end of the log.'],
  ['{"Turns":[{"Al":{"Kicks":[1]}}]}', '1: "Kicks" is not one of the lists'],
  ['{"Turns":[{"Al":{}},\n{"Jo":{}}]}', "2: Turn 1 does not list the first turn's characters"],
])('%j is refused', (text, message) => {
  expect(formatProblem(read(text).problems[0])).toContain(`log.txt:${message}`);
});

test('a turn that Python wrote as 0.0 is turn 0', () => {
  expect(readLog(typedFile('log-turn-as-float.json')).content.turns).toMatchObject([{ turn: 0 }]);
});

test('only a log whose keys were sorted has its order doubted', () => {
  const [{ message }] = readLog(typedFile('log-sorted-keys.json')).warnings;
  expect(message).toContain('The order of the characters is in doubt');
  const late = '{"Turns":[{"Turn":0,"Wren":{"DamageReceived":[0],"Defends":[0]},"Yeti":{}}]}';
  expect([read(late).warnings.length, read(toJson(log)).warnings.length]).toEqual([1, 0]);
});

test('the CSV for Excel begins with the byte order mark of UTF-8', () => {
  expect([...new TextEncoder().encode(toExcelCsv(log)).slice(0, 4)]).toEqual([239, 187, 191, 84]);
});

test('a comma may follow the last of anything', () => {
  expect(read('{"Turns":[{"Turn":0,"Al":{"Attacks":[1,],},},],},\n').content).toEqual({
    names: ['Al'],
    turns: [{ turn: 0, ledgers: [{ Attacks: [1] }] }],
  });
});

test('a log that stops anywhere is cut short', () => {
  const json = toJson({ ...log, turns: log.turns.slice(0, 2) }).trimEnd();
  for (let end = json.indexOf('[') + 1; end < json.length; end++) {
    expect(read(json.slice(0, end)).problems[0].message).toBe('The log is cut short.');
  }
});

test('a log has the limit of any file that is opened', () => {
  const padded = (length) => read('{"Turns":[]}'.padEnd(length));
  expect(padded(32_000_000).ok).toBe(true);
  expect(padded(32_000_001).problems[0].message).toContain('limit of 32 MB');
});

test('any mangled log gives a log or a reason', () => {
  const json = toJson({ ...log, turns: log.turns.slice(0, 2) });
  const property = fc.property(fc.nat(json.length), fc.nat(9), fc.string(), (at, cut, added) => {
    const loaded = read(json.slice(0, at) + added + json.slice(at + cut));
    expect(loaded.ok ? toCsv(loaded.content) : loaded.problems[0].message).toMatch(/\w/);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test('the sums are printed in the original reader’s columns', () => {
  expect(toSumsText(log).split('\n').slice(0, 4)).toEqual([
    'Attacks, Defends, Heals, DamageReceived, HealingRecieved',
    '------------ turn :  0  ---------------',
    '====       Ogre : 26,  0,  0, 20,  0,',
    '====       Wren :  0, 10,  0, 10,  0,',
  ]);
});

test('the array is float64 by character, turn and list', () => {
  const bytes = toNpy(log);
  expect(Buffer.from(bytes.slice(0, 128)).toString('latin1').trimEnd()).toBe(
    "\x93NUMPY\x01\x00v\x00{'descr': '<f8', 'fortran_order': False, 'shape': (4, 15, 5), }",
  );
  const cells = [...new Float64Array(bytes.buffer, 128)];
  expect(cells).toHaveLength(300);
  expect(cells.slice(0, 5)).toEqual([26, 0, 0, 20, 0]);
  expect(cells.slice(75, 80)).toEqual([0, 10, 0, 10, 0]);
});

test('HP over time, from the log alone, ends where the battle did', () => {
  expect(leastBossCount(log)).toBe(1);
  const series = hpSeries(log, standardStartHp(likelyBosses(log)));
  expect(series.map((hp) => hp[1])).toEqual([480, 90, 92, 100]);
  expect(series.map((hp) => hp.at(-1))).toEqual(battle.hp);
});
