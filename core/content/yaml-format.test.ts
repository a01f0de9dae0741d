import { expect, test } from 'vitest';
import * as z from 'zod';
import { flagField, idField, textField, wholeNumberField } from './fields';
import { formatProblem } from './source';
import { yamlFormat } from './yaml-format';

const format = yamlFormat({
  kind: 'world',
  schema: z.strictObject({
    emberhall: z.literal('world'),
    pens: z.array(
      z.discriminatedUnion('kind', [
        z.strictObject({ kind: z.literal('sty'), id: idField(), pigs: wholeNumberField(0, 9) }),
        z.strictObject({
          kind: z.literal('coop'),
          locked: flagField().default(false),
          sign: z.union([textField(5), z.strictObject({ text: textField(5) })]).optional(),
        }),
      ]),
    ),
  }),
  check: ({ pens }) =>
    pens.flatMap((pen, index) =>
      pen.pigs === 0 ? [{ path: ['pens', index, 'pigs'], message: 'No pigs.', warning: true }] : [],
    ),
});

const farm = (...lines) => ['emberhall: world', 'pens:', ...lines].join('\n');
const load = (text) => format.load([{ name: 'farm.yaml', text }]);
const problems = (text) => load(text).problems.map(formatProblem);

test.each(['1', 'no', '007', '1.0', 'null', '地下室'])('the id %s stays as written', (id) => {
  expect(load(farm(`- {kind: sty, id: ${id}, pigs: 3}`)).content.pens).toEqual([
    { kind: 'sty', id, pigs: 3 },
  ]);
});

test('a BOM, CRLF and a modest alias simply work', () => {
  const text = `\uFEFF${farm('- &hens {kind: coop, locked: Yes}', '- *hens').replaceAll('\n', '\r\n')}`;
  expect(format.recognises({ name: 'any', text })).toBe(true);
  expect(load(text).content.pens).toEqual(Array(2).fill({ kind: 'coop', locked: true }));
});

test('text pasted from a web page, with its fence and no-break spaces, simply works', () => {
  const pasted = farm('- kind: coop', '  sign: a b').replaceAll(' ', '\u00A0');
  const text = ['```yaml', pasted, '```'].join('\n');
  expect(format.recognises({ name: 'any', text })).toBe(true);
  expect(load(text).content.pens).toEqual([{ kind: 'coop', locked: false, sign: 'a\u00A0b' }]);
});

test.each(['\n', '\r\n', '\r'])('with %j, a problem has its line, path and range', (ending) => {
  const saved = (...lines) => `\uFEFF${farm(...lines).replaceAll('\n', ending)}`;
  const text = saved('- kind: sty', '  id: a', '  Pigs: 0 # none');
  const [warning] = load(text).warnings;
  expect(warning).toMatchObject({ line: 5, path: ['pens', 0, 'pigs'], message: 'No pigs.' });
  expect([warning.excerpt, text.slice(...warning.range)]).toEqual(['Pigs: 0 # none', 'Pigs: 0']);

  const broken = saved('- kind: sty', '- kind: coop', '  sign: "Hi" hens');
  const [fault] = load(broken).problems;
  expect(fault).toMatchObject({ line: 5, path: ['pens', 1, 'sign'] });
  expect(broken.slice(...fault.range)).toBe('sign: "Hi" hens');
});

test('a quoted line is short, and holds nothing that a terminal would obey', () => {
  const [{ excerpt }] = load(farm(`- kind: \x1B[2J${'x'.repeat(500)}`)).problems;
  expect(excerpt).toMatch(/^- kind: \?\[2Jx{88}…$/);
});

test.each([
  [
    ['- kind: sty', '  id: a', '  pigs: few'],
    '5: "pigs" must be a whole number, not "few". Write digits only, such as 5.',
  ],
  [['- kind: sty', '  id: a', '  pigs: 10'], '5: "pigs" must be at most 9.'],
  [['- kind: sty', '  pigs: 1'], '3: "id" is missing. Add "id: …".'],
  [['- kind: coop', '  lockd: yes'], '4: "lockd" is not a key here. Did you mean "locked"?'],
  [['- kind: barn'], '3: "kind" cannot be "barn". Use sty or coop.'],
  [
    ['- kind: coop', '  sign:', '    text: too long'],
    '5: "text" must be at most 5 characters, and has 8.',
  ],
  [
    ['- coop'],
    '3: Entry 1 of "pens" must be a set of keys, not "coop". Write lines such as "kind: …", or { kind: … }.',
  ],
  [['- &loop [*loop]'], '3: What this * repeats makes the file larger than the limit of 12 MB.'],
])('%j is refused with its line and cause', (lines, message) => {
  expect(problems(farm(...lines))).toEqual([`farm.yaml:${message}`]);
});

test('an alias bomb, an oversized file, a bottomless one and an empty one are refused', () => {
  const layers = Array.from({ length: 12 }, (_, n) => `- &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  expect(problems(farm('- &a0 [x]', ...layers))[0]).toContain('What this * repeats');
  expect(problems('#'.repeat(1_000_001))[0]).toContain('limit of 1 MB');
  for (const nest of ['[', '{a: ', '- ']) {
    expect(problems(nest.repeat(200_000))).toEqual([
      'farm.yaml:1: This is nested more deeply than the limit of 32 levels.',
    ]);
  }
  expect(problems('# nothing\n')).toEqual(['farm.yaml: The file is empty.']);
});
