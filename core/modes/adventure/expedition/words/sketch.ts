import type { RoomType, World } from '../../content/world';
import { goalsOf, roomsWanted, wantsOf } from '../../goal';
import { exitsOf } from '../../map';
import type { Position } from '../position';

const MARKS: Record<RoomType, string> = {
  path: '.',
  chest: 'c',
  puzzle: 'p',
  joker: 'j',
  fight: 'f',
  goal: 'G',
};

/** The map in plain characters, with north at the top. */
export function sketchMap(world: World, { room: here, won, done }: Position): string[] {
  const { rooms } = world;
  const top = Math.min(...rooms.map(({ row }) => row));
  const left = Math.min(...rooms.map(({ column }) => column));
  const wanted = goalsOf(world).flatMap(({ goal }) => roomsWanted(wantsOf(world, goal, won, done)));
  const lines: (string | undefined)[][] = [];
  rooms.forEach(({ row, column, type }, index) => {
    const draw = (down: number, across: number, mark: string): void => {
      (lines[2 * (row - top) + down] ??= [])[4 * (column - left) + across] = mark;
    };
    const mark = done.includes(index) ? MARKS.path : MARKS[type];
    draw(0, 0, index === here ? '@' : wanted.includes(index) ? mark.toUpperCase() : mark);
    for (const { direction } of exitsOf(world, index)) {
      if (direction === 'east') draw(0, 2, '-');
      if (direction === 'south') draw(1, 0, '|');
    }
  });
  return lines.map((line) => Array.from(line, (mark) => mark ?? ' ').join(''));
}
