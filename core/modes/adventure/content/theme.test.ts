import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { mustLoad } from '../../../content/source';
import { offersOf } from '../../../game/situation';
import {
  after,
  afterTyping,
  narrationOf,
  questionOf,
  start,
  storyOf,
  wander,
} from '../../../testing/play';
import { drawn, load, problemsOf } from '../classic/testing/worlds';
import { adventure } from '../mode';

const example = new URL('../../../../docs/examples/turno-de-noche.yaml', import.meta.url);
const hospital = load(readFileSync(example, 'utf8'));

test('the hospital in the docs is played without a word of English', () => {
  expect(hospital.warnings).toEqual([]);
  const games = Array.from({ length: 6 }, (_game, seed) =>
    wander(start(adventure, { seed: `${seed}`, content: hospital.content }), 120, `${seed}`),
  );
  const told = games.flatMap((game) => [
    ...narrationOf(game),
    ...offersOf(game).map(({ label, detail = '' }) => `${label} ${detail}`),
  ]);
  expect(told).toContain('El botiquín está cerrado. Prueba cuantas veces quieras.');
  expect(told.filter((line) => /\b(the|you|your|is|it|and|to|sword)\b/i.test(line))).toEqual([]);
});

test('at a puzzle a reworded action is an action, and a guess stays as it was typed', () => {
  const game = afterTyping(start(adventure, { content: hospital.content }), 'oeste');
  expect(afterTyping(game, 'este').position.room).toBe(0);
  expect(storyOf(afterTyping(game, '{steps}')).at(-1)).toContain('“{steps}”');
  expect(questionOf(game)).toContain('(E) Este');
});

test('a text is filled in as things stand, unless markup is off', () => {
  const description = '{steps} steps, {has gleaming? armed | bare}{done Room 0,0?, and rich}.';
  const changes = { '0,0': { chance: 100 }, '0,2': { description } };
  const toldAfter = (moves, top) => {
    const content = mustLoad(load(drawn(['c@.fg'], changes, top)));
    return storyOf(after(start(adventure, { content }), moves)).at(-2);
  };
  expect(toldAfter('e', {})).toBe('1 steps, bare.');
  expect(toldAfter('woee', { markup: true })).toBe('3 steps, armed, and rich.');
  expect(toldAfter('e', { markup: false })).toBe(description);
});

test.each([
  [{ description: '{has Gleeming? a}' }, 'no key or prize "Gleeming". Did you mean "Gleaming"?'],
  [{ description: '{daylight < 3? a}' }, 'There is no figure "daylight".'],
  [{ image: 'ward' }, 'There is no picture "ward".'],
])('%j is refused', (room, message) => {
  expect(problemsOf(drawn(['c@fg'], { '0,1': room }, { markup: true }))[0]).toContain(message);
});

describe('a German world', () => {
  const creature = (name) => ({ creature: { name, health: 30, damage: 1 }, stakes: 'game' });
  const room = (name, type, row, column, more = {}) => ({
    name,
    type,
    row,
    column,
    description: 'Kahl.',
    ...more,
  });
  const prize = (word) => ({ prize: { word, damage: 1 } });
  const text = stringify({
    emberhall: 'world',
    title: 'Wörter',
    wording: {
      trifle: 'flan',
      'the chest': 'der Spind',
      '{1} is shut.': '{1} ist zu.',
      fight: 'Kampf',
      Fight: 'Kämpfen',
    },
    rooms: [
      room('Flur', 'path', 0, 1),
      room('Umkleide', 'chest', 1, 1, prize('Scharf')),
      room('Treppe', 'joker', 0, 0, { joke: 'Ha.', ...creature('der Narr'), ...prize('Lustig') }),
      room('Keller', 'joker', 1, 0, { joke: 'Ho.', ...creature('der Clown'), ...prize('Bunt') }),
      room('Hof', 'fight', 0, 2, { ...creature('der Hund'), ...prize('Flink') }),
      room('Tor', 'goal', 0, 3),
    ],
  });
  const { content, warnings } = adventure.format.load([{ name: 'wörter.yaml', text }]);
  const afterWalking = (lines) => afterTyping(start(adventure, { content }), ...lines.split(' '));

  test('has no English plural, and its author is asked for their own', () => {
    const details = offersOf(afterWalking('s w laugh n laugh e e f f a')).map(
      ({ detail }) => detail,
    );
    expect(details.join()).toContain('You have 2 flan');
    expect(details.join()).not.toContain('trifle');
    expect(warnings.map(({ message }) => message).join()).toContain('Add an entry for "trifles"');
  });

  test('has a whole sentence reworded, though its slot holds another entry', () => {
    expect(storyOf(afterWalking('s')).join(' ')).toContain('Der Spind ist zu.');
  });

  test('tells the action from the noun by its capital', () => {
    expect(offersOf(afterWalking('e'))[0].label).toBe('Kämpfen');
  });
});
