import { describe, expect, test } from 'vitest';
import { offersOf, parseLine } from '../../../../game/situation';
import { after, findSeed, storyOf } from '../../../../testing/play';
import { duel, TONIC } from '../../testing/campaigns';

const relic = (rules, id = 'charm') => ({ id, kind: 'relic', name: id, ...rules });
const on = (when, deed, id) => relic({ triggers: [{ when, ...deed }] }, id);
const bending = (bend) => relic({ bends: [bend] }, bend);
const skill = (focus, does) => ({ id: 'move', kind: 'skill', name: 'Move', focus, does });

function fight(items, monster = {}, { seed = 'test', ...hero } = {}) {
  const foe = { hp: 500, ap: 3, dp: 1, pattern: ['wait'], ...monster };
  return duel(foe, { hero: { hp: 500, focus: 3, ...hero }, items, seed });
}

const blowsOf = ({ happened }) =>
  happened.filter((each) => each.type === 'struck' && !each.monster);
const repeated = (move, count) => Array.from({ length: count }, () => move);

/** The game after one attack that rolls this. */
function attackRolling(roll, ...setting) {
  const play = (seed) => after(fight(setting[0], setting[1], { ...setting[2], seed }), ['attack']);
  return play(findSeed((seed) => blowsOf(play(seed))[0].roll === roll));
}

describe('focus', () => {
  test('starts at 1, and defending earns it up to the most', () => {
    const focusAfter = (count) => after(fight([]), repeated('defend', count)).position.fight.focus;
    expect([0, 1, 2, 3].map(focusAfter)).toEqual([1, 2, 3, 3]);
    expect(after(fight([bending('deepFocus')]), repeated('defend', 9)).position.fight.focus).toBe(
      5,
    );
  });

  test('pays for a skill, which keeps its number while it cannot be paid for', () => {
    const game = fight([skill(2, { damage: 9 }), TONIC], {}, { wounds: 9 });
    expect(offersOf(game).map(({ keys }) => keys[0])).toEqual(['1', '2', '4']);
    expect(parseLine(game, '3')).toEqual({
      refusal: 'That needs 2 focus: deal 9 damage. You have 1 focus.',
    });
    expect(() => after(game, ['use move'])).toThrow('not legal');
    const { position } = after(game, ['defend', 'use move']);
    expect(position.fight).toEqual({ hp: 491, step: 0, guard: 0, heroGuard: 0 });
  });

  test('can be paid for in health, but never with the last of it', () => {
    const items = [skill(3, { damage: 9 }), bending('bloodPrice')];
    expect(after(fight(items), ['use move']).position.hero.hp).toBe(496);
    expect(offersOf(fight(items, {}, { hp: 4 })).map(({ move }) => move)).not.toContain('use move');
  });

  test('is lost to a jeer', () => {
    expect(
      after(fight([], { pattern: ['jeer'] }), ['defend']).position.fight.focus,
    ).toBeUndefined();
  });
});

describe('a monster', () => {
  test('that grabs ignores a guard, and doubles its strength against one', () => {
    for (const [move, ap] of [
      ['attack', 3],
      ['defend', 6],
    ]) {
      const blow = after(fight([], { pattern: ['grab'] }), [move]).happened.find(
        ({ monster }) => monster,
      );
      expect(blow.damage).toBe(blow.roll + ap - 2);
    }
  });

  test('gains its fury each time its pattern comes round, less 1 for calm', () => {
    const rageAfter = (items, count) =>
      after(fight(items, { pattern: ['wait', 'wait'], fury: 2 }), repeated('defend', count))
        .position.fight.rage;
    expect([1, 2, 4].map((count) => rageAfter([], count))).toEqual([undefined, 2, 4]);
    expect(rageAfter([bending('calm')], 4)).toBe(2);
  });

  test('takes poison before its move, until that fades or it mends', () => {
    const lossOver = (items, pattern) =>
      500 -
      after(fight([on('start', { poison: 3 }), ...items], { pattern }), repeated('defend', 5))
        .position.fight.hp;
    expect(lossOver([], ['wait'])).toBe(3 + 2 + 1);
    expect(lossOver([bending('lastingPoison')], ['wait'])).toBe(15);
    expect(lossOver([bending('lastingPoison')], ['mend'])).toBe(0);
  });

  test('that dies of poison does not strike, and gives its spoils', () => {
    const game = after(fight([on('start', { poison: 3 })], { hp: 3, gp: 7, pattern: ['smash'] }), [
      'defend',
    ]);
    expect(game.position).toMatchObject({ phase: 'victory', hero: { hp: 500, gp: 7 } });
  });

  test('that is stunned loses just the move it had shown', () => {
    const game = after(fight([on('start', { stun: true })], { pattern: ['smash', 'curse'] }), [
      'attack',
    ]);
    expect(game.position).toMatchObject({ hero: { hp: 500 }, fight: { step: 1 } });
    expect(after(game, ['attack']).position.hero.hp).toBeLessThan(500);
  });
});

