import { describe, expect, test } from 'vitest';
import { formatProblem, mustLoad } from '../../../content/source';
import { restore, toSave } from '../../../game/saves/restore';
import { plain } from '../../../messages/grammar';
import { after, narrationOf, start, storyOf } from '../../../testing/play';
import { beyondOriginal } from '../files/write';
import { bossesNextTurn, fateOf } from './foresight';
import { logOf, playUnattended } from '../log/record';
import { raid } from '../mode';
import { rosterOf } from './roster';
import { routinesOf } from './routines';
import { scripted } from '../testing/battles';
import { horde } from '../testing/horde';
import { writeRaid } from '../yaml/write';

const fileWith = (keys) => `emberhall: raid
party:
  - { name: Rook, class: Rogue, attack: 10, hp: 500 }
bosses:
  - { name: Imp, hp: 20 }
  - { name: Ogre, hp: 50, attack: 1 }
boss_script:
  - { name: Ogre, verb: attack, ${keys} }
`;
const load = (text) => raid.format.load([{ name: 'raid.yaml', text }]);
const raidWith = (keys) => mustLoad(load(fileWith(keys)));
/** Two blows kill the Imp, and five more the Ogre. */
const FIGHT = ['y', 'a0', 'a0', 'a1', 'a1', 'a1', 'a1', 'a1'];

test.each([
  ['power: 7', 'Every turn', '7777777'],
  ['turn: 3', 'In turn 3', '0010000'],
  ['from: 6', 'From turn 6', '0000011'],
  ['until: 2', 'In turns 1 to 2', '1100000'],
  ['every: 3', 'In turns 1, 4…', '1001001'],
  ['from: 2, every: 2, until: 5', 'In turns 2 and 4', '0101000'],
  ['hp_below: 30', 'Below 30 health', '0000011'],
  ['hp_at_least: 30, hp_below: 50', 'On 30 to 49 health', '0001100'],
  ['hp_of: imp, hp_below: 1, until: 4', 'In turns 1 to 4, once Imp is dead', '0011000'],
  ['hp_of: Imp, hp_at_least: 1', 'While Imp lives', '1100000'],
  ['hp_of: Rook, hp_at_least: 498', 'While Rook is on 498 health or more', '1110000'],
])('a line with "%s" is told as "%s", and hits for %s', (keys, words, blows) => {
  const content = raidWith(keys);
  const game = after(start(raid, { content }), FIGHT);
  expect(
    logOf(game)
      .turns.map(({ ledgers }) => ledgers[1].Attacks ?? 0)
      .join(''),
  ).toBe(blows);
  expect(plain(routinesOf(content)[1][0].condition)).toBe(words);
  expect(mustLoad(load(writeRaid(content)))).toEqual(content);
  expect(restore(toSave(game), [raid]).setup.content).toEqual(content);
  expect(beyondOriginal(content)).toBeDefined();
});

test.each([
  ['turn: 2, every: 2', false, '"turn" names one turn'],
  ['from: 3, until: 2', false, 'never runs: turn 2 is before turn 3'],
  ['turn: 0', false, '"turn" must be at least 1'],
  ['hp_of: Impp, hp_below: 5', false, 'Nobody is called "Impp". Did you mean "Imp"?'],
  ['hp_of: Imp', false, 'Say what to watch for'],
  ['hp_at_least: 9, hp_below: 9', false, 'no health is at least 9 and below 9'],
  ['hp_at_least: 51', true, 'Ogre has at most 50 health'],
  ['hp_below: 1', true, 'below 1 health, Ogre is dead'],
])('a line with "%s" (loads: %s) is remarked on', (keys, ok, words) => {
  const loaded = load(fileWith(keys));
  expect(loaded.ok).toBe(ok);
  const remarks = (loaded.problems ?? loaded.warnings)
    .map(formatProblem)
    .filter((text) => text.includes(words));
  expect(remarks).toEqual([expect.stringContaining('raid.yaml:8:')]);
});

test('a taunt can have no power', () => {
  const { problems } = load(fileWith('power: 3').replace('verb: attack', 'verb: defend'));
  expect(problems).toMatchObject([{ line: 8, message: expect.stringContaining('no power') }]);
});

test('an unattended battle does not take a quiet turn for every later one', () => {
  const text = `${fileWith('from: 4, every: 3, power: 200')}player_script:\n  - { name: Rook, verb: defend, whom: Rook }\n`;
  const content = mustLoad(load(text));
  const { log, ending } = playUnattended(content);
  expect([ending, log.turns.length]).toEqual(['defeat', 10]);
  expect(log).toEqual(logOf(scripted(content)));
});

describe('the window', () => {
  test('counts turns from 1, and the terminal from 0', () => {
    const game = after(start(raid, { content: raidWith('turn: 3') }), FIGHT);
    expect(
      storyOf(game)
        .filter((line) => line.startsWith('Turn'))
        .at(-1),
    ).toBe('Turn 7');
    expect(storyOf(game).at(-1)).toContain('Victory in 7 turns');
    expect(narrationOf(game)).toEqual(
      expect.arrayContaining(['In turn 2, Ogre attacks their target.', 'Turn 0']),
    );
  });

  test('tells one event in one line', () => {
    const game = after(start(raid, { options: { scenario: 'lich-king' } }), [
      'y',
      'd0',
      'h3',
      'a0',
      'd4',
    ]);
    expect(storyOf(game).slice(3, 10)).toEqual([
      'Turn 1',
      'Arthas hits Fordring for 10.',
      'Arthas hits everyone for 8 (Fordring 0).',
      'Fordring taunts Arthas.',
      'Nakha heals Mograine for 8, and 4 is wasted.',
      'Mograine hits Arthas for 20.',
      'Sable waits.',
    ]);
  });

  test('tells a horde’s turn as its sum', () => {
    expect(storyOf(after(start(raid, { content: horde(100, ['all']) }), ['y'])).slice(1)).toEqual([
      'Turn 1',
      'The bosses act. For the party, 10,000 health lost and 0 healed; for them, 0 health lost and 0 healed.',
    ]);
  });

  test('forecasts what a boss’s blows and heals come to together', () => {
    const opening = start(raid, { options: { scenario: 'drowned-chapel' } });
    const before = after(opening, 'y d0 a0 a0 a0 d0 a0 a0 a0 d0 a0 a0 a0 d0 a0 a0'.split(' '));
    const taunted = after(before, ['d1']);
    const roster = rosterOf(opening.setup.content);
    const { battle } = before.position;
    const position = {
      ...before.position,
      battle: { ...battle, target: battle.target.with(1, 5) },
    };
    expect(taunted.position.battle.hp[5] - battle.hp[5]).toBe(21);
    expect(fateOf(bossesNextTurn(position, roster), 5)).toBe(21);
  });
});
