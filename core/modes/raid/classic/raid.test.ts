import { describe, expect, test } from 'vitest';
import { play, undo } from '../../../game/game';
import { restore, toSave } from '../../../game/saves/restore';
import { compareScores } from '../../../game/scoring';
import { offersOf, parseLine } from '../../../game/situation';
import { plain } from '../../../messages/grammar';
import { unreachedStates } from '../../../testing/chart-coverage';
import {
  after,
  afterTyping,
  narrationOf,
  NOON,
  questionOf,
  start,
  storyOf,
  tableOf,
} from '../../../testing/play';
import { builtInScenario } from '../content/scenarios';
import { habitIn } from './coach/habits';
import { bossesNextTurn, intentsOf, received, repeatTurn } from './foresight';
import { logOf, playUnattended } from '../log/record';
import { raid } from '../mode';
import { rosterOf } from './roster';
import { begun, scenarioOf, scripted } from '../testing/battles';

const TURN = ['Wren;defend;Ogre', 'Pia;heal;Rook', 'Rook;attack;Ogre'];
const refusal = (game, line) => parseLine(game, line).refusal;
const ledgerOf = (game, name, turn = 0) => {
  const { names, turns } = logOf(game);
  return turns[turn].ledgers[names.indexOf(name)];
};
const duel = (attack, bossAttack = 0) =>
  scripted(
    scenarioOf({
      party: 'Giant;Gil;' + attack + ';0;0',
      classes: 'Giant;100;0;500',
      boss: `Ogre;${bossAttack};0;0;0;0`,
      playerScript: 'Gil;attack;Ogre',
    }),
  );

describe('the Lich King’s last stand', () => {
  const opening = ['', 'Fordring;defend;Arthas', 'Nakha;heal;Mograine', 'Mograine;attack;Arthas'];
  const fought = () =>
    afterTyping(start(raid, { options: { scenario: 'lich-king-last-stand' } }), ...opening);

  test('opens as the original does, in its words and columns', () => {
    const game = fought();
    expect(ledgerOf(game, 'Arthas').Attacks).toEqual([10, 0, 8, 8]);
    expect(ledgerOf(game, 'Fordring').DamageReceived).toEqual([10, 0]);
    expect(ledgerOf(game, 'Nakha').Heals).toEqual([8]);
    expect(narrationOf(game).join('\n').split('\n')).toEqual(
      expect.arrayContaining([
        '    Fordring (   Warrior): HP=   90, mana =     0, target=      Arthas',
        '       Nakha (    Priest): HP=   92, mana =    90, target=    Mograine',
        'Arthas attacks Fordring with attack power 20',
        'Fordring loses 10 hit points after attack 20 and defense 10',
      ]),
    );
    expect(questionOf(game)).toBe('Action for Fordring:');
  });

  test('kept up, is a defeat in 15 turns with Arthas on 220', () => {
    let game = fought();
    while (game.position.phase === 'choosing') {
      game = after(game, repeatTurn(game.position, rosterOf(game.setup.content)));
    }
    expect(storyOf(game).at(-1)).toBe('Defeat in 15 turns, with Arthas on 220 health.');
    expect(game.result.unassisted.label).toBe('Boss on 220 health');
  });
});

test('a turn is not repeated on a boss who has fallen, and the study names that slip', () => {
  const { position, setup } = start(raid, { options: { puzzle: 1100 } });
  const roster = rosterOf(setup.content);
  const lastMoves = roster.fighters.map(() => 'a0');
  const choosing = { ...position, phase: 'choosing', actor: roster.party[0].seat, lastMoves };
  const fallen = { ...choosing, battle: { ...position.battle, hp: position.battle.hp.with(0, 0) } };
  expect(repeatTurn(choosing, roster)).toContain('a0');
  expect(repeatTurn(fallen, roster)).toEqual([]);
  expect(habitIn(fallen, roster, { played: { move: 'a0' }, best: { move: 'a1' } })).toBe('fallen');
});

