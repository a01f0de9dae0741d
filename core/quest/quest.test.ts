import { describe, expect, test } from 'vitest';
import { fingerprint } from '../content/fingerprint';
import { play, setUp } from '../game/game';
import { replay, seek } from '../game/history';
import { restore, toSave } from '../game/saves/restore';
import { offersOf } from '../game/situation';
import { plainResults } from '../modes/raid/testing/audit';
import { reviewGame } from '../study/review';
import { unreachedStates } from '../testing/chart-coverage';
import { after, afterTyping, NOON, start, storyOf, wander } from '../testing/play';
import { questCoach } from './coach/coach';
import { generateRoad } from './generate';
import { GAME_IDS, GIFT_IDS, GIFTS, sumOf } from './gifts';
import { giftsOf } from './kit';
import { quest } from './mode';
import { roadSchema, ROWS, stopAt } from './road';
import { afterStop, rowOf } from './rules';
import { questRules } from './ruleset';
import { BOONS } from './stock/boons';
import { PRIMERS } from './stock/story';
import { STOP_GAMES } from './stops/games';
import { briefFor, canBeWon, grandTour } from './testing/bots';
import { TIERS } from './tiers';

const seeds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
const tour = grandTour(seeds(20));
const won = after(start(quest, { seed: tour.seed }), tour.moves);
const points = [...replay(won)];
const lost = wander(start(quest), 5000);
const firstAt = (isWanted) => points.find(({ position }) => isWanted(position));
const withHero = (game, change) => ({
  ...game,
  position: { ...game.position, hero: { ...game.position.hero, ...change } },
});
const labelsOf = (game) => offersOf(game).map(({ label }) => label);

describe('the road', () => {
  test('every fork offers two games or more, and every stop can be reached', () => {
    for (const seed of seeds(300)) {
      const { rows } = roadSchema.parse(generateRoad(seed, 1));
      rows.slice(1).forEach((row, before) => {
        for (const { next } of rows[before])
          expect(new Set(next.map((place) => row[place].game)).size).toBeGreaterThan(1);
        expect(new Set(rows[before].flatMap(({ next }) => next)).size).toBe(row.length);
      });
      expect(new Set(rows[0].map(({ game }) => game)).size).toBe(3);
    }
  });

  test('a seed gives the same road and the same stops for good', () => {
    const roads = TIERS.map((tier) => fingerprint(seeds(50).map((s) => generateRoad(s, tier))));
    const stops = GAME_IDS.map((game) => {
      const { mode, prepare } = STOP_GAMES[game];
      const contents = [1, 3, 5].map((danger) => prepare(briefFor('1', danger)).content);
      return fingerprint(contents.map((content) => mode.editions?.playOf(content) ?? content));
    });
    expect({ roads, stops }).toMatchInlineSnapshot(`
      {
        "roads": [
          "4afe2c4ff9f04df4",
          "4afe2c4ff9f04df4",
          "4afe2c4ff9f04df4",
          "4afe2c4ff9f04df4",
          "66f215fb3c356e46",
        ],
        "stops": [
          "774697885ac1bec7",
          "1f6cc48f48f0579a",
          "f3bf1d418f7b9e3c",
          "5d18db1a3fbdacea",
          "5fbe1cc48731aa78",
        ],
      }
    `);
  });
});

