import { expect, test } from 'vitest';
import { gameIn, WAY_OUT } from '../../../core/modes/dungeon/testing/campaigns';
import { after } from '../../../core/testing/play';
import { layOutMap } from './map-layout';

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

test('a map too long to show follows the hero', () => {
  const corridor = Array.from({ length: 30 }, (_, id) => ({
    id,
    choices: [id < 29 ? door(id + 1) : WAY_OUT],
  }));
  const { rooms, columns } = layoutOf(after(gameIn(corridor), '1'.repeat(20)));
  expect(columns).toBe(9);
  expect(rooms.at(-1).square).toEqual([8, 1]);
});