describe('the prompt', () => {
  test('takes any letter case and spacing, and repeats on an empty line', () => {
    const game = afterTyping(begun(), ' wren ; DEFEND ; ogre ;', TURN[1], TURN[2], '');
    expect(game.moves).toEqual(['y', 'd0', 'h3', 'a0', 'd0']);
  });

  test.each([
    ['', 'Wren has no action to repeat yet. Try Wren;defend;Ogre'],
    ['Rook;attack;Ogre', 'It is Wren who acts now, not Rook.'],
    ['Ogre;attack;Wren', 'Ogre is a boss, and players command only members.'],
    ['Wren;attack;all', 'Only a boss can attack "all".'],
    ['Wren;dance;Ogre', 'The verb must be attack, heal or defend, not "dance".'],
    ['Wren;attack;Orge', 'Nobody is called "Orge". Did you mean "Ogre"?'],
    ['attack', 'Type name;verb;whom, such as Wren;defend;Ogre'],
  ])('refuses "%s"', (line, reason) => expect(refusal(begun(), line)).toBe(reason));

  test('offers the class’s own verb first, with what it would do', () => {
    expect(offersOf(begun())[0]).toMatchObject({ label: 'Defend against Ogre', detail: 'taunts' });
    const priest = afterTyping(begun(), TURN[0]);
    expect(offersOf(priest)[0]).toMatchObject({ label: 'Heal Wren', detail: 'restores 10 health' });
  });

  test('a very long name is cut in the middle on its button', () => {
    const name = 'The Ancient and Most Dreadful Ogre';
    const game = begun({ boss: `${name};1;0;0;0;0`, bossScript: '' });
    expect(offersOf(game)[0].label).toBe('Defend against The Ancient …readful Ogre');
  });

  test('the chart refuses a seat that nobody has, and a pass without a script', () => {
    for (const move of ['a4', 'p', 'y', 'a00']) expect(play(begun(), move, NOON)).toBeUndefined();
  });
});

describe('who receives an action', () => {
  const party = 'Warrior;Wren;0;10;0\nPriest;Pia;0;0;12\nRogue;Doomed;21;0;0';

  test('a boss names someone this once, and goes back to its target when they are dead', () => {
    const game = begun({
      party,
      bossScript: 'Ogre;attack;Doomed\nOgre;attack;Doomed\nOgre;attack;Pia',
    });
    expect(ledgerOf(game, 'Ogre').Attacks).toEqual([1, 10, 20]);
    expect(game.position.battle.target[0]).toBe(1);
  });

  test('a boss’s heal on the dead logs 0 and costs nothing', () => {
    const bossScript = 'Ogre;attack;Doomed\nOgre;heal;Doomed';
    const game = begun({ party, bossScript, boss: 'Ogre;20;5;5;10;0' });
    expect(ledgerOf(game, 'Ogre').Heals).toEqual([0]);
    expect(game.position.battle.mana[0]).toBe(10);
  });

  test('with no target, an attack logs 0, a taunt its power, and a heal nothing', () => {
    const game = afterTyping(
      begun(),
      'Wren;defend;target',
      'Pia;heal;target',
      'Rook;attack;target',
    );
    expect(ledgerOf(game, 'Wren').Defends).toEqual([10]);
    expect(ledgerOf(game, 'Pia').Heals).toBeUndefined();
    expect(ledgerOf(game, 'Rook').Attacks).toEqual([0]);
    expect(game.position.battle.mana[2]).toBe(100);
  });

  test('the forecast follows a taunt', () => {
    const game = afterTyping(begun(), TURN[0], 'Pia;defend;Ogre');
    const roster = rosterOf(game.setup.content);
    const deeds = bossesNextTurn(game.position, roster);
    expect(intentsOf(deeds, 0, roster).map(plain)).toEqual([
      'hits Pia for 20',
      'hits everyone for up to 8',
    ]);
    expect([0, 1, 2].map((seat) => received(deeds, seat, 'attack'))).toEqual([undefined, 0, 28]);
  });
});