describe('relics', () => {
  test('set each other off: a 5 counts as a 6, which attacks again, and each blow poisons', () => {
    const items = [
      bending('highFives'),
      on('six', { strike: 1 }, 'again'),
      on('attack', { poison: 2 }, 'nail'),
    ];
    const plain = (seed) => blowsOf(after(fight([], {}, { seed }), ['attack']))[0].roll;
    const game = after(fight(items, {}, { seed: findSeed((seed) => plain(seed) === 5) }), [
      'attack',
    ]);
    const blows = blowsOf(game);
    expect(blows[0].roll).toBe(6);
    expect(blows.length).toBeGreaterThan(1);
    expect(game.position.fight.poison).toBe(2 * blows.length - 1);
  });

  test('that would do so for ever stop at eight blows', () => {
    expect(blowsOf(after(fight([on('attack', { strike: 5 })]), ['attack']))).toHaveLength(8);
  });

  test.each([
    ['wounded', {}, { wounds: 250 }, []],
    ['warded', {}, {}, [on('start', { ward: 1 }, 'coat')]],
    ['focused', {}, {}, [on('start', { focus: 1 }, 'tea')]],
    ['idle', { pattern: ['defend'] }, {}, []],
    ['poisoned', {}, {}, [on('start', { poison: 1 }, 'paper')]],
    ['failing', { hp: 100 }, {}, [on('start', { damage: 50 }, 'brick')]],
  ])('can wait until "%s" holds', (circumstance, monster, hero, others) => {
    const charm = on('attack', { while: circumstance, edge: 10 });
    const bonusOf = (game) => {
      const [{ damage, roll }] = blowsOf(after(game, ['attack']));
      return damage - (roll + 2 - 1);
    };
    expect(bonusOf(fight([charm], { pattern: ['attack'] }))).toBe(0);
    expect(bonusOf(fight([charm, ...others], { pattern: ['attack'], ...monster }, hero))).toBe(10);
  });

  test('count once for each of what they measure', () => {
    expect(
      fight([on('start', { damage: 2, per: 'purse' })], {}, { gp: 80 }).position.fight.hp,
    ).toBe(494);
  });

  test('answer a low roll, a parry, a wound and a victory', () => {
    expect(attackRolling(2, [on('low', { ward: 4 })]).position.fight.ward).toBe(4);
    expect(attackRolling(3, [on('low', { ward: 4 })]).position.fight.ward).toBeUndefined();
    const items = [on('parry', { gp: 1 }, 'lid'), on('hurt', { gp: 10 }, 'jar')];
    const goldAfter = (move, dp) =>
      after(fight(items, { pattern: ['flurry'], ap: 9 }, { dp }), [move]).position.hero.gp;
    expect([goldAfter('defend', 20), goldAfter('attack', 20), goldAfter('defend', 0)]).toEqual([
      2, 0, 20,
    ]);
    const won = after(fight([on('victory', { hp: 2 })], { hp: 1 }, { wounds: 9 }), ['attack']);
    expect(won.position.hero.hp).toBe(493);
  });

  test('ward takes a blow before health does', () => {
    const { position, happened } = after(
      fight([on('start', { ward: 2 })], { pattern: ['attack'], ap: 9 }),
      ['attack'],
    );
    const { roll } = happened.find(({ monster }) => monster);
    expect(position.hero.hp).toBe(500 - (roll + 9 - 2 - 2));
    expect(position.fight.ward).toBeUndefined();
  });

  test('a spare life is used up by the blow that would have killed', () => {
    const game = after(fight([bending('spareLife')], { pattern: ['smash'], ap: 50 }, { hp: 20 }), [
      'attack',
    ]);
    expect(game.position.hero).toMatchObject({ hp: 5, pack: [] });
    expect(after(game, ['attack']).position.phase).toBe('death');
  });

  test('a quick drink leaves the monster’s move still to come', () => {
    const game = fight(
      [bending('quickDrink'), TONIC],
      { pattern: ['smash', 'wait'] },
      { wounds: 9 },
    );
    expect(after(game, ['use tonic']).position).toMatchObject({
      hero: { hp: 497 },
      fight: { step: 0 },
    });
  });

  test('piercing ignores a guard and its spikes, and proof against curses counts defense', () => {
    const pierced = after(fight([bending('pierce')], { pattern: ['defend'], spikes: 5 }), [
      'defend',
      'attack',
    ]);
    expect(blowsOf(pierced)[0].damage).toBe(blowsOf(pierced)[0].roll + 1);
    expect(pierced.position.hero.hp).toBe(500);
    const cursed = fight([bending('curseProof')], { pattern: ['curse'] }, { dp: 6 });
    expect(after(cursed, repeated('attack', 9)).position.hero.hp).toBe(500);
  });

  test.each([
    ['bestAttack', 'attack'],
    ['bestGuard', 'defend'],
  ])('%s rolls the better of two dice', (bend, move) => {
    let game = fight([bending(bend)], { hp: 999, dp: 5 });
    let sum = 0;
    for (let round = 0; round < 200; round++) sum += (game = after(game, [move])).happened[0].roll;
    expect(sum / 200).toBeGreaterThan(4.2);
  });

  test('are described from their rules', () => {
    const charm = relic({
      bends: ['pierce'],
      triggers: [{ when: 'attack', while: 'idle', edge: 2, per: 'focus' }],
    });
    expect(storyOf(fight([charm]))).toContain(
      'Into your pack: charm (Your attacks ignore a raised guard and its spikes. When you attack, if the monster is not about to strike: +2 to the blow for each focus you hold).',
    );
  });
});

