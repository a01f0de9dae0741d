import { uniqBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { MOST_DANGER } from '../../../quest/road';
import { after, start } from '../../../testing/play';
import { menuOf } from '../classic/commands';
import { sheetOf } from '../classic/hero';
import { checkPlay } from '../content/check/play';
import { checkStructure } from '../content/check/structure';
import { dungeon } from '../mode';
import { coached, playThrough } from '../testing/descents';
import { CALLINGS } from './choices';
import { DENIZENS } from './discoveries';
import { generateStretch } from './stretch';

const orders = Array.from({ length: 120 }, (_, index) => ({
  seed: String(index),
  danger: 1 + (index % MOST_DANGER),
  stops: 1 + (index % 4),
  boss: index % 3 === 0,
  hero: index % 7 === 0 ? { hp: 1 } : { gp: index },
}));

test('every stretch passes the checker without a warning', () => {
  for (const order of orders) {
    const content = generateStretch(order);
    expect([...checkStructure(content), ...checkPlay(content)], order.seed).toEqual([]);
  }
});

test.each([
  ['on 1 health', { hero: { hp: 1 } }],
  ['against a boss', { boss: true }],
])('every hero can win at the greatest danger, %s', (_how, order) => {
  for (const calling of CALLINGS) {
    const hero = { ...order.hero, calling };
    const content = generateStretch({ ...order, seed: calling, danger: MOST_DANGER, hero });
    const isWonOn = (seed) => {
      const { setup } = start(dungeon, { seed, content });
      return playThrough(setup, coached(setup)).position.phase === 'victory';
    };
    expect(Array.from({ length: 200 }, (_, seed) => String(seed)).some(isWonOn), calling).toBe(
      true,
    );
  }
});

test('the hero starts as ordered', () => {
  const pack = ['tonic', 'tonic', 'hedgehog'];
  const hero = { calling: 'bailiff', maxHp: 50, hp: 31, gp: 7, extraAp: 2, extraDp: 1, pack };
  const content = generateStretch({ seed: 'a', danger: 3, hero });
  const begun = start(dungeon, { content }).position.hero;
  expect({ ...begun, ...sheetOf(begun, content) }).toMatchObject({
    hp: 31,
    maxHp: 50,
    gp: 7,
    ap: 4,
    dp: 3,
  });
  expect(begun.pack.slice(-2)).toEqual([
    { id: 'tonic', count: 2 },
    { id: 'hedgehog', count: 1 },
  ]);
});

test('an order that cannot be met says which part', () => {
  expect(() => generateStretch({ seed: 'a', danger: 11 })).toThrow('danger');
  expect(() => generateStretch({ seed: 'a', danger: 1, hero: { pack: ['cake'] } })).toThrow('pack');
});

test('no two monsters of the Descent have the same picture', () => {
  const monsters = uniqBy(DENIZENS, ({ id }) => id);
  expect(uniqBy(monsters, ({ art }) => art)).toEqual(monsters);
});

test('in a fight every action keeps its number, hurt or not, and after its last use', () => {
  const begun = after(start(dungeon, { seed: 'moth', options: { descent: 1, hero: 'bailiff' } }), [
    '1',
  ]);
  const hurt = after(begun, ['attack', 'attack', 'attack']);
  const numbers = ({ position, setup }, spent) =>
    menuOf(position, setup, spent).map(({ offer }) => `${offer.keys[0]} ${offer.move}`);
  expect(hurt.position.hero.hp).toBeLessThan(begun.position.hero.hp);
  expect(numbers(hurt)).toEqual(numbers(begun));
  expect(numbers(after(hurt, ['use tonic']), ['tonic'])).toEqual(numbers(begun));
});
