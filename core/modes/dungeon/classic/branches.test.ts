import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { restore, toSave } from '../../../game/saves/restore';
import { offersOf } from '../../../game/situation';
import { after, afterTyping, start } from '../../../testing/play';
import { dungeon } from '../mode';
import { fileOf, gameIn, loadText, TONIC, WAY_OUT } from '../testing/campaigns';
import { coached, playThrough } from '../testing/descents';

const labelsOf = (game) => offersOf(game).map(({ label }) => label);
const OGRE = { id: 'ogre', name: 'Ogre', hp: 90, ap: 9, dp: 0, gp: 50, pattern: ['smash'] };
const charms = ['a', 'b', 'c', 'd'].map((id) => ({
  id,
  kind: 'relic',
  name: id,
  bends: ['pierce'],
}));
const HOARD = {
  items: charms,
  pools: [{ id: 'hoard', name: 'charm', items: ['a', 'b', 'c', 'd'] }],
};

describe('a condition', () => {
  const choices = [
    { label: 'Ring', add: { bells: 1 }, hp: -4 },
    { label: 'Hush', add: { bells: -9 } },
    { label: 'Twice', if: { atLeast: { bells: 2 } } },
    { label: 'Never', if: { below: { bells: 1 } } },
    { label: 'Either', if: { any: [{ below: { hp: 5 } }, { gp: 1 }] } },
    WAY_OUT,
  ];
  const openAfter = (...lines) =>
    labelsOf(afterTyping(gameIn([{ id: 'a', choices }]), ...lines)).slice(2, -1);

  test('asks about counters, health and alternatives', () => {
    expect(openAfter()).toEqual(['Never']);
    expect(openAfter('ring')).toEqual([]);
    expect(openAfter('ring', 'ring')).toEqual(['Twice', 'Either']);
  });

  test('finds no counter below 0', () => {
    expect(openAfter('hush', 'ring', 'ring')).toContain('Twice');
  });
});

describe('a fight', () => {
  const den = (ends, hero = {}) =>
    gameIn(
      [
        {
          id: 'den',
          fight: { monster: 'ogre', ...ends },
          choices: [WAY_OUT, { label: 'Hall', goto: 'hall' }],
        },
        { id: 'hall', choices: [{ label: 'Back', goto: 'den' }] },
      ],
      { monsters: [OGRE], hero: { hp: 60, gp: 9, ...hero } },
    );

  test('can be fled only where the file says so, for a parting blow and its price', () => {
    expect(() => after(den({}), ['flee'])).toThrow('not legal');
    const game = den({ flee: { gp: -5 } });
    expect(offersOf(game).at(-1).detail).toBe('take a blow of 8 to 13, −5 gold, no prize');
    const { position, happened } = after(game, ['flee']);
    expect(position).toMatchObject({
      phase: 'exploring',
      hero: { hp: 60 - 7 - happened[1].roll, gp: 4 },
    });
    expect(after(den({ flee: {} }, { hp: 8 }), ['flee']).position.phase).toBe('death');
  });

  test('that is slipped past stays behind, and one that is run from waits, healed', () => {
    expect(afterTyping(den({ flee: {} }), 'flee', 'hall', 'back').position.phase).toBe('exploring');
    expect(
      afterTyping(den({ flee: { goto: 'hall' } }), 'attack', 'flee', 'back').position.fight.hp,
    ).toBe(90);
  });

  test('with a branch for losing leaves the hero 1 health, and what the branch gives', () => {
    const { position } = after(den({ lose: { hp: 2, goto: 'hall' } }, { hp: 5 }), ['attack']);
    expect(position).toMatchObject({ phase: 'exploring', room: 'hall', hero: { hp: 3, gp: 9 } });
  });
});

describe('a pool', () => {
  const vault = () =>
    gameIn(
      [
        {
          id: 'a',
          choices: [
            { label: 'Pick', pick: 'hoard' },
            { label: 'Find', find: 'hoard' },
            { label: 'Both', pick: 'hoard', goto: 'b' },
          ],
        },
        { id: 'b', choices: [WAY_OUT] },
      ],
      HOARD,
    );

  test('lays out three, never a relic that is held, and nothing once it is empty', () => {
    let game = vault();
    const sizes = Array.from({ length: 4 }, () => {
      const laidOut = afterTyping(game, 'pick');
      game = afterTyping(laidOut, '1');
      return offersOf(laidOut).length;
    });
    expect(sizes).toEqual([3, 3, 2, 1]);
    expect(game.position.hero.pack.map(({ id }) => id).sort()).toEqual(['a', 'b', 'c', 'd']);
    expect(afterTyping(game, 'pick', 'find').position).toMatchObject({
      phase: 'exploring',
      hero: game.position.hero,
    });
  });

  test('is picked from before the hero moves on, even across a save', () => {
    const game = restore(JSON.parse(JSON.stringify(toSave(afterTyping(vault(), 'both')))), [
      dungeon,
    ]);
    const absent = charms.find(({ id }) => !game.position.pick.items.includes(id));
    expect(() => after(game, [`take ${absent.id}`])).toThrow('not legal');
    expect(afterTyping(game, '2').position.room).toBe('b');
  });

  test('is offered once for each level, and training raises the hero at once', () => {
    const game = gameIn([{ id: 'a', events: [{ xp: 9 }], choices: [WAY_OUT] }], {
      levels: [
        { xp: 1, pick: 'drill' },
        { xp: 2, pick: 'drill' },
      ],
      items: [{ id: 'arm', kind: 'training', name: 'Arm', ap: 2 }],
      pools: [{ id: 'drill', name: 'drill', items: ['arm'] }],
    });
    expect(after(game, ['take arm', 'take arm']).position).toMatchObject({
      phase: 'exploring',
      hero: { ap: 6, pack: [] },
    });
  });
});

