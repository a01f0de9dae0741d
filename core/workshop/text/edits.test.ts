import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldAt, groupOf, isScalar } from '../fields';
import { starterOf } from '../guide';
import { KINDS } from '../kinds/kinds';
import { TEMPLATES } from '../templates/templates';
import { manuscriptOf, textAfter, textAt } from '../testing/pieces';
import { valueAt } from '../values';
import { edited, editedValue, remove, set } from './edits';
import { reread, trailTo } from './manuscript';
import { spliced } from './splice';

const UNTIDY = `# A dungeon with all the habits of a person.
emberhall: dungeon   # the kind
Title: 'The "Old" Mill'

hero: {hp: 10,ap: 3}
levels:
items:
- id: key   # opens the hatch
  # It is rusty.
  kind: key
  name: "Key"

# The second item.
-   id: cider
    kind: potion
    name: Cider
    hp: 6
monsters: [
  { id: rat, name: Rat, hp: 6, ap: 2, dp: 1 },  # fat
  { id: bat, name: Bat, hp: 3, ap: 1, dp: 0, pattern: [wait, smash,] }
  ]
endings:
  -
    id: out
    outcome: won
    title: Out
dungeons:
  - name: Mill
    rooms:
      - text: >-   # folded
          The wheel turns,
          and turns.

        id: wheel
        again: |
          It turns.
          Still.
        events: []
        choices:
          - label: A long label
              that runs on
            give: key
            take:
              - key   # one
              - cider
              # no more
          - {label: Leave, end: out}
# The end.`;

const FILES = [
  ['dungeon', UNTIDY],
  ['dungeon', TEMPLATES.dungeon],
  ['dungeon', textAt('docs/examples/cellar.dungeon.yaml')],
  ['world', TEMPLATES.world],
  ['world', textAt('docs/examples/turno-de-noche.yaml')],
  ['raid', textAt('docs/examples/the-mill.raid.yaml')],
].map(([kind, text]) => ({
  kind,
  manuscript: manuscriptOf(kind, text),
  [fc.toStringMethod]: () => text.slice(0, 40),
}));

const pathsIn = ({ parts }, path = []) => [
  path,
  ...parts.flatMap((part) => pathsIn(part, [...path, part.step])),
];

const awkward = fc.constantFrom(
  ...'ab :#,[]{}"\'-|>&*!%\\\n\té\u00a0\u2028',
  '  ',
  ': ',
  ' #',
  'and so on ',
);
const typed = fc.oneof(
  fc.string({ unit: awkward }),
  fc.string({ unit: 'binary' }),
  fc.lorem({ maxCount: 40 }),
);
const wishes = fc.record({ where: fc.nat(), how: fc.nat(), which: fc.nat(), text: typed });

/** One of the edits that a form offers somewhere in this file. */
function editFor(kind, manuscript, { where, how, which, text }) {
  const guide = KINDS[kind];
  const paths = pathsIn(manuscript.root);
  const path = paths[where % paths.length];
  const field = fieldAt(guide.field, manuscript.value, path);
  const value = valueAt(manuscript.value, path);
  const siblings = valueAt(manuscript.value, path.slice(0, -1));
  if (path.length > 0 && how % 4 === 0) return remove(path);
  if (Array.isArray(siblings) && how % 4 === 1)
    return { type: 'move', path, to: which % siblings.length };
  if (!field || isScalar(field)) return set(path, text);
  if (field.kind === 'table') return set([...path, 'smash'], text);
  if (field.kind === 'list') {
    const entry = [...path, [value ?? []].flat().length];
    return set(entry, starterOf(guide, field.entry, entry));
  }
  const keys = [...groupOf(field, value).keys];
  const [key, inner] = keys[which % keys.length];
  return set(
    [...path, key],
    inner.kind === 'text' ? text : starterOf(guide, inner, [...path, key]),
  );
}

const asText = (value) =>
  JSON.parse(
    JSON.stringify(value, (_key, each) => (typeof each === 'object' ? each : String(each))),
  );

