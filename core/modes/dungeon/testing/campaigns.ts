import { stringify } from 'yaml';
import { mustLoad } from '../../../content/source';
import { start } from '../../../testing/play';
import { format } from '../content/format';
import { dungeon } from '../mode';

export const loadText = (text) => format.load([{ name: 'my.yaml', text }]);

export const WAY_OUT = { label: 'Leave', end: 'out' };

/** A file with these rooms, each given a text, and one winning ending. */
export function fileOf(rooms, parts = {}) {
  return stringify({
    emberhall: 'dungeon',
    title: 'Test',
    endings: [{ id: 'out', outcome: 'won', title: 'Out' }],
    ...parts,
    dungeons: [{ name: 'Test', rooms: rooms.map((room) => ({ text: 'A room.', ...room })) }],
  });
}

export function gameIn(rooms, parts = {}, seed = 'test') {
  return start(dungeon, { seed, content: mustLoad(loadText(fileOf(rooms, parts))) });
}

/** A game that opens on a fight, with one of each of `items` in the pack for every mention. */
export function duel(monster, { hero = {}, items = [], seed = 'test' } = {}) {
  const room = {
    id: 'ring',
    events: [{ give: items.map(({ id }) => id) }],
    fight: { monster: 'foe', win: { end: 'out' } },
  };
  const foe = { ...monster, id: 'foe', name: 'Foe' };
  return gameIn([room], { hero, items: [...new Set(items)], monsters: [foe] }, seed);
}

export const TONIC = { id: 'tonic', kind: 'potion', name: 'Tonic', hp: 6 };
export const FIREPOT = { id: 'firepot', kind: 'bomb', name: 'Firepot', damage: 5 };