describe('boons', () => {
  test('there are 24 or more, and each matters in two games or more', () => {
    expect(Object.keys(BOONS).length).toBeGreaterThanOrEqual(24);
    for (const { gifts } of Object.values(BOONS))
      expect(new Set(Object.keys(gifts).map((id) => GIFTS[id].game)).size).toBeGreaterThan(1);
  });

  test('count for half at the last stop', () => {
    const kit = { boons: Object.keys(BOONS), companions: [] };
    const [whole, halved] = [ROWS - 2, ROWS - 1].map((row) => giftsOf({ ...kit, row }));
    for (const id of GIFT_IDS) expect(halved[id]).toBe(Math.floor(whole[id] / 2));
    expect(halved.dungeonHealth).toBeGreaterThan(0);
  });

  test.each(GIFT_IDS)('%s reaches its game as content', (id) => {
    const { prepare } = STOP_GAMES[GIFTS[id].game];
    const gifted = prepare(briefFor('1', 2, { gifts: sumOf([{ [id]: 1 }]) }));
    expect(gifted.content).not.toEqual(prepare(briefFor('1', 2)).content);
  });

  test.each(GAME_IDS)('%s takes all of them at once, and a hero of any name', (game) => {
    const { rules, prepare } = STOP_GAMES[game];
    const gifts = sumOf([...Object.values(BOONS).map((boon) => boon.gifts), { trollMight: 1 }]);
    for (const heroName of ['pip', 'all', '!a;b']) {
      const { content } = prepare(briefFor('1', 5, { gifts, heroName, isSetPiece: true }));
      expect(rules.schemas.content.safeParse(content).error).toBeUndefined();
    }
  });
});

describe('a stop', () => {
  const { setup, position } = start(quest);
  const spots = setup.content.rows.flatMap((stops, row) =>
    stops.map((_, place) => ({ row, place })),
  );
  const heroAfter = (spot, isWon, hero = position.hero) =>
    afterStop({ ...position, hero }, spot, isWon, setup).position.hero;

  test('that is lost costs its danger in life, and the quest goes on', () => {
    for (const spot of spots)
      expect(heroAfter(spot, false).life).toBe(8 - stopAt(setup.content, spot).danger);
    const firstLoss = [...replay(lost)].find(({ position }) =>
      position.trail.some(({ isWon }) => !isWon),
    );
    expect(['halt', 'fork']).toContain(after(firstLoss, ['#on']).position.phase);
  });

  test('that is won gives its boon, or gold to a hero who has that already', () => {
    const spot = spots.find((each) => stopAt(setup.content, each).prize.boon);
    const { boon, gold = 0 } = stopAt(setup.content, spot).prize;
    expect(heroAfter(spot, true)).toMatchObject({ boons: [boon], gold: 5 + gold });
    const rich = heroAfter(spot, true, { ...position.hero, boons: [boon] });
    expect(rich).toMatchObject({ boons: [boon], gold: 10 + gold });
  });

  test('that is a skirmish bruises the winner, but never to death', () => {
    const spot = spots.findLast((each) => stopAt(setup.content, each).game === 'raid');
    const { danger } = stopAt(setup.content, spot);
    expect(heroAfter(spot, true).life).toBe(8 - Math.ceil(danger / 2));
    expect(heroAfter(spot, true, { ...position.hero, life: 1 }).life).toBe(1);
  });

  test.each(GAME_IDS)('of %s is resumed in its middle, with the same moves to come', (game) => {
    const inside = firstAt(({ visit }) => visit?.game === game && visit.moves === 2);
    const loaded = restore(JSON.parse(JSON.stringify(toSave(inside))), [quest]);
    expect(seek(loaded, won.cursor).position).toEqual(won.position);
    expect(play(loaded, '#go 1', NOON)).toBeUndefined();
  });

  test('that is a delve can be won at the greatest danger, with no boon', () => {
    for (const seed of seeds(5))
      expect(canBeWon('dungeon', briefFor(seed, 5, { isSetPiece: true })), seed).toBe(true);
  });

  test('that is a skirmish of some danger is seldom won without thought', () => {
    const results = seeds(20).map((seed) => {
      const scenario = { ...STOP_GAMES.raid.prepare(briefFor(seed, 3)).content, par: { turns: 4 } };
      return plainResults({ scenario }, 1).obviousWins;
    });
    expect(results.filter(Boolean).length).toBeLessThan(5);
  });

  test('that ends an act gives back 2 life', () => {
    const ended = firstAt(({ phase, trail }) => phase === 'aftermath' && rowOf({ trail }) === 4);
    expect(after(withHero(ended, { life: 1 }), ['#on']).position.hero.life).toBe(3);
  });

  test('of each kind explains itself the first time only', () => {
    const told = points.flatMap(({ story }) => story.at(-1).lines.map(({ text }) => text));
    for (const primer of Object.values(PRIMERS))
      expect(told.filter((text) => text === primer)).toHaveLength(1);
  });

  test('that is a skirmish has the companions for its party', () => {
    const { content } = STOP_GAMES.raid.prepare(
      briefFor('1', 2, { companions: ['pip', 'nettle'] }),
    );
    expect(content.party.map(({ name }) => name)).toEqual(['Pip', 'Nettle', 'Rook']);
  });
});