test('a punished member starts on 1 health with no powers, keeps their mana, and is told why', () => {
  const game = start(raid, {
    content: scenarioOf({ party: 'Priest;Pia;0;9;12\nRogue;Rook;9;-1;0' }),
  });
  expect(game.position.battle).toMatchObject({ hp: [500, 1, 1], mana: [0, 100, 0] });
  expect(rosterOf(game.setup.content).party[0]).toMatchObject({ heal: 0, defense: 0, maxHp: 100 });
  expect(storyOf(game).slice(-2)).toEqual([
    expect.stringContaining('Pia is punished for powers that total 21, over the cap of 20'),
    expect.stringContaining('Rook is punished for a power below 0'),
  ]);
});

test('a turn is repeated from whoever is to act, once everyone has a command', () => {
  const repeat = (game) => repeatTurn(game.position, rosterOf(game.setup.content));
  expect(repeat(afterTyping(begun(), TURN[0]))).toEqual([]);
  expect(repeat(afterTyping(begun(), ...TURN, ''))).toEqual(['h3', 'a0']);
});

test('the log follows undo, and holds an unfinished turn', () => {
  const game = undo(afterTyping(begun(), ...TURN), NOON);
  expect(logOf(game).turns).toHaveLength(1);
  expect(ledgerOf(game, 'Rook').Attacks).toBeUndefined();
  expect(logOf(start(raid)).turns).toEqual([]);
});

test('a member with no line passes, a stalemate stops at 10,000 turns, and every state is reached', () => {
  const content = scenarioOf({ party: 'Warrior;Wren;0;20;0', playerScript: '' });
  const { ending, log } = playUnattended(content);
  expect([ending, log.turns.length]).toEqual(['stalemate', 10_000]);
  const stalled = scripted(content);
  expect(stalled.position).toMatchObject({ phase: 'stalemate', turn: 9_999 });
  const withdrawn = afterTyping(start(raid), 'N');
  const { content: puzzle } = start(raid, { options: { puzzle: 600 } }).setup;
  const waited = after(start(raid, { content: { ...puzzle, par: { turns: 1, hp: 0 } } }), [
    'y',
    'a0',
    'a0',
    'a0',
  ]);
  expect(unreachedStates([waited, stalled, withdrawn, duel(250), duel(1, 50)])).toEqual([]);
}, 60_000);

test('scores rank fewer turns, then more health, then any victory over the lowest boss', () => {
  const scores = [duel(500, 50), duel(250), duel(250, 1), duel(499, 60), duel(1, 60)].map(
    ({ result }) => result.unassisted,
  );
  expect(scores.toReversed().toSorted((one, other) => compareScores(other, one))).toEqual(scores);
  expect(scores[2].label).toBe('2 turns, 98 health left');
});

test('another party has another table of scores, and another story does not', () => {
  const bob = builtInScenario('bob');
  const keyOf = (content) => tableOf(start(raid, { content })).key;
  expect(keyOf({ ...bob, story: '' })).toBe('bob');
  expect(
    keyOf({ ...bob, party: bob.party.map((member) => ({ ...member, hp: member.hp + 1 })) }),
  ).toMatch(/^[0-9a-f]{16}$/);
});

test.each([
  ['a script naming nobody', (save) => (save.content.bossScript[0].whom = 'Nobody')],
  ['two of one name', (save) => (save.content.party[1].name = 'WREN')],
  ['a target outside the roster', (save) => (save.position.battle.target[0] = 4)],
  ['a boss to act', (save) => (save.position.actor = 0)],
  ['a dead boss fighting on', (save) => (save.position.battle.hp[0] = 0)],
  ['a last command on nobody', (save) => (save.position.lastMoves[1] = 'a9')],
])('a save with %s is refused', (_fault, mangle) => {
  const save = structuredClone(toSave(begun()));
  mangle(save);
  expect(() => restore(save, [raid])).toThrow(/content|position/);
});
