import { range, uniqBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { after, start } from '../../../testing/play';
import { menuOf } from '../classic/commands';
import { checkPlay } from '../content/check/play';
import { checkStructure } from '../content/check/structure';
import { dungeon } from '../mode';
import { FLOORS } from './content/floors';
import { DENIZENS } from './discoveries';
import { generateStretch } from './stretch';

const order = (seed, hero = {}, boss = undefined) => ({
  seed,
  name: 'A Hole',
  depth: 0.5,
  boss,
  hero: { calling: 'bailiff', maxHp: 30, wounds: 0, pack: [], ...hero },
});

test('every stretch passes the checker without a warning', () => {
  for (const index of range(60)) {
    const content = generateStretch(
      order(
        String(index),
        { wounds: index % 30 },
        index % 3 === 0 ? FLOORS[0].bosses[0] : undefined,
      ),
    );
    expect([...checkStructure(content), ...checkPlay(content)], String(index)).toEqual([]);
  }
});

test('the hero starts as ordered', () => {
  const content = generateStretch(
    order('a', { maxHp: 50, wounds: 19, pack: ['tonic', 'tonic', 'hedgehog'] }),
  );
  const { hero } = start(dungeon, { content }).position;
  expect(hero).toMatchObject({ hp: 31, maxHp: 50 });
  expect(hero.pack.slice(-2)).toEqual([
    { id: 'tonic', count: 2 },
    { id: 'hedgehog', count: 1 },
  ]);
});

test('the dice are rolled first, and the monster moves only when both are spent', () => {
  const begun = after(start(dungeon, { seed: 'moth', options: { descent: 1, hero: 'bailiff' } }), [
    '1',
  ]);
  const { hand, step } = begun.position.fight;
  const half = after(begun, ['defend']);
  expect(hand).toHaveLength(2);
  expect(half.position.fight).toMatchObject({ hand, spent: 1, step });
  expect(after(half, ['attack']).position.fight.step).not.toBe(step);
});

test('no two monsters of the Descent have the same picture', () => {
  const monsters = uniqBy(DENIZENS, ({ id }) => id);
  expect(uniqBy(monsters, ({ art }) => art)).toEqual(monsters);
});

test('in a fight every action keeps its number, hurt or not, and after its last use', () => {
  const begun = after(start(dungeon, { seed: 'moth', options: { descent: 1, hero: 'bailiff' } }), [
    '1',
  ]);
  const hurt = {
    ...begun,
    position: { ...begun.position, hero: { ...begun.position.hero, hp: 20 } },
  };
  const numbers = ({ position, setup }, spent) =>
    menuOf(position, setup, spent).map(({ offer }) => `${offer.keys[0]} ${offer.move}`);

  expect(numbers(hurt)).toEqual(numbers(begun));
  expect(numbers(after(hurt, ['use tonic']), ['tonic'])).toEqual(numbers(begun));
});
