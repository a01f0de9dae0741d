import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mustLoad } from '../content/source';
import { seedRandom, takeDice } from '../game/random';
import { after, legalMoves, start } from '../testing/play';
import { inspectDraft, writeCopy } from './jobs';
import { KINDS } from './kinds/kinds';
import { membersOf } from './names';
import { nameRefusal, renaming } from './renaming';
import { TEMPLATES } from './templates/templates';
import { manuscriptOf, textAfter, textAt } from './testing/pieces';

/** The text after a thing is renamed, or why it is not. */
function renamed(kindName, text, noun, old, name) {
  const kind = KINDS[kindName];
  const piece = manuscriptOf(kindName, text).value;
  const thing = membersOf(kind, piece, noun).find(({ id }) => id === old);
  const refusal = nameRefusal(kind, piece, thing, name);
  return refusal ? { refusal } : textAfter(kindName, text, ...renaming(kind, piece, thing, name));
}

const WITH_CLASS = `${TEMPLATES.raid}classes:\n  - { name: Monk, hp: 90, cap: 20 }\n`;
const ACCENTED = WITH_CLASS.replace('Finch, class: Rogue', 'Zoë, class: monk').replace(
  'verb: attack }',
  'verb: attack, whom: zoe }',
);
const ASKING = TEMPLATES.dungeon.replace(
  'The supper is getting cold.',
  '"{has Tonic? Hic. | {lacks Tonic? Dry.}}"',
);

test('a member renamed by way of "All" leaves the script\'s "all" alone', () => {
  expect(renamed('raid', TEMPLATES.raid, 'member', 'Bram', 'All').refusal).toContain('whole party');
  const broken = TEMPLATES.raid.replace('Bram', 'All');
  expect(renamed('raid', broken, 'member', 'All', 'Allan')).toBe(
    TEMPLATES.raid.replace('Bram', 'Allan'),
  );
});

test('a class takes no members of a standard one', () => {
  expect(renamed('raid', WITH_CLASS, 'class', 'Monk', 'Priest').refusal).toContain(
    'already called',
  );
  expect(renamed('raid', WITH_CLASS, 'class', 'Monk', 'Priestess')).toBe(
    WITH_CLASS.replace('Monk', 'Priestess'),
  );
});

test('a script that leaves out an accent or a capital is followed, and is not captured', () => {
  expect(renamed('raid', ACCENTED, 'member', 'Zoë', 'Ida')).toBe(
    ACCENTED.replace(/zo[eë]/gi, 'Ida'),
  );
  expect(renamed('raid', ACCENTED, 'member', 'Bram', 'Zoe').refusal).toContain('already called');
});

test('a broken link stays broken', () => {
  const broken = TEMPLATES.dungeon.replace('goto: Guardroom', 'goto: Cave');
  expect(renamed('dungeon', broken, 'room', 'Guardroom', 'Cavern')).toContain('goto: Cave\n');
});

test('conditions follow a name, which must be one that they can hold', () => {
  expect(renamed('dungeon', ASKING, 'item', 'Tonic', 'Gin')).toBe(
    ASKING.replaceAll('Tonic', 'Gin'),
  );
  for (const name of ['Key? Yes', 'This | that', '{Key}', 'a = 3']) {
    expect(renamed('dungeon', ASKING, 'item', 'Tonic', name).refusal).toContain('condition');
  }
});

/** The same choices, by their place among the offers, and all the figures that each leads to. */
function course(kind, text) {
  const content = mustLoad(kind.format.load([{ name: '', text }]));
  const dice = takeDice(seedRandom('course'));
  const figures = [];
  let game = start(kind.mode, { content });
  while (game.cursor < 60 && legalMoves(game).length > 0) {
    const moves = legalMoves(game);
    game = after(game, [moves[game.cursor === 0 ? 0 : dice.between(0, moves.length - 1)]]);
    JSON.stringify(game.position, (key, value) => {
      if (key === 'phase' || typeof value === 'number') figures.push(value);
      return value;
    });
  }
  return { figures, par: content.par };
}

const copy = (kind, options) => writeCopy({ kind, options, seed: '1' });

describe.each([
  ['dungeon', 'with conditions', () => ASKING],
  ['dungeon', 'the attic', () => textAt('docs/examples/attic.dungeon.yaml')],
  ['dungeon', 'the cellar', () => textAt('docs/examples/cellar.dungeon.yaml')],
  ['dungeon', 'the station', () => textAt('docs/examples/lost-property.dungeon.yaml')],
  ['world', 'the hospital', () => textAt('docs/examples/turno-de-noche.yaml')],
  ['world', 'an expedition', () => copy('world', { expedition: 'small' })],
  ['raid', 'with accents', () => ACCENTED],
  ['raid', 'of the ladder', () => copy('raid', { scenario: 'twins' })],
])('in a %s, %s', (name, _which, textOf) => {
  test('any rename is refused, or leaves the piece playing the same', () => {
    const kind = KINDS[name];
    const text = textOf();
    const piece = manuscriptOf(name, text).value;
    const things = kind.sorts.flatMap(({ noun }) => membersOf(kind, piece, noun));
    const names = fc.oneof(
      fc.constantFrom(
        'all',
        'Target',
        'Turn',
        'Priest',
        'rogue',
        'Zoe',
        'no',
        '1',
        'hp',
        'a, b',
        'x: y',
        '#1',
        '!a',
        'Who?',
        'a;b',
      ),
      fc.constantFrom(...things).map(({ id }) => id.toUpperCase()),
      fc.string({ minLength: 1, maxLength: 12 }).map((each) => each.trim()),
    );
    const before = course(kind, text);
    let made = 0;
    fc.assert(
      fc.property(fc.constantFrom(...things), names, ({ sort, id }, wanted) => {
        const changed = renamed(name, text, sort.noun, id, wanted);
        if (changed.refusal) return;
        made++;
        expect(inspectDraft({ kind: name, text: changed }).isSound).toBe(true);
        expect(course(kind, changed)).toEqual(before);
      }),
      { seed: 24, numRuns: 40 },
    );
    expect(made).toBeGreaterThan(15);
  });
});
