import { sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { offersOf, outcomeOf } from '../../../../game/situation';
import { after, storyOf } from '../../../../testing/play';
import { duel, FIREPOT, gameIn, TONIC } from '../../testing/campaigns';

const STURDY = { hp: 900, ap: 4, dp: 3 };

/** Thirty rounds of one move, each with the position before and after. */
function rounds(monster, move) {
  let game = duel({ ...STURDY, ...monster }, { hero: { hp: 900, gp: 900 } });
  return Array.from({ length: 30 }, () => {
    const before = game.position;
    game = after(game, [move]);
    const [own, ...rest] = game.happened;
    return { before, now: game.position, own, reply: rest.filter(({ monster }) => monster) };
  });
}

test('an attack deals the roll and strength, less the defense of the moment, never below 0', () => {
  const played = rounds({}, 'attack');
  for (const { before, now, own, reply } of played) {
    expect(own.damage).toBe(Math.max(0, own.roll + 2 - 3 - before.fight.guard));
    expect(now.fight.hp).toBe(before.fight.hp - own.damage);
    expect(now.fight.guard).toBe(reply[0].type === 'guarded' ? reply[0].roll : 0);
  }
  expect(new Set(played.map(({ reply }) => reply[0].type))).toEqual(new Set(['struck', 'guarded']));
});

test.each([
  ['attack', 'attack', 1, (roll) => roll + 4 - 2],
  ['attack', 'defend', 1, (roll, guard) => roll + 4 - 2 - guard],
  ['smash', 'attack', 1, (roll) => roll + 8 - 2],
  ['smash', 'defend', 1, (roll, guard) => roll + 4 - 2 - guard],
  ['flurry', 'defend', 2, (roll, guard) => roll + 4 - 2 - guard],
  ['curse', 'defend', 1, (roll) => roll],
])('a monster’s %s against a hero’s %s', (theirs, move, swings, harm) => {
  for (const { before, now, own, reply } of rounds({ pattern: [theirs] }, move)) {
    const harms = reply.map(({ roll }) => Math.max(0, harm(roll, own.roll)));
    expect(harms).toHaveLength(swings);
    expect(before.hero.hp - now.hero.hp).toBe(sum(harms));
    expect(now.fight.heroGuard).toBe(0);
  }
});

test('a drain heals the monster, up to its full health', () => {
  for (const { before, now, own, reply } of rounds({ pattern: ['drain'] }, 'attack')) {
    expect(now.fight.hp).toBe(Math.min(900, before.fight.hp - own.damage + reply[0].damage));
  }
});

test('a thief takes gold in place of health', () => {
  for (const { before, now, reply } of rounds({ pattern: ['steal'] }, 'attack')) {
    expect(now.hero).toMatchObject({ hp: 900, gp: before.hero.gp - (reply[0].roll + 2) });
  }
});

test('spikes hurt only a hero who strikes at a guard', () => {
  for (const { before, now } of rounds({ pattern: ['defend', 'wait'], spikes: 3 }, 'attack')) {
    expect(before.hero.hp - now.hero.hp).toBe(before.fight.guard > 0 ? 3 : 0);
  }
});

test('a wounded monster first does what it threatened, then changes for good', () => {
  const wounded = { hp: 9, say: 'It roars.', pattern: ['attack', 'defend'] };
  const game = duel(
    { ...STURDY, hp: 14, pattern: ['wait'], wounded },
    { hero: { hp: 99 }, items: [FIREPOT] },
  );
  expect(storyOf(after(game, ['use firepot'])).slice(-4)).toEqual([
    'You throw the Firepot for 5 damage.',
    'Foe lets the turn go by.',
    'It roars.',
    'Its next move: Attack (one ordinary blow).',
  ]);
  const later = storyOf(after(game, ['use firepot', ...Array(5).fill('defend')]));
  expect(later.filter((line) => /roars|go by/.test(line))).toHaveLength(2);
});

test('a potion takes the turn', () => {
  const hurt = after(
    duel({ ...STURDY, pattern: ['attack'] }, { hero: { hp: 50 }, items: [TONIC] }),
    ['attack'],
  );
  expect(offersOf(hurt).map(({ label }) => label)).toEqual(['Attack', 'Defend', 'Drink Tonic']);
  const { happened, position } = after(hurt, ['use tonic']);
  expect(happened.map(({ type }) => type)).toEqual(['drank', 'struck', 'threatened']);
  expect(position.hero.pack).toEqual([]);
});

test('a fight that this hero and this monster can never settle is ended', () => {
  const choices = [
    { label: 'Arm', give: 'firepot', once: true },
    { label: 'In', goto: 'b' },
  ];
  const game = gameIn(
    [
      { id: 'a', choices },
      { id: 'b', fight: { monster: 'rock', win: { end: 'out' } } },
    ],
    {
      items: [FIREPOT],
      monsters: [{ id: 'rock', name: 'Rock', hp: 9, ap: 0, dp: 50, pattern: ['wait'] }],
    },
  );
  const armed = after(game, ['1', '2']);
  expect(armed.position.phase).toBe('fighting');
  for (const ended of [after(game, ['2']), after(armed, ['use firepot'])]) {
    expect(outcomeOf(ended).title).toBe('Stalemate');
  }
});
