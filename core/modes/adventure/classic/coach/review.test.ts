import { describe, expect, test } from 'vitest';
import { seedRandom } from '../../../../game/random';
import { reviewGame } from '../../../../study/review';
import { playCarelessly } from '../../../../testing/careless';
import { after, start } from '../../../../testing/play';
import { adventure } from '../../mode';
import { strike, strikeBack } from '../rules';
import { carefulBot } from '../testing/bots';
import { startIn } from '../testing/worlds';
import { adventureCoach } from './coach';
import { chanceOfGame } from './steady-player';

const mistakesOf = (game) => reviewGame(game, adventureCoach).mistakes;
const latest = (game) => mistakesOf(game).find(({ at }) => at === game.cursor - 1);
const goose = (health, damage, extra, stakes = 'game') => ({
  creature: { name: 'the goose', health, damage, extra },
  stakes,
});
/** Two blows of 10–20 leave a hero of 30 standing in 55 of 121 cases. */
const TOSS_UP = goose(5, 10, 10);
const ARMOUR = { prize: { word: 'Tin', armour: 20 } };

describe('the chance of winning the game', () => {
  const chanceIn = (...world) => {
    const { setup, position } = startIn(...world);
    return chanceOfGame(setup.content, position);
  };

  test('is the product of the fights that bar the way', () => {
    const changes = { '0,1': TOSS_UP, '0,2': TOSS_UP };
    expect(chanceIn(['@ffg'], changes)).toBeCloseTo((55 / 121) ** 2, 10);
  });

  test('counts the prizes that can be had first, and no others', () => {
    expect(chanceIn(['c@fg'], { '0,0': ARMOUR, '0,2': TOSS_UP })).toBe(1);
    expect(chanceIn(['@fcg'], { '0,2': ARMOUR, '0,1': TOSS_UP })).toBeCloseTo(55 / 121, 10);
  });
});

describe('a reason', () => {
  test('for fighting on gives the chance of falling, as the rules bear out', () => {
    const game = after(startIn(['c@fg'], { '0,0': ARMOUR, '0,2': TOSS_UP }), 'weef');
    const { position, setup } = game;
    const ROUNDS = 2000;
    const falls = Array.from({ length: ROUNDS }, (_, round) => {
      const struck = strike(setup.content, { ...position, random: seedRandom(String(round)) });
      return strikeBack(setup.content, struck.position).position.health === 0;
    });
    const { reason, where, best } = latest(after(game, 'f'));
    const [, told] = /this round with the goose fells you ([\d.]+)% of the time/.exec(reason);
    expect(told / 100).toBeCloseTo(falls.filter(Boolean).length / ROUNDS, 1);
    expect(reason).toContain('ends the game. You were free to leave, and the chest at room 0,0');
    expect([where, best.label]).toEqual(['The goose, round 2', 'Abandon']);
  });

  test('for abandoning says what was thrown away', () => {
    const game = after(startIn(['@fg'], { '0,1': goose(5, 12, 0) }), 'effa');
    expect(after(game, 'e').position).toMatchObject({ creatureHealth: 5, health: 6 });
    expect(latest(game).reason).toBe(
      'The goose was down to 1 health, and the next round could not fell you. Leaving heals it in full, while you stay on 6. Your chance of winning the game fell from 100% to 0%.',
    );
  });

  test('for a laugh says that it shut the goal, or gave up a prize that was needed', () => {
    const stranded = after(startIn(['@jg']), 'el');
    expect(stranded.position.phase).toBe('stranded');
    expect(latest(stranded).reason).toContain('could not open without a win over the foe');
    const joker = { ...ARMOUR, hint: 'Boo.' };
    const poorer = after(startIn(['j@fg'], { '0,0': joker, '0,2': TOSS_UP }), 'wl');
    expect(latest(poorer)).toMatchObject({
      where: 'The foe, at room 0,0',
      reason:
        'A laugh gives up the prize for beating the foe, for good. You would have won for certain. Your chance of winning the game fell from 100% to 45.5%.',
    });
  });

  test('for a trifle says what it was better kept for', () => {
    const gnat = { ...goose(5, 1, 0), prize: { word: 'Odd', luck: 1 } };
    const game = after(startIn(['fj@fg'], { '0,0': gnat, '0,3': goose(56, 2, 6) }), 'wlwfa');
    expect(game.position.health).toBe(29);
    expect(latest(after(game, 't')).reason).toContain('The trifle restored 1 health');
  });
});

test('a laugh that costs nothing is not faulted, nor an insult, which can be abandoned', () => {
  expect(mistakesOf(after(startIn(['j@fg']), 'wl'))).toEqual([]);
  const changes = { '0,0': goose(5, 10, 10, 'enhancement') };
  expect(mistakesOf(after(startIn(['j@fg'], changes), 'wia'))).toEqual([]);
});

test('a review names no room or creature that the hero had not met', () => {
  const careful = ({ setup, position }) => carefulBot(setup.content, position);
  const game = playCarelessly(start(adventure, { seed: '8' }), careful, 3);
  expect(mistakesOf(game)).not.toEqual([]);
  const told = JSON.stringify(mistakesOf(game));
  const unseen = game.setup.content.rooms.filter((_, at) => !game.position.visited.includes(at));
  const names = unseen.flatMap(({ name, creature }) => [
    name,
    ...(creature ? [creature.name] : []),
  ]);
  expect(names).not.toEqual([]);
  expect(names.filter((name) => told.includes(name))).toEqual([]);
});