describe('the end', () => {
  const parlour = withHero(
    firstAt(({ phase }) => phase === 'parlour'),
    { gold: 0, kindness: 0 },
  );

  test('comes after three set pieces, and depends on what the hero has been and has kept', () => {
    expect(won.position.trail.at(-1)).toMatchObject({ row: ROWS - 1, isWon: true });
    expect(labelsOf(parlour)).toEqual(['Take the Ember home', 'Sit down for a minute']);
    const generous = withHero(parlour, { gold: 15, kindness: 2 });
    expect(afterTyping(generous, 'supper').position).toMatchObject({
      phase: 'home',
      fate: 'supper',
    });
    expect(afterTyping(generous, 'stove').position).toMatchObject({
      fate: 'stove',
      hero: { gold: 0 },
    });
  });

  test('tells of a choice that the hero cannot afford', () => {
    const atTheDoor = points[parlour.cursor - 1];
    const lastLineWith = (gold) => storyOf(after(withHero(atTheDoor, { gold }), ['#on'])).at(-1);
    expect(lastLineWith(14)).toBe('You cannot afford “Buy her a stove” (15 gold).');
    expect(lastLineWith(15)).not.toContain('afford');
  });

  test('every state is reached', () => {
    const stayed = afterTyping(
      firstAt(({ phase }) => phase === 'parlour'),
      'sit down',
    );
    expect(lost.position).toMatchObject({ phase: 'frozen', hero: { life: 0 } });
    expect(unreachedStates([won, lost, stayed])).toEqual([]);
  });

  test('a win opens the next tier, and keeps what was found on the way', () => {
    expect(won.rules.sequel(won.position, won.setup).options).toEqual({ name: 'Rook', tier: 2 });
    const kinds = new Set(won.result.finds.map((find) => find.split(':')[0]));
    expect([...kinds]).toEqual(expect.arrayContaining(['fate', 'boon', 'troll', 'monster']));
    expect(won.result.finds).not.toContain('feat:paid');
  });
});

test('a hero’s name is told as it was typed', () => {
  expect(storyOf(start(quest, { options: { name: '$& {hero}' } })).join()).toContain(
    'back, $& {hero}.',
  );
});

test('a save whose trail is not on its road is refused', () => {
  const save = toSave(won);
  const position = { ...save.position, trail: save.position.trail.slice(1) };
  expect(() => restore({ ...save, position }, [quest])).toThrow('does not fit');
});

test('each tier is harder at the start than the first, or on the way', () => {
  const [first, third, fifth] = [1, 3, 5].map((tier) => setUp(quest, '1', { tier }));
  expect(questRules.begin(third).hero.life).toBe(questRules.begin(first).hero.life - 2);
  expect(fifth.content.rows[0][0].danger).toBe(first.content.rows[0][0].danger + 1);
});

test('the study gives a game’s own reason for a mistake inside a stop, and names the stop', () => {
  const { mistakes } = reviewGame(lost, questCoach);
  const inside = mistakes.filter(({ at }) => seek(lost, at).position.phase === 'stop');
  expect(inside.length).toBeGreaterThan(0);
  for (const { at, where, best } of inside) {
    const before = seek(lost, at);
    expect(where).toContain(before.rules.describe(before.position, before.setup).split(': ')[1]);
    expect(offersOf(before).map(({ move }) => move)).toContain(best.move);
  }
});

test('the coach’s advice at a fork does not rest on how the stops will be dealt', () => {
  for (const { position, setup } of points.filter((point) => point.position.phase === 'fork')) {
    expect(questCoach.advise(position, { ...setup, seed: 'other' }, 'hint')).toEqual(
      questCoach.advise(position, setup, 'hint'),
    );
  }
});
