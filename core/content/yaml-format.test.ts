import { expect, test } from 'vitest';
import * as z from 'zod';
import { flagField, idField, textField, wholeNumberField } from './fields';
import { formatProblem } from './source';
import { yamlFormat } from './yaml-format';

const format = yamlFormat({
  kind: 'farm',
  schema: z.strictObject({
    emberhall: z.literal('farm'),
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

const farm = (...lines) => ['emberhall: farm', 'pens:', ...lines].join('\n');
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

test('a warning has its line, and the file still loads', () => {
  expect(load(farm('- kind: sty', '  id: a', '  pigs: 0')).warnings).toEqual([
    { file: 'farm.yaml', line: 5, message: 'No pigs.' },
  ]);
});

test.each([
  [['- kind: sty', '  id: a', '  pigs: few'], '5: "pigs" must be a whole number, not "few".'],
  [['- kind: sty', '  id: a', '  pigs: 10'], '5: "pigs" must be at most 9.'],
  [['- kind: sty', '  pigs: 1'], '3: "id" is missing.'],
  [['- kind: coop', '  lockd: yes'], '4: "lockd" is not a key here. Did you mean "locked"?'],
  [['- kind: barn'], '3: "kind" cannot be "barn". Use sty or coop.'],
  [['- kind: coop', '  sign:', '    text: too long'], '5: "text" must be at most 5 characters.'],
  [['- kind: coop', '  kind: sty'], '4: "kind" is given twice.'],
  [['- kind: coop', '\tlocked: no'], '4: Indent with spaces: YAML does not allow tabs there.'],
  [['- coop'], '3: Entry 1 of "pens" must be a set of "key: value" lines, not "coop".'],
  [
    ['- {kind: coop, sign: Hi, hens}'],
    '3: "hens" has no value. Inside { }, put text with a comma in quotes.',
  ],
  [['- &loop [*loop]'], '3: The aliases here expand too far.'],
])('%j is refused with its line and cause', (lines, message) => {
  expect(problems(farm(...lines))).toEqual([`farm.yaml:${message}`]);
});

test('an alias bomb, an oversized file, a bottomless one and an empty one are refused', () => {
  const layers = Array.from({ length: 12 }, (_, n) => `- &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  expect(problems(farm('- &a0 [x]', ...layers))[0]).toContain('aliases here expand too far');
  expect(problems('#'.repeat(1_000_001))[0]).toContain('limit of 1 MB');
  expect(problems('['.repeat(20_000))).toHaveLength(1);
  expect(problems('# nothing\n')).toEqual(['farm.yaml: The file is empty.']);
});
