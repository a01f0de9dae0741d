import { expect, test } from 'vitest';
import { mustLoad } from '../../../../content/source';
import { reviewGame } from '../../../../study/review';
import { after, afterTyping, start } from '../../../../testing/play';
import { raid } from '../../mode';
import { begun } from '../../testing/battles';
import { raidCoach } from './coach';

const mistakeAt = (before, game) =>
  reviewGame(game, raidCoach).mistakes.find(({ at }) => at === before.cursor);
const hpOf = (game, seat) => game.position.battle.hp[seat];
const OGRE = 0;

/** Rook fells the ogre in five blows, and so cannot spare one. */
const RACE = {
  classes: 'Duellist;100;0;300\nMedic;100;10;300',
  party: 'Duellist;Rook;100;0;0\nMedic;Pia;0;0;30',
  boss: 'Ogre;5;0;0;0;0',
  bossScript: 'Ogre;attack;target',
};

const SHIELDED = {
  classes: 'Duellist;100;0;300\nWall;100;0;300',
  party: 'Duellist;Rook;100;0;0\nWall;Wren;0;60;0',
};

test.each([
  ['Rook;attack;Pia', 'Rook killed an ally, Pia'],
  ['Rook;attack;Rook', 'Rook struck themselves down'],
  ['Rook;heal;Pia', 'Rook lacked the 10 mana for a heal'],
  ['Rook;defend;Pia', 'Rook taunted an ally, Pia, which draws no boss'],
  ['Rook;defend;Ogre', 'Rook taunted Ogre, who was on Rook already'],
  ['Rook;attack;target', 'Rook aimed at nobody'],
])('%s: says who acted, when, and what it did', (line, deed) => {
  const before = begun(RACE);
  const game = afterTyping(before, line);
  const { reason, where, hint, best } = mistakeAt(before, game);
  expect(reason).toContain(`${deed}; attacking Ogre would have dealt 100.`);
  expect(hpOf(game, OGRE) - hpOf(after(before, [best.move]), OGRE)).toBe(100);
  expect(where).toBe('Rook, turn 1');
  expect(hint).not.toContain('Ogre');
});

test('one turn lost is an inaccuracy, and so is one blow in a battle that cannot be won', () => {
  const idling = (boss) => {
    const before = begun({ ...RACE, party: 'Duellist;Rook;20;0;0', boss });
    return mistakeAt(before, afterTyping(before, 'Rook;defend;Ogre'));
  };
  expect([idling('Ogre;0;0;0;0;0'), idling('Ogre;15;0;0;0;0')]).toMatchObject([
    { grade: 'inaccuracy', reason: expect.stringContaining('slipped from 25 turns to 26.') },
    { grade: 'inaccuracy', reason: expect.stringContaining('enemy on 400 health, and not 380.') },
  ]);
});

test('a fall that a taunt would have prevented is put down to the missing taunt', () => {
  const before = begun({
    ...SHIELDED,
    boss: 'Ogre;60;0;0;0;0',
    bossScript: 'Ogre;attack;target',
  });
  const waiting = afterTyping(before, 'Rook;attack;Ogre');
  const game = afterTyping(waiting, 'Wren;attack;Ogre');
  const { reason, best, isClear } = mistakeAt(waiting, game);
  expect(reason).toBe(
    'Wren attacked Ogre and did no damage; nobody drew Ogre off Rook in turn 1, so Rook fell. That threw away a win in 5 turns, and left none.',
  );
  expect([hpOf(game, 1), hpOf(after(waiting, [best.move]), 1), isClear]).toEqual([0, 40, true]);
});

test('a fall that a heal would have prevented is put down to the missing heal', () => {
  const party = 'Medic;Pia;0;0;30\nDuellist;Rook;250;0;0';
  const before = begun({ ...RACE, party, boss: 'Ogre;0;0;0;0;50', bossScript: 'Ogre;attack;all' });
  const rest = 'Rook;attack;Ogre';
  const game = afterTyping(before, 'Pia;heal;Ogre', rest);
  const { reason, best } = mistakeAt(before, game);
  expect(reason).toContain(
    'Pia spent 10 mana on healing Ogre at full health; Rook then fell to Ogre, and would have lived with a heal of 30.',
  );
  expect([hpOf(game, 2), hpOf(afterTyping(after(before, [best.move]), rest), 2)]).toEqual([0, 30]);
  // Cut short before the bosses answer, the game has no fall to tell of.
  expect(mistakeAt(before, afterTyping(before, 'Pia;heal;Ogre')).reason).toContain(
    'the one to heal was Rook, who was on 50 health.',
  );
});

test('a blow at the wrong boss says what the right one was about to do', () => {
  const before = begun({
    ...RACE,
    party: 'Duellist;Rook;250;0;0',
    boss: 'Ogre;40;0;0;0;0\nImp;0;0;0;0;0',
  });
  const game = afterTyping(before, 'Rook;attack;Imp');
  expect(mistakeAt(before, game).reason).toContain(
    'Rook hit Imp for 250; the one to go for was Ogre, who hits Rook for 40 next turn.',
  );
  expect(hpOf(before, 2) - hpOf(game, 2)).toBe(40);
});

test('a taunt is credited with the damage that it would have spared', () => {
  const before = begun({
    ...SHIELDED,
    boss: 'Ogre;30;0;0;0;10',
    bossScript: 'Ogre;attack;target\nOgre;attack;all',
  });
  const waiting = afterTyping(before, 'Rook;attack;Ogre');
  const game = afterTyping(waiting, 'Wren;attack;Ogre');
  const { reason, best } = mistakeAt(waiting, game);
  expect(reason).toContain('taunting Ogre would have spared Rook 30 damage next turn.');
  expect(hpOf(after(waiting, [best.move]), 1) - hpOf(game, 1)).toBe(30);
});

test('a blow that sets off a heal is set against waiting, and not against taunting a friend', () => {
  const text = `emberhall: raid
party:
  - { name: Pip, class: Rogue, attack: 8, hp: 999 }
  - { name: Rook, class: Rogue, attack: 8 }
bosses: [{ name: Count, hp: 24, attack: 100, heal: 20, mana: 100 }]
boss_script:
  - { name: Count, verb: heal, whom: Count, hp_below: 9 }
  - { name: Count, verb: attack }`;
  const content = mustLoad(raid.format.load([{ name: 'count.yaml', text }]));
  const before = after(start(raid, { content }), ['y', 'a0']);
  expect(mistakeAt(before, after(before, ['a0']))).toMatchObject({
    best: { label: 'Wait' },
    reason: expect.stringContaining('marking time would not have set off the healing of Count'),
  });
});
