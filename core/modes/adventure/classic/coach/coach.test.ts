import { describe, expect, test } from 'vitest';
import { setUp } from '../../../../game/game';
import { replay } from '../../../../game/history';
import { seedRandom } from '../../../../game/random';
import { offersOf } from '../../../../game/situation';
import { after, afterTyping, start, wander } from '../../../../testing/play';
import { strengthOf } from '../../hero';
import { adventure } from '../../mode';
import { strike, strikeBack } from '../rules';
import { rightAnswer, runAdventure } from '../testing/bots';
import { startIn } from '../testing/worlds';
import { adventureCoach } from './coach';
import { chanceToWin } from './odds';

const advice = ({ position, setup }) => adventureCoach.advise(position, setup, 'hint');
const bestMove = (game) => advice(game).choices[0].move;
const against = (creature, stakes = 'game') => ({
  creature: { name: 'the foe', ...creature },
  stakes,
});

describe('the odds of a challenge', () => {
  const FIGHTS = 20_000;

  test.each([
    ['before it', { health: 40, damage: 5, extra: 6 }, 'e'],
    ['during it', { health: 55, damage: 2, extra: 8 }, 'eff'],
    ['with armour', { health: 60, damage: 2, extra: 14 }, ['w', '=café', 'e', 'e']],
    ['when the third round decides', { health: 5, damage: 10, extra: 10 }, 'e'],
  ])('agree with simulated fights %s', (_when, creature, moves) => {
    const changes = { '0,0': { prize: { word: 'Tin', armour: 4 } }, '0,2': against(creature) };
    const { position, setup } = after(startIn(['p@fg'], changes), moves);
    const world = setup.content;
    let wins = 0;
    let random = seedRandom('simulation');
    for (let fight = 0; fight < FIGHTS; fight++) {
      let now = strike(world, { ...position, random }).position;
      while (now.creatureHealth > 0 && (now = strikeBack(world, now).position).health > 0) {
        now = strike(world, now).position;
      }
      if (now.health > 0) wins++;
      random = now.random;
    }
    const odds = chanceToWin(strengthOf(world, position.carried), creature, position);
    expect(odds * (1 - odds)).toBeGreaterThan(0.05);
    expect(Math.abs(wins / FIGHTS - odds)).toBeLessThan(
      4 * Math.sqrt((odds * (1 - odds)) / FIGHTS),
    );
  });

  test('are exact, and told before a fight or an insult', () => {
    // Two blows of 10–20 leave a hero of 30 standing in 55 of 121 cases.
    const foe = against({ health: 5, damage: 10, extra: 10 });
    const fight = advice(after(startIn(['@fg'], { '0,1': foe }), 'e'));
    expect(fight.certainty).toBe('exact');
    expect(fight.summary).toBe(
      'Fought to the end, you beat the foe 45.5% of the time. Losing ends the game.',
    );
    expect(advice(after(startIn(['@jg'], { '0,1': foe }), 'e')).summary).toContain('45.5%');
  });
});

describe('the next move', () => {
  test('is out of a hopeless fight, and on with a sure one', () => {
    expect(bestMove(after(startIn(['F@fg']), 'w'))).toBe('a');
    expect(bestMove(after(startIn(['F@fg']), 'e'))).toBe('f');
  });

  test('is to a chest left shut, and to an open goal above all', () => {
    const game = after(startIn(['c.@fg', '  g']), 'wwee');
    expect(advice(game).summary).toBe('Head for the chest at room 0,0, 2 steps away.');
    expect(bestMove(after(game, 'ww'))).toBe('o');
    expect(advice(after(game, 'sefff')).summary).toContain('the open goal at room 1,2');
  });

  test('is a trifle, just before a fight that it helps with', () => {
    const hard = { '0,2': against({ health: 40, damage: 5, extra: 6 }) };
    expect(bestMove(after(startIn(['j@fg'], hard), 'wleefa'))).toBe('t');
  });

  test('is never the laugh that shuts the goal', () => {
    expect(advice(after(startIn(['@jg']), 'e')).choices.at(-1)).toMatchObject({
      move: 'l',
      value: 0,
    });
  });

  test('is never a puzzle’s answer', () => {
    const told = advice(afterTyping(startIn(['p@fg']), 'w', 'tea'));
    expect(JSON.stringify(told)).not.toMatch(/café|straße/i);
    expect(told.choices.map(({ move }) => move)).toEqual(['e']);
  });

  test('wins most generated worlds for a player who solves the puzzles', () => {
    const phases = Array.from({ length: 30 }, (_, seed) => {
      const setup = setUp(adventure, String(seed), { size: seed % 2 ? 'small' : 'medium' });
      const pupil = (world, position) =>
        position.phase === 'atPuzzle'
          ? rightAnswer(world, position)
          : bestMove({ position, setup });
      return runAdventure(pupil, setup).position.phase;
    });
    expect(phases.filter((phase) => phase === 'victory').length).toBeGreaterThanOrEqual(21);
  });
});

test('advice is well formed, and reads neither the dice nor a room not yet seen', () => {
  for (const seed of ['a', 'b', 'c']) {
    for (const game of replay(
      wander(start(adventure, { seed, options: { size: 'medium' } }), 80, seed),
    )) {
      const { position, setup } = game;
      const told = advice(game);
      const moves = offersOf(game).flatMap(({ move, freeText }) => (freeText ? [] : [move]));
      expect(told.choices.map(({ move }) => move).sort()).toEqual(moves.sort());
      for (const value of [told.standing, ...told.choices.map((choice) => choice.value)]) {
        expect(value >= 0 && value <= 1).toBe(true);
      }
      const rooms = setup.content.rooms.map((room, index) => {
        if (position.visited.includes(index)) return room;
        // Fights and the goal stay as types, since the menu itself warns of a laugh that shuts the goal.
        if (room.type === 'fight' || room.type === 'goal')
          return { ...room, name: '?', creature: undefined };
        return { type: 'path', name: '?', row: room.row, column: room.column, walls: room.walls };
      });
      const blind = {
        position: { ...position, random: undefined },
        setup: { content: { ...setup.content, rooms } },
      };
      expect(advice(blind)).toEqual(told);
    }
  }
});