/** The lines that belong to an edit: its entry's, or for a new or last entry those of what holds it. */
function ownLines(manuscript, { type, path }) {
  const trail = trailTo(manuscript, path);
  const reached = trail.at(-1);
  const parent = trail.at(-2);
  const isNew = trail.length <= path.length;
  if (isNew && reached.parts.length > 0 && !reached.isFlow) return undefined;
  const isParents =
    !isNew &&
    (type === 'move' || (type === 'remove' && (parent.parts.length === 1 || parent.isFlow)));
  const { lead, end } = isParents ? parent : reached;
  const lineOf = (offset) => manuscript.text.slice(0, offset).split('\n').length - 1;
  const next = parent?.parts[1];
  // The dash of a first key that goes passes to the second.
  const passesDash = type === 'remove' && parent?.parts[0] === reached && next;
  return [lineOf(lead), lineOf(passesDash ? Math.max(end, next.lead) : end)];
}

function isSubsequence(lines, whole) {
  let at = 0;
  return lines.every((line) => (at = whole.indexOf(line, at) + 1) > 0);
}

test('any edits in the forms give the value meant, and leave all other lines as they were', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...FILES),
      fc.array(wishes, { minLength: 1, maxLength: 5 }),
      (file, all) => {
        let before = file.manuscript;
        for (const wish of all) {
          const edit = editFor(file.kind, before, wish);
          const after = edited(before, [edit]);
          deepStrictEqual(after?.value, asText(editedValue(before.value, edit)));
          deepStrictEqual(after, manuscriptOf(file.kind, after.text));
          const [first, last] = ownLines(before, edit) ?? [Infinity, Infinity];
          const others = before.text
            .split('\n')
            // An entry that stands between blank lines takes one of them with it.
            .filter(
              (line, index) => (index < first || index > last) && (line || edit.type !== 'remove'),
            );
          expect(isSubsequence(others, after.text.split('\n')), after.text).toBe(true);
          before = after;
        }
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test('reading again only around a change gives what reading the whole text would', () => {
  const change = fc.record({
    at: fc.nat(),
    length: fc.nat(12),
    inserted: fc.string({ unit: awkward, maxLength: 4 }),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...FILES),
      change,
      ({ kind, manuscript }, { at, length, inserted }) => {
        const from = at % manuscript.text.length;
        const splice = { at: from, removed: manuscript.text.slice(from, from + length), inserted };
        deepStrictEqual(
          reread(manuscript, splice),
          manuscriptOf(kind, spliced(manuscript.text, splice)),
        );
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

describe('what an edit writes', () => {
  const room = ['dungeons', 0, 'rooms', 0];
  const after = (...edits) => textAfter('dungeon', UNTIDY, ...edits);

  test('a comment beside a value stays beside it', () => {
    expect(after(set(['items', 0, 'id'], 'big key'))).toContain(
      '- id: big key   # opens the hatch\n',
    );
    expect(after(set([...room, 'text'], 'It stops.'))).toContain(
      'text: >-   # folded\n          It stops.\n',
    );
  });

  test('a new key stands where the schema has it, and a new entry is written like the last', () => {
    expect(after(set(['author'], 'Ann'))).toContain(`Mill'\nauthor: Ann\n`);
    expect(after(set([...room, 'choices', 2], { label: 'Wait, then go' }))).toContain(
      '          - { label: "Wait, then go" }\n',
    );
  });

  test('an entry that moves takes its comment along', () => {
    expect(after({ type: 'move', path: ['items', 1], to: 0 })).toContain(
      'items:\n# The second item.\n-   id: cider',
    );
  });

  test('an edit inside an alias changes only that use, and what an alias needs is never removed', () => {
    const text = 'levels:\n  - &step { xp: 5, hp: 1 }\n  - *step\n';
    expect(
      manuscriptOf('dungeon', textAfter('dungeon', text, set(['levels', 1, 'xp'], '9'))).value,
    ).toEqual({
      levels: [
        { xp: '5', hp: '1' },
        { xp: '9', hp: '1' },
      ],
    });
    expect(textAfter('dungeon', text, remove(['levels', 0]))).toBeUndefined();
  });
});
