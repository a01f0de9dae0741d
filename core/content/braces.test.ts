import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filledIn } from './braces';

const facts = {
  figure: (name) => (name === 'bells' ? 2 : undefined),
  holds: (verb, name) => (verb === 'has' ? name === 'the key' : undefined),
};

test.each([
  ['{bells} {bells = 1? bell | bells}.', '2 bells.'],
  ['{bells >= 2? a}{bells > 2? b}{bells <= 2? c}{bells < 2? d}', 'ac'],
  ['{Has the key? Yes? Yes | No}', 'Yes? Yes'],
  ['{has rope? no | {has the key? all { bells } | none} rung}', 'all 2 rung'],
  ['It opens {has rope? easily}. A door {has rope? again} shuts.', 'It opens. A door shuts.'],
  ['{has the key? Hello, {hero}}', 'Hello, {hero}'],
  ['{owns x? a | b} {bels} a | b } {bells} {', '{owns x? a | b} {bels} a | b } 2 {'],
])('%s is told as %s', (text, told) => {
  expect(filledIn(text, facts)).toBe(told);
});

test('a text that asks for nothing known stays as it is', () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}|?x= 1') }).map((each) => each.trim());
  for (const each of fc.sample(text, { seed: 1, numRuns: 200 }))
    expect(filledIn(each, facts)).toBe(each);
});
