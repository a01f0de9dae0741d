import { expect, test } from 'vitest';
import { gameIn, WAY_OUT } from '../../../core/modes/dungeon/testing/campaigns';
import { after } from '../../../core/testing/play';
import { layOutMap, lineOf } from './map-layout';

const layoutOf = ({ position, setup }) => layOutMap(position, setup.content);
const door = (goto) => ({ label: 'Go', goto });

test('rooms without a square of their own are drawn apart, once seen', () => {
  const spokes = ['a', 'b', 'c', 'd', 'e', 'f'];
  const game = gameIn([
    { id: 'hub', choices: [...spokes.map(door), WAY_OUT] },
    ...spokes.map((id) => ({ id, choices: [door('hub')] })),
  ]);
  expect(layoutOf(game).rooms).toHaveLength(1);
  const { rooms, ways } = layoutOf(after(game, '1121314151'));
  expect(new Set(rooms.map(({ square }) => square.join())).size).toBe(6);
  expect(ways).toHaveLength(5);
});

test.each([5, 12])('with %i exits, no line touches a room that it does not join', (count) => {
  const spokes = Array.from({ length: count }, (_, n) => `r${n}`);
  const game = gameIn([
    { id: 'hub', choices: spokes.map(door) },
    ...spokes.map((id) => ({ id, choices: [door('hub'), WAY_OUT] })),
  ]);
  const tour = spokes.flatMap((_id, n) => [String(n + 1), '1']);
  const { rooms, ways } = layoutOf(after(game, tour));
  expect(ways).toHaveLength(count);
  for (const way of ways) {
    const line = lineOf(way, rooms);
    expect([line[0], line.at(-1)]).toEqual(way.map(({ square }) => square));
    const dots = line.slice(1).flatMap(([x, y], n) => {
      const [fromX, fromY] = line[n];
      const at = (part) => [fromX + (x - fromX) * part, fromY + (y - fromY) * part];
      return Array.from({ length: 50 }, (_, step) => at(step / 50));
    });
    const touched = rooms.filter(({ square: [column, row] }) =>
      dots.some(([x, y]) => Math.max(Math.abs(x - column), Math.abs(y - row)) < 0.47),
    );
    expect(touched).toEqual(way);
  }
});

test('a map too long to show follows the hero', () => {
  const corridor = Array.from({ length: 30 }, (_, id) => ({
    id,
    choices: [id < 29 ? door(id + 1) : WAY_OUT],
  }));
  const { rooms, columns } = layoutOf(after(gameIn(corridor), '1'.repeat(20)));
  expect(columns).toBe(9);
  expect(rooms.at(-1).square).toEqual([8, 1]);
});