describe('the checker', () => {
  const room = (...choices) => ({
    id: 'a',
    choices: [...choices.map((each) => ({ label: 'Do', ...each })), WAY_OUT],
  });
  const holding = (item) => ({ items: [{ id: 'x', name: 'X', ...item }], hero: { pack: ['x'] } });
  const said = (text) => {
    const { problems, warnings } = loadText(text);
    return (problems ?? warnings).map(({ message }) => message);
  };

  test.each([
    [
      [room({ add: { bells: 1 } }, { if: { atLeast: { bels: 2 } } })],
      {},
      'Nothing adds to the counter "bels". Did you mean "bells"?',
    ],
    [[room({ add: { hp: 1 } })], {}, '"hp" is the hero\'s own'],
    [[room({ if: { any: [{ has: 'tonik' }] } })], { items: [TONIC] }, 'There is no item "tonik"'],
    [[room({ if: { any: [{ marked: 'x' }] } })], {}, 'Nothing sets the mark "x"'],
    [
      [
        room({ add: { n: 1 }, once: true }, { if: { atLeast: { n: 2 } }, goto: 'b' }),
        { ...room(), id: 'b' },
      ],
      {},
      'Nobody can reach room "b"',
    ],
    [[room({ pick: 'horde' })], HOARD, 'There is no pool "horde"'],
    [[room()], { hero: { pack: ['x'] } }, 'There is no item "x"'],
    [[room()], { hero: { wounds: 12 } }, '"wounds" must be less than'],
    [[room()], holding({ kind: 'relic' }), 'The relic "x" does nothing'],
    [[room()], holding({ kind: 'relic', triggers: [{ when: 'six' }] }), 'This does nothing'],
    [
      [room()],
      holding({ kind: 'relic', triggers: [{ when: 'sixes', ward: 1 }] }),
      'Did you mean "six"?',
    ],
    [
      [room()],
      holding({ kind: 'relic', triggers: [{ when: 'start', guard: true }] }),
      'A guard cannot be raised on "start"',
    ],
    [[room()], holding({ kind: 'training' }), 'raises nothing'],
    [
      [room()],
      holding({ kind: 'skill', focus: 2, does: { strike: 2 } }),
      'takes 2 focus, and the hero can hold 0',
    ],
    [
      [{ id: 'a', fight: { monster: 'ogre', win: { end: 'out' }, flee: {} } }],
      { monsters: [OGRE] },
      'Give it "goto" or "end"',
    ],
    [[{ ...room(), sign: 'rest', map: [0, 0] }], {}, 'Add "charted: true"'],
  ])('%#: names what is wrong', (rooms, parts, words) => {
    expect(said(fileOf(rooms, parts))).toEqual([expect.stringContaining(words)]);
  });

  test('allows a monster that cannot be hurt, if the fight can be lost', () => {
    const rooms = [
      { id: 'a', fight: { monster: 'ogre', win: { end: 'out' }, lose: { end: 'out' } } },
    ];
    expect(said(fileOf(rooms, { monsters: [{ ...OGRE, dp: 99 }] }))).toEqual([]);
  });

  const docs = new URL('../../../../docs/', import.meta.url);
  const example = readFileSync(new URL('examples/attic.dungeon.yaml', docs), 'utf8');

  test('passes the charted example, which the coach wins', () => {
    expect(said(example)).toEqual([]);
    const { setup } = start(dungeon, { content: loadText(example).content });
    expect(playThrough(setup, coached(setup)).position.phase).toBe('victory');
  });

  test.each([
    ['map: [1, 2]', 'map: [1, 0]', 'already has this place'],
    ['map: [2, 1]', 'map: [1, 1]', 'leads only to the right'],
    ['        map: [2, 1]\n', '', 'needs its place'],
  ])('refuses a charted map with %j as %j', (good, bad, words) => {
    expect(said(example.replace(good, bad))[0]).toContain(words);
  });
});