describe('with the dice shown', () => {
  const detailsOf = (game) => offersOf(game).map(({ detail }) => detail);

  test('the Attack card counts all that the blow sets off, on both sides', () => {
    const game = fight([on('attack', { damage: 7 })], { quirks: { thorns: 2 } }, { dice: 2 });
    const { fight: foe, hero } = after(game, ['attack']).position;
    expect(500 - foe.hp).toBeGreaterThan(7);
    expect(detailsOf(game)[0]).toBe(`${500 - foe.hp} damage, costs you ${500 - hero.hp} health`);
  });

  test('defending against a thief says what it saves', () => {
    const robbed = fight([], { ap: 20, pattern: ['steal'] }, { dice: 1, gp: 90 });
    const [kept, left] = ['defend', 'attack'].map((move) => after(robbed, [move]).position.hero.gp);
    expect(detailsOf(robbed)[1]).toContain(`saves ${kept - left} gold`);
  });

  test('a skill that strikes says when it cannot get through, and when it would be the last', () => {
    const doomed = fight(
      [skill(1, { strike: 3 })],
      { ap: 40, dp: 7, quirks: { dodges: 6 }, pattern: ['attack'] },
      { dice: 1, hp: 5 },
    );
    expect(detailsOf(doomed)[2]).toContain('cannot get through, and then you die');
  });

  test('thorns are not told as a guard', () => {
    const pricked = after(fight([], { quirks: { thorns: 2 } }), ['attack']);
    expect(storyOf(pricked)).toContain('Striking it costs you 2 health.');
  });

  test('the cards say when a blow would kill', () => {
    const doomed = fight([], { ap: 40, pattern: ['attack'] }, { dice: 1, hp: 5 });
    expect(detailsOf(doomed).slice(0, 2)).toEqual([
      expect.stringContaining('and then you die'),
      expect.stringContaining('not enough to save you'),
    ]);
    expect(detailsOf(fight([], { hp: 1, dp: 0 }, { dice: 1 }))[0]).toBe('fells it');
  });
});
