import { meanBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { stepChart } from '../../../../../game/chart';
import { seedRandom } from '../../../../../game/random';
import { offersOf } from '../../../../../game/situation';
import { reviewGame } from '../../../../../study/review';
import { after, start } from '../../../../../testing/play';
import { dungeon } from '../../../mode';
import { duel, fileOf, loadText } from '../../../testing/campaigns';
import { byRote, coached, playThrough } from '../../../testing/descents';
import { classic } from '../../ruleset';
import { dungeonCoach } from '../coach';
import { exactChances } from '../exact';
import { prospectsInFight } from './fight-prospects';

const advise = ({ position, setup }) => dungeonCoach.advise(position, setup, 'hint');
const descent = (seed) => start(dungeon, { seed, options: { descent: 1 } });

const { rules, setup } = descent('1');
const run = playThrough(setup, coached(setup));

test('the coach ranks every move of a Descent, and reaches the last floor by them', () => {
  for (const position of run.positions.slice(0, 60)) {
    const moves = offersOf({ rules, position, setup }).map(({ move }) => move);
    expect(
      advise({ position, setup })
        .choices.map(({ move }) => move)
        .sort(),
    ).toEqual(moves.sort());
  }
  expect(run.position.room).toMatch(/^3-/);
});

test('it knows nothing of the dice, the floors below, or what an unvisited stop holds', () => {
  const emptied = (room) =>
    ['event', 'shop', 'rest'].includes(room.sign)
      ? { ...room, choices: [{ label: 'On', gp: 900, goto: room.choices.at(-1).goto }] }
      : room;
  const [, ...below] = descent('2').setup.content.dungeons;
  for (const position of run.positions.filter(
    ({ room }, at) => room.startsWith('1-') && at % 3 === 0,
  )) {
    const [floor] = setup.content.dungeons;
    const rooms = floor.rooms.map((room) =>
      position.seen.includes(room.id) ? room : emptied(room),
    );
    const plain = below.map((other) => ({ ...other, rooms: [{ ...other.rooms[0], choices: [] }] }));
    const content = { ...setup.content, dungeons: [{ ...floor, rooms }, ...plain] };
    const other = {
      position: { ...position, random: seedRandom('other') },
      setup: { ...setup, content },
    };
    expect(advise(other)).toEqual(advise({ position, setup }));
  }
});

test('what it says of one round is what the rules do', () => {
  const position = run.positions.findLast(
    ({ fight, hero }) => fight?.hp > 60 && hero.hp > 40 && fight.spent === 1 && !fight.heroGuard,
  );
  for (const told of prospectsInFight(position, setup.content, ['attack', 'defend'])) {
    const rounds = Array.from(
      { length: 300 },
      (_, seed) =>
        stepChart(classic, setup, { ...position, random: seedRandom(String(seed)) }, told.move)
          .position,
    );
    const mean = (of) => meanBy(rounds, (each) => of(each));
    expect(Math.abs(told.dealt - mean(({ fight }) => position.fight.hp - fight.hp))).toBeLessThan(
      1.5,
    );
    expect(Math.abs(told.taken - mean(({ hero }) => position.hero.hp - hero.hp))).toBeLessThan(1);
  }
});

test('its rehearsals come close to the exact odds of a plain fight', () => {
  const {
    position,
    setup: { content },
  } = duel({ hp: 18, ap: 3, dp: 1, pattern: ['attack', 'smash', 'wait'] });
  const [{ death }] = prospectsInFight(position, content, ['attack']);
  expect(Math.abs(1 - death - exactChances(position, content).get('attack'))).toBeLessThan(0.15);
});

describe('the study', () => {
  const BOSS = {
    id: 'boss',
    name: 'Boss',
    hp: 30,
    ap: 3,
    dp: 1,
    pattern: ['attack', 'smash', 'wait'],
  };
  const RAT = { id: 'rat', name: 'Rat', hp: 14, ap: 3, dp: 1, pattern: ['attack'] };
  const on = [{ label: 'On', goto: 'boss' }];

  function chartedGame(first, parts = {}) {
    const rooms = [
      {
        id: 'start',
        sign: 'stairs',
        map: [0, 1],
        choices: [
          { label: 'Left', goto: 'rest' },
          { label: 'Right', goto: 'rat' },
        ],
        ...first,
      },
      {
        id: 'rest',
        sign: 'rest',
        map: [1, 0],
        choices: [
          { label: 'Sleep', hp: 14, goto: 'boss' },
          { label: 'Count coins', gp: 1, goto: 'boss' },
        ],
      },
      { id: 'rat', sign: 'fight', map: [1, 2], fight: { monster: 'rat' }, choices: on },
      { id: 'boss', sign: 'boss', map: [2, 1], fight: { monster: 'boss', win: { end: 'out' } } },
    ];
    const file = fileOf(rooms, {
      monsters: [BOSS, RAT],
      hero: { hp: 40, wounds: 24, focus: 3 },
      ...parts,
    });
    return start(
      dungeon,
      loadText(file.replace('- name: Test', '- charted: true\n    name: Test')),
    );
  }
  const reasonFor = (game, ...moves) =>
    reviewGame(after(game, moves), dungeonCoach).mistakes[0].reason;

  test('explains a route by where each way leads', () => {
    expect(reasonFor(chartedGame(), '2')).toMatch(
      /16 of 40 health.*“Right” the best way runs fight, boss.*“Left” the best way runs rest, boss, and brings about 30 health/,
    );
  });

  test('explains a choice by its terms', () => {
    expect(reasonFor(chartedGame(), '1', '2')).toMatch(
      /“Count coins” meant: \+1 gold, fight Boss .*“Sleep” meant: \+14 health, fight Boss .* That made your chance/,
    );
  });

  test('explains a pick by what each item saves against the monsters on the map', () => {
    const items = [
      { id: 'brolly', kind: 'relic', name: 'Brolly', bends: ['curseProof'] },
      { id: 'coat', kind: 'relic', name: 'Coat', triggers: [{ when: 'start', ward: 6 }] },
    ];
    const pools = [{ id: 'p', name: 'relic', items: ['brolly', 'coat'] }];
    const game = chartedGame(
      { events: [{ pick: 'p' }] },
      { items, pools, hero: { hp: 40, wounds: 38 } },
    );
    expect(reasonFor(game, 'take brolly')).toMatch(
      /Brolly changes nothing.*Coat saves 6 health in an average fight on this floor, and saves 6 health against Boss/,
    );
  });

  test('of play by rote finds mistakes in battle, with what each move does in the round', () => {
    const game = descent('3');
    const { measure, mistakes } = reviewGame(
      after(game, playThrough(game.setup, byRote(game.setup)).moves),
      dungeonCoach,
    );
    expect(measure).toBe('Your chance of winning');
    expect(mistakes.map(({ reason }) => reason)).toContainEqual(
      expect.stringMatching(
        /had shown \w+, and you had \d+ health and \d focus. At best, a round with \w+ deals/,
      ),
    );
  });
});

test('a hero on their last legs is not told that two dice which win the fight would lose it', () => {
  const { position, setup } = after(
    start(dungeon, { seed: 'b', options: { descent: 1, hero: 'bailiff' } }),
    ['1'],
  );
  const desperate = {
    ...position,
    hero: { ...position.hero, hp: 1 },
    fight: { ...position.fight, hp: 11, hand: [5, 5] },
  };
  const once = stepChart(rules, setup, desperate, 'attack').position;
  expect(once.fight.hp).toBeGreaterThan(0);
  expect(stepChart(rules, setup, once, 'attack').position.fight).toBeFalsy();
  expect(prospectsInFight(desperate, setup.content, ['attack'])).toMatchObject([
    { death: 0, dealt: 11 },
  ]);
});

test('the best way to fight on is faulted beside fleeing only by the chance that it loses', () => {
  const stands = ['1', '2', '3'].flatMap((seed) => {
    const { setup } = start(dungeon, { seed, options: { descent: 1, hero: 'burglar' } });
    return playThrough(setup, byRote(setup))
      .positions.filter(({ phase }) => phase === 'fighting')
      .map((position) => advise({ position, setup }).choices)
      .filter(([best]) => best.move === 'flee')
      .map(([, stand]) => stand);
  });
  expect(stands.length).toBeGreaterThan(0);
  for (const { value, expected } of stands) expect(value).toBeCloseTo(expected);
});
