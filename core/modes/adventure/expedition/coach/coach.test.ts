import { meanBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { setUp } from '../../../../game/game';
import { replay } from '../../../../game/history';
import { seedRandom } from '../../../../game/random';
import { offersOf } from '../../../../game/situation';
import { reviewGame } from '../../../../study/review';
import { playCarelessly } from '../../../../testing/careless';
import { after, start } from '../../../../testing/play';
import { setOut } from '../../classic/testing/worlds';
import { adventure } from '../../mode';
import { clash, matchupAt, tacticsIn } from '../combat';
import { moveOf } from '../moves';
import { sightOf } from '../sight';
import { coachBot, plainBot, runExpedition } from '../testing/bots';
import { tollOf } from '../toll';
import { expeditionCoach } from './coach';
import { duelOf } from './duel';

const advice = ({ position, setup }) => expeditionCoach.advise(position, setup, 'hint');
const bestMove = (game) => advice(game).choices[0]?.move;
const latest = (game) =>
  reviewGame(game, expeditionCoach).mistakes.find(({ at }) => at === game.cursor - 1);
const goose = (changes) => ({
  creature: { name: 'the goose', health: 50, damage: 4, extra: 4, ...changes },
});
const ODD = { word: 'Odd', luck: 1 };

/** Fights by the real rules, each with dice of its own. */
function fights({ setup, position }, tacticAt, count = 1000) {
  let random = seedRandom('simulation');
  return Array.from({ length: count }, () => {
    let now = { ...position, random };
    while (now.health > 0 && now.creatureHealth > 0)
      now = clash(setup.content, now, tacticAt(now)).position;
    random = now.random;
    return now;
  });
}

describe('the figures of a challenge agree with simulated fights', () => {
  const CASES = [[[]], [['quick', 'furious']], [['sly', 'prickly']]];

  test.each(CASES)('its chance, with traits %j', (traits) => {
    const hero = { words: [ODD], wounds: traits.length > 0 ? 8 : 18 };
    const game = after(setOut(['@fg'], { '0,1': goose({ traits, health: 60 }) }, { hero }), 'e');
    const exits = { won: () => 1, left: () => 0, lost: 0 };
    const withWords = (carried, lighter?) =>
      duelOf(matchupAt(game.setup.content, { room: 1, carried }), exits, 60, lighter);
    const bare = withWords([]);
    const whole = withWords(game.position.carried, { duel: bare, full: 30 });
    const ranked = (now) =>
      tacticsIn(now)
        .map((tactic) => [tactic, (now.hasThrown ? bare : whole).after(tactic, now)])
        .sort((one, other) => other[1] - one[1]);
    const [[, chance]] = ranked(game.position);
    const ends = fights(game, (now) => ranked(now)[0][0]);
    expect(chance * (1 - chance)).toBeGreaterThan(0.02);
    expect(
      Math.abs(ends.filter(({ health }) => health > 0).length / ends.length - chance),
    ).toBeLessThan(0.04);
  });

  test.each(CASES)('its toll, with traits %j', (traits) => {
    const game = after(
      setOut(['@fg'], { '0,1': goose({ traits }) }, { hero: { health: 99 } }),
      'e',
    );
    const matchup = matchupAt(game.setup.content, game.position);
    const thrifty = duelOf(matchup, { won: (health) => health / 99, left: () => 0, lost: 0 }, 50);
    const best = (now) =>
      tacticsIn(now).reduce((one, other) =>
        thrifty.after(other, now) > thrifty.after(one, now) ? other : one,
      );
    const losses = fights(game, best).map(({ health }) => 99 - health);
    const { mean, variance } = tollOf(matchup);
    const average = (of) => meanBy(losses, (loss) => of(loss));
    expect(Math.abs(average((loss) => loss) - mean)).toBeLessThan(0.7);
    expect(average((loss) => (loss - mean) ** 2) / variance).toBeCloseTo(1, 0.5);
  });
});

describe('the next move', () => {
  test('is a parry for a wallop, and a charge for a feint', () => {
    const facing = (rhythm) =>
      after(setOut(['@fg'], { '0,1': goose({ health: 70, rhythm }) }), 'e');
    expect(
      [
        ['wallop', 'feint'],
        ['feint', 'wallop'],
      ].map((rhythm) => bestMove(facing(rhythm))),
    ).toEqual([moveOf('parry'), moveOf('charge')]);
  });

  test('is a detour or a rest only while there is daylight for it', () => {
    const strong = { '0,2': goose({ health: 70 }) };
    expect([2, 9].map((daylight) => bestMove(setOut(['c@fg'], strong, { daylight })))).toEqual([
      'e',
      'w',
    ]);
    const hurt = (daylight) =>
      setOut(['@fg'], { '0,1': goose() }, { daylight, hero: { wounds: 15 } });
    expect([4, 5].map((daylight) => bestMove(hurt(daylight)))).toEqual(['e', 'r']);
  });

  test('is the word that tells on what lies ahead', () => {
    const prize = { prize: { word: 'Seedy', hunts: 'bird' }, or: { word: 'Sugary', hunts: 'bug' } };
    const pick = (trait) =>
      bestMove(after(setOut(['c@fg'], { '0,0': prize, '0,2': goose({ traits: [trait] }) }), 'wb'));
    expect(['bird', 'bug'].map(pick)).toEqual(['1', '2']);
  });

  test('is never a puzzle’s answer, nor the laugh that shuts the goal', () => {
    const told = advice(after(setOut(['p@fg']), 'w'));
    expect([told.choices.map(({ move }) => move), /café/i.test(told.summary)]).toEqual([
      ['e'],
      false,
    ]);
    expect(advice(after(setOut(['@jg']), 'e')).choices.at(-1)).toMatchObject({
      move: 'l',
      value: 0,
    });
  });

  test('wins most expeditions, where plain fighting loses most', () => {
    const setups = Array.from({ length: 12 }, (_, seed) =>
      setUp(adventure, String(seed), { expedition: 'small' }),
    );
    const wins = (bot) =>
      setups.filter((setup) => runExpedition(bot, setup).position.phase === 'victory').length;
    expect(wins(coachBot)).toBeGreaterThanOrEqual(7);
    expect(wins(plainBot)).toBeLessThanOrEqual(4);
  });
});

describe('in a careless game', () => {
  const games = ['a', 'b'].map((seed) =>
    playCarelessly(start(adventure, { seed, options: { expedition: 'medium' } }), bestMove, 4),
  );

  test('advice covers the moves on offer, and reads neither the dice nor what the map hides', () => {
    for (const game of games.flatMap((played) => [...replay(played)])) {
      const { position, setup } = game;
      const told = advice(game);
      const moves = offersOf(game).flatMap(({ move, freeText }) => (freeText ? [] : [move]));
      expect(told.choices.map(({ move }) => move).sort()).toEqual(moves.sort());
      expect(told.choices.filter(({ value }) => !(value >= 0 && value <= 1))).toEqual([]);
      const sight = sightOf(setup.content, position);
      const rooms = setup.content.rooms.map((room, index) => {
        const { type, row, column, walls } = room;
        if (sight.get(index) === 'glimpsed') return { type, row, column, walls, name: '?' };
        return position.done.includes(index) || !room.prize
          ? room
          : { ...room, prize: ODD, or: ODD, answer: [] };
      });
      expect(
        advice({
          position: { ...position, random: undefined },
          setup: { content: { ...setup.content, rooms } },
        }),
      ).toEqual(told);
    }
  });

  test('the review names nothing that the player had not seen by then', () => {
    const mistakes = games.flatMap((game) => {
      const points = [...replay(game)];
      return reviewGame(game, expeditionCoach).mistakes.map((mistake) => ({
        ...mistake,
        ...points[mistake.at],
      }));
    });
    expect(mistakes.length).toBeGreaterThan(2);
    for (const { setup, position, reason, hint, where } of mistakes) {
      const sight = sightOf(setup.content, position);
      const hidden = setup.content.rooms.flatMap(({ name, creature }, index) =>
        sight.get(index) === 'glimpsed' ? [name, creature?.name ?? name] : [],
      );
      expect(hidden.filter((name) => `${reason} ${hint} ${where}`.includes(name))).toEqual([]);
    }
  });
});

describe('a reason', () => {
  const facing = (creature, hero = {}, top = {}) =>
    after(setOut(['@fg'], { '0,1': goose(creature) }, { hero, daylight: 3, ...top }), 'e');

  test('for walking into a wallop gives the chance of falling, as the rules bear out', () => {
    const game = facing({ health: 20, rhythm: ['wallop', 'feint', 'feint'] }, { wounds: 10 });
    const { reason, where } = latest(after(game, 'f'));
    expect(where).toBe('The goose, round 1');
    expect(reason).toContain(
      'On 20 health, a plain blow into this wallop from the goose fells you 40% of the time, and that ends the game. With a parry you could not have fallen.',
    );
    const falls = Array.from({ length: 1000 }, (_, seed) =>
      clash(game.setup.content, { ...game.position, random: seedRandom(String(seed)) }, 'fight'),
    );
    expect(falls.filter(({ position }) => position.health === 0).length / 1000).toBeCloseTo(0.4, 1);
  });

  test('for a wasted opening sets the two tactics side by side', () => {
    const game = facing({ health: 70, rhythm: ['feint', 'wallop', 'swipe'] });
    expect(latest(after(game, 'p')).reason).toContain(
      'The goose had a feint coming, with a wallop next. A charge deals 10–30 for 4–8 taken, and a parry only 0 for 2–4.',
    );
  });

  test('for leaving says what was thrown away', () => {
    const game = after(facing({ health: 5, extra: 0, rhythm: ['feint'] }), 'ffa');
    expect(latest(game).reason).toMatch(
      /^The goose had 1 health, and a .* would have finished it for certain\. Leaving takes 2 of your 2 daylight, and undoes all your blows\./,
    );
  });

  test('for the wrong word names the creature, and what it costs either way', () => {
    const prize = { prize: ODD, or: { word: 'Feline', hunts: 'bird' } };
    const atPrize = after(
      setOut(
        ['c@fg'],
        { '0,0': prize, '0,2': goose({ traits: ['bird'], health: 70 }) },
        { daylight: 5 },
      ),
      'wb',
    );
    const [dear, cheap] = ['1ee', '2ee'].map((moves) =>
      Math.round(tollOf(matchupAt(atPrize.setup.content, after(atPrize, moves).position)).mean),
    );
    expect(latest(after(atPrize, '1')).reason).toContain(
      `and left “Feline” (hunts birds for +50% damage). The other way, the goose costs about ${cheap} health to beat, not ${dear}.`,
    );
  });

  test('for fighting too weak, a wasted rest, a walk and a laugh says what each cost', () => {
    const weak = setOut(['.@fg'], { '0,2': goose() }, { daylight: 5, hero: { wounds: 18 } });
    expect(latest(after(weak, 'e')).reason).toMatch(
      /^The goose costs about \d+ health to beat, and you had 12\. A rest would have made your health 22\./,
    );
    const late = setOut(['.@fg'], {}, { daylight: 4, hero: { wounds: 2 } });
    expect(latest(after(late, 'r')).reason).toContain(
      'The rest took 3 of your 4 daylight, and healed only 2 of the 10 that it can. The better way was east, to beat the foe and make for room 0,3.',
    );
    expect(latest(after(late, ['w', '@0', '@1'])).reason).toContain(
      'The walk to room 0,0 took 1 of your 2 daylight, and that room had nothing in it to win.',
    );
    expect(latest(after(setOut(['@jg']), 'el')).reason).toContain(
      'could not open without a win over the foe',
    );
  });

  test('does not fault the walk to a puzzle that was then solved', () => {
    const game = setOut(
      ['p@fg'],
      { '0,2': goose({ health: 70 }) },
      { daylight: 5, hero: { wounds: 10 } },
    );
    const faulted = (moves) =>
      reviewGame(after(game, moves), expeditionCoach).mistakes.map(({ at }) => at);
    expect([faulted(['w', 'e']), faulted(['w', '=café', 'e'])]).toEqual([[0], []]);
  });
});
