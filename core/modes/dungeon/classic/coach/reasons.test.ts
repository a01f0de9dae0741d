import { describe, expect, test } from 'vitest';
import { seedRandom } from '../../../../game/random';
import { reviewGame } from '../../../../study/review';
import { after, afterTyping, findSeed, start } from '../../../../testing/play';
import { builtInCampaign } from '../../content/format';
import { dungeon } from '../../mode';
import { duel, FIREPOT, gameIn, TONIC, WAY_OUT } from '../../testing/campaigns';
import { attack, defend, monsterActs, spendItem } from '../battle/battle';
import { CLUES } from './campaign-clues';
import { dungeonCoach } from './coach';
import { roundOf } from './round';

const mistakesOf = (game) => reviewGame(game, dungeonCoach).mistakes;
const advise = ({ position, setup }) => dungeonCoach.advise(position, setup, 'hint');

/** A fight in which the hero has already lost some health. */
function wounded(monster, hp, maxHp, items = [TONIC]) {
  const events = [{ give: items.map(({ id }) => id), hp: hp - maxHp }];
  const room = { id: 'ring', events, fight: { monster: 'foe', win: { end: 'out' } } };
  const monsters = [{ ...monster, id: 'foe', name: 'Foe' }];
  return gameIn([room], { hero: { hp: maxHp }, items, monsters });
}

/** What a move does in one round by the rules themselves, on average. */
function byTheRules({ position: before, setup: { content } }, move) {
  const ROUNDS = 1000;
  const act = { attack, defend }[move] ?? ((now) => spendItem(now, move.slice(4), content));
  const means = { dealt: 0, taken: 0, kills: 0, dies: 0 };
  let random = seedRandom('rounds');
  for (let round = 0; round < ROUNDS; round++) {
    const acted = act({ ...before, random }, content);
    const { fight } = acted.position;
    const isKilled = fight.hp === 0;
    const answer = monsterActs(
      { ...acted.position, fight: { ...fight, hp: fight.hp || 1 } },
      content,
    );
    const [first] = acted.happened;
    means.dealt += (first.damage ?? (first.type === 'threw' ? first.amount : 0)) / ROUNDS;
    for (const { damage = 0 } of answer.happened) means.taken += damage / ROUNDS;
    means.kills += isKilled / ROUNDS;
    means.dies += (!isKilled && answer.position.hero.hp === 0) / ROUNDS;
    random = answer.position.random;
  }
  return means;
}

describe('a mistake in a fight', () => {
  const foe = (hp, ap, dp, ...pattern) => ({ hp, ap, dp, pattern });
  const spiked = { ...foe(12, 1, 2, 'defend', 'wait'), spikes: 4 };

  test.each([
    [
      duel(foe(2, 4, 2, 'attack')),
      'defend',
      'Foe had 2 health left: attacking finishes it 83.3% of the time, and defending gives it another turn.',
    ],
    [
      duel(foe(9, 4, 2, 'smash', 'wait', 'wait', 'wait'), { hero: { hp: 10 } }),
      'attack',
      'You had 10 health, and Foe had shown Smash: attacking gets you killed this round 50% of the time, and defending never.',
    ],
    [
      wounded(foe(9, 1, 2, 'attack'), 19, 20),
      'use tonic',
      'You were only 1 health short of full, so 5 of the Tonic’s 6 went to waste.',
    ],
    [
      after(duel(spiked), ['attack']),
      'attack',
      /^Foe had its guard up: striking at it costs you 4 health, and your blow (deals|cannot)/,
    ],
    [
      duel(foe(12, 3, 2, 'drain', 'wait', 'wait', 'wait')),
      'attack',
      'Foe had shown Drain: defending saves 2.9 health on average, which it would feed on.',
    ],
    [
      duel(foe(9, 5, 2, 'wait', 'attack'), { hero: { hp: 16 } }),
      'defend',
      'Foe had shown Wait, so a guard saves you no health; attacking deals 3.5 on average.',
    ],
    [
      duel(foe(9, 3, 2, 'curse'), { hero: { hp: 16 } }),
      'defend',
      'Foe had shown Curse, which no guard stops; attacking deals 3.5 on average.',
    ],
    [
      duel(foe(12, 2, 2, 'attack')),
      'defend',
      'Foe had shown Attack: defending saves 2.5 health on average but gets you no further, while attacking deals 3.5 on average.',
    ],
    [
      wounded(foe(9, 3, 2, 'wait', 'smash', 'attack'), 3, 12),
      'attack',
      'You had 3 health, and Foe had shown Wait, so this was a free turn to drink the Tonic.',
    ],
    [
      duel(foe(9, 0, 2, 'wait', 'wait', 'wait', 'attack'), { items: [FIREPOT] }),
      'use firepot',
      'Foe had 9 health, and an ordinary blow deals 3.5 on average: the Firepot was better kept.',
    ],
  ])('%#: is explained by figures that the rules bear out', (game, move, reason) => {
    const mistake = mistakesOf(after(game, [move])).find(({ at }) => at === game.cursor);
    expect(mistake.reason).toMatch(reason);
    expect(mistake.where).toBe(`Foe, round ${game.cursor + 1}`);
    expect(mistake.hint).not.toMatch(/attack|defend|drink|throw/i);
    for (const each of [move, mistake.best.move]) {
      const told = roundOf(game.position, each, game.setup.content);
      const seen = byTheRules(game, each);
      for (const amount of ['dealt', 'taken']) expect(told[amount]).toBeCloseTo(seen[amount], 0);
      for (const chance of ['kills', 'dies']) expect(told[chance]).toBeCloseTo(seen[chance], 1);
    }
  });

  test('when every action wins, they are ranked by the health and items left', () => {
    const game = wounded(foe(1, 9, 0, 'wait', 'wait', 'wait'), 2, 16, [TONIC, FIREPOT]);
    expect(advise(game).choices.at(-1).figure).toBe('100% to win, 2.5 health worse off');
    expect(advise(game).choices[0].move).toBe('attack');
  });

  test('a needless blow is a blunder, though the win was never in doubt', () => {
    const game = duel(foe(1, 1, 0, 'curse'), { hero: { hp: 8 } });
    const { mistakes, standings } = reviewGame(after(game, ['defend', 'attack']), dungeonCoach);
    expect(standings.map(([, standing]) => standing)).toEqual([1, 1, 1]);
    expect(mistakes).toMatchObject([{ grade: 'blunder', played: { label: 'Defend' } }]);
    expect(mistakes[0].reason).toContain('costs about 3.5 health');
  });
});

