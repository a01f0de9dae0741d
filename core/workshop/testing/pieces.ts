import { readFileSync } from 'node:fs';
import { outlineOf } from '../../content/yaml/outline';
import { KINDS } from '../kinds/kinds';
import { edited } from '../text/edits';
import { readManuscript } from '../text/manuscript';

export const textAt = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

export const manuscriptOf = (kind, text) => readManuscript(text, outlineOf(KINDS[kind].schema));

export const textAfter = (kind, text, ...edits) => edited(manuscriptOf(kind, text), edits)?.text;

/** A sound dungeon of this many rooms in a row, each with a way on and a way back. */
export function longDungeon(rooms: number) {
  const room = (number) => `
      - id: room-${number}
        name: Room ${number}
        text: The passage goes on, past a mark that somebody has scratched, which says ${number}.
        choices:
          - { label: Search the floor, once: true, gp: 1 }
          - { label: Go back, goto: room-${Math.max(1, number - 1)} }
          - { label: Go on, ${number < rooms ? `goto: room-${number + 1}` : 'end: out'} }
`;
  return `emberhall: dungeon
title: The Long Passage
endings:
  - { id: out, title: Out, outcome: won }
dungeons:
  - name: The passage
    rooms:${Array.from({ length: rooms }, (_room, index) => room(index + 1)).join('')}`;
}
