import { stringify } from 'yaml';
import { formatProblem, mustLoad } from '../../../../content/source';
import { start } from '../../../../testing/play';
import { adventure, format } from '../../mode';

const prize = (word, powers = { damage: 5 }) => ({ word, ...powers });
const foe = (health, damage) => ({ name: 'the foe', health, damage, extra: 2 });

/** The rooms that a drawn map is made of. A capital letter is a challenge that cannot be won. */
const LEGEND = {
  '.': () => ({ type: 'path' }),
  c: () => ({ type: 'chest', prize: prize('Gleaming') }),
  p: () => ({
    type: 'puzzle',
    question: 'Where?',
    answer: ['Café', 'Straße'],
    prize: prize('Stubborn', { damage: 15 }),
  }),
  j: () => ({
    type: 'joker',
    joke: 'Boo.',
    stakes: 'enhancement',
    creature: foe(20, 2),
    prize: prize('Rude'),
  }),
  f: () => ({ type: 'fight', stakes: 'game', creature: foe(20, 2), prize: prize('Bold') }),
  F: () => ({ type: 'fight', stakes: 'game', creature: foe(900, 20), prize: prize('Mythical') }),
  L: () => ({
    type: 'fight',
    stakes: 'enhancement',
    creature: foe(900, 20),
    prize: prize('Fabled'),
  }),
  g: () => ({ type: 'goal' }),
};

/** A world file from a drawing. `@` is the start; rooms are called "room <row>,<column>". */
export function drawn(rows: string[], changes = {}, top = {}) {
  const rooms = rows.flatMap((line, row) =>
    [...line].flatMap((mark, column) => {
      if (mark === ' ') return [];
      const place = `${row},${column}`;
      const details = LEGEND[mark === '@' ? '.' : mark]();
      const room = {
        name: `room ${place}`,
        description: `About ${place}.`,
        row,
        column,
        ...details,
      };
      return [{ isStart: mark === '@', room: { ...room, ...changes[place] } }];
    }),
  );
  const ordered = rooms.toSorted((one, other) => other.isStart - one.isStart);
  return stringify({
    emberhall: 'world',
    title: 'Test',
    ...top,
    rooms: ordered.map(({ room }) => room),
  });
}

export const load = (text) => format.load([{ name: 'w.yaml', text }]);
export const problemsOf = (text) => load(text).problems?.map(formatProblem);

export function startIn(rows: string[], changes = {}, seed = 'test') {
  return start(adventure, { seed, content: mustLoad(load(drawn(rows, changes))) });
}

/** The same as an expedition, with the file's top-level keys in `top`. */
export function setOut(rows: string[], changes = {}, top = {}, seed = 'test') {
  const content = mustLoad(load(drawn(rows, changes, { daylight: 30, ...top })));
  return start(adventure, { seed, content });
}
