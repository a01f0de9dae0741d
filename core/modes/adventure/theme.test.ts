import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mustLoad } from '../../content/source';
import {
  after,
  afterTyping,
  narrationOf,
  offersOf,
  start,
  storyOf,
  wander,
} from '../../testing/play';
import { adventure } from './mode';
import { drawn, load, problemsOf } from './testing/worlds';

const example = new URL('../../../docs/examples/turno-de-noche.yaml', import.meta.url);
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
  expect(adventure.terminal.question(game.position, game.setup)).toContain('(E) Este');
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
