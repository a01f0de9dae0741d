import { expect, test } from 'vitest';
import { outlineOf } from '../content/yaml/outline';
import { KINDS } from './kinds/kinds';
import { mapOf } from './map';
import { holdingStill, tidying } from './map-changes';
import { found, replacing, withLinks, wordsIn } from './prose';
import { TEMPLATES } from './templates/templates';
import { edited, set } from './text/edits';
import { readManuscript } from './text/manuscript';

const kind = KINDS.dungeon;
const begun = readManuscript(TEMPLATES.dungeon, outlineOf(kind.schema));
const GATE = ['dungeons', 0, 'rooms', 0];
const roomsOf = ({ value }) => value.dungeons[0].rooms;
const typing = (text) => edited(begun, withLinks(kind, begun.value, set([...GATE, 'text'], text)));

test.each(['[[Open the door->Cellar]]', '[[Open the door|Cellar]]', '[[Cellar<-Open the door]]'])(
  '%s makes a choice and its room',
  (link) => {
    const rooms = roomsOf(typing(`A door. ${link}`));
    expect(rooms[0].text).toBe('A door.');
    expect(rooms[0].choices.at(-1)).toEqual({ label: 'Open the door', goto: 'Cellar' });
    expect(rooms.at(-1).name).toBe('Cellar');
  },
);

test('a link inside a sentence leaves its words there', () => {
  const [room] = roomsOf(
    typing('Take [[the path->Cliff]] or the [[Ferry]]. [[The inn|Inn]] is shut. [[Wait->Gate]]'),
  );
  expect(room.text).toBe('Take the path or the Ferry. The inn is shut.');
  expect(room.choices.slice(-4).map(({ goto }) => goto)).toEqual(['Cliff', 'Ferry', 'Inn', 'Gate']);
});

test('a link to a room that is there makes none, and several can be pasted at once', () => {
  const rooms = roomsOf(
    typing('Two ways. [[guardroom]] [[Up->Attic]] [[Up again->Attic]] [[unfinished'),
  );
  expect(rooms[0].choices.slice(-3).map(({ goto }) => goto)).toEqual([
    'Guardroom',
    'Attic',
    'Attic',
  ]);
  expect(rooms).toHaveLength(roomsOf(begun).length + 1);
  expect(rooms[0].text).toContain('[[unfinished');
});

test('replacing changes the prose, takes the new words as typed, and leaves names alone', () => {
  const piece = typing('The Tonic is a Tonic.');
  const replaced = edited(piece, replacing(piece.value, 'Tonic', '$& wine'));
  expect(roomsOf(replaced)[0].text).toBe('The $& wine is a $& wine.');
  expect(roomsOf(replaced)[0].choices[0].give).toBe('Tonic');
  expect(wordsIn(typing('One two — three.').value) - wordsIn(typing('One.').value)).toBe(2);
  expect(found(piece.value, '')).toEqual([]);
});

test('a new way between rooms moves none of them on the map', () => {
  const squares = ({ value }) =>
    Object.fromEntries(
      mapOf(kind, kind.map, value, GATE).plots.map(({ room, square }) => [room.id, square]),
    );
  const before = typing('Two more ways. [[Attic]] [[Cellar]]');
  const asked = edited(before, [set([...GATE, 'choices', 0], { label: 'Down', goto: 'Cellar' })]);
  expect(squares(asked)).not.toEqual(squares(before));
  expect(squares(edited(asked, holdingStill(kind, before.value, asked.value, GATE)))).toEqual(
    squares(before),
  );
});

test('tidying puts each room one column beyond the room that first leads to it', () => {
  const tangled = typing('[[Attic]] [[Cellar]]');
  const tidy = edited(tangled, tidying(kind, kind.map, tangled.value, GATE));
  expect(roomsOf(tidy).map(({ map }) => map.map(Number))).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
    [1, 2],
  ]);
});