describe('a mistake in a room', () => {
  const hall = (choice, more = {}) => ({ id: 'hall', choices: [choice, WAY_OUT], ...more });
  const STAY = { label: 'Whistle', say: 'SECRET' };
  const trap = (choice, more) => hall(choice, { choices: [choice, STAY, WAY_OUT], ...more });

  test('running into the pit is the blunder that lost the game, and the clue is quoted', () => {
    const fight = (seed) => {
      let game = afterTyping(start(dungeon, { seed }), '2', '2');
      while (game.position.phase === 'fighting') game = after(game, ['attack']);
      return game;
    };
    const game = fight(findSeed((seed) => fight(seed).position.phase === 'exploring'));
    const { mistakes, verdict } = reviewGame(afterTyping(game, 'Run for the stairs'), dungeonCoach);
    expect(verdict).toBe(`Move ${game.cursor + 1} (Dark corridor) cost the most.`);
    expect(mistakes[0]).toMatchObject({
      cost: 1,
      isClear: true,
      best: { label: 'Check for traps' },
      reason:
        'This lost you the game (“The pit”). The clue was “the flagstones are very clean and sag a little, like a tablecloth”.',
    });
  });

  test('every clue stands word for word in the campaign, under a room that it has', () => {
    const rooms = builtInCampaign().dungeons.flatMap(({ rooms }) => rooms);
    for (const [key, clues] of Object.entries(CLUES)) {
      expect(rooms.map(({ id }) => id)).toContain(key.split(' ')[0]);
      for (const clue of clues) expect(JSON.stringify(rooms)).toContain(clue);
    }
  });

  test('a clue that the player was never told is not quoted', () => {
    const [unheard, heard] = CLUES.sluice;
    const choices = [{ label: 'Ask', say: unheard }, { label: 'Red', hp: -5 }, WAY_OUT];
    const game = gameIn([{ id: 'sluice', text: heard, choices }]);
    expect(mistakesOf(after(game, '2'))[0].reason).toContain(heard);
    expect(mistakesOf(after(game, '12'))[0].reason).toContain(unheard);
  });

  test('in a player’s own dungeon, it quotes the room and tells nothing of the other choices', () => {
    const text = 'It is cold. The lever is sticky with blood.';
    const game = after(gameIn([trap({ label: 'Pull the lever', hp: -5 }, { text })]), '1');
    const review = reviewGame(game, dungeonCoach);
    expect(game.position.hero.hp).toBe(7);
    expect(review.mistakes).toMatchObject([
      {
        reason:
          'This cost you 5 of your 12 health. You had been told: “The lever is sticky with blood”.',
        isClear: false,
      },
    ]);
    expect(JSON.stringify(review)).not.toContain('SECRET');
  });

  test('a wound that buys something is no mistake', () => {
    const game = gameIn([trap({ label: 'Snatch', hp: -5, give: 'tonic' })], { items: [TONIC] });
    expect(mistakesOf(after(game, '1'))).toEqual([]);
  });

  test('a gamble costs its odds, however the die fell', () => {
    const leap = { label: 'Leap', roll: { needs: 5, pass: { end: 'out' }, fail: { hp: -99 } } };
    const reasons = ['victory', 'death'].map((phase) => {
      const leapt = (seed) => after(gameIn([hall(leap)], {}, seed), '1');
      const [mistake] = mistakesOf(leapt(findSeed((seed) => leapt(seed).position.phase === phase)));
      expect(mistake.cost).toBeCloseTo(4 / 6);
      return mistake.reason;
    });
    expect(reasons).toEqual([
      'This was a gamble on a roll of 5 or more, and you were lucky: there was no need to take it.',
      'This was a gamble on a roll of 5 or more, and it killed you.',
    ]);
  });

  test('so are running out of time, spilling a potion, and fighting beside a sure win', () => {
    const reasonOf = (game, move) => mistakesOf(after(game, [move]))[0].reason;
    const timed = gameIn([trap({ label: 'Duck' }, { timer: { seconds: 5, late: { hp: -4 } } })]);
    expect(reasonOf(timed, 'timeout')).toBe('Running out of time cost you 4 of your 12 health.');
    const scratched = gameIn([hall(STAY, { events: [{ give: 'tonic', hp: -1 }] })], {
      items: [TONIC],
    });
    expect(reasonOf(scratched, 'use tonic')).toContain(
      '1 health short of full, so 5 health of the Tonic',
    );
    const lair = { id: 'lair', fight: { monster: 'foe', win: { end: 'out' } } };
    const monsters = [{ id: 'foe', name: 'Foe', hp: 10, ap: 2, dp: 2 }];
    const bold = gameIn([hall({ label: 'Fight', goto: 'lair' }), lair], { monsters });
    expect(reasonOf(bold, '1')).toBe(
      'There was no need to fight Foe, and your chance of winning was 94.5%.',
    );
  });
});
