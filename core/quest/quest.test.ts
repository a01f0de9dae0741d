import { intersection, meanBy, range, uniq } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { play, setUp } from '../game/game';
import { replay, retell, seek } from '../game/history';
import { isWon, playOut } from '../game/play-out';
import { restore, toSave } from '../game/saves/restore';
import { offersOf } from '../game/situation';
import { reviewGame } from '../study/review';
import { unreachedStates } from '../testing/chart-coverage';
import { after, afterTyping, legalMoves, NOON, start, storyOf, wander } from '../testing/play';
import { questCoach } from './coach/coach';
import { finds } from './finds';
import { GAME_IDS, giftsInWords, helpsIn, sumOf } from './gifts';
import { whyShut } from './halts';
import { giftsOf } from './kit';
import { quest } from './mode';
import { gamesOfVillain, stopAt, villainAt } from './road';
import { afterStop, rowOf, waysOn } from './rules';
import { BOON_IDS, BOONS } from './stock/boons';
import { chaptersOf, COMPANION_IDS } from './stock/companions';
import { POSTMAN } from './stock/postman';
import { SCENES } from './stock/scenes';
import { SEQUELS } from './stock/sequels';
import { VILLAINS } from './stock/villains';
import { STOP_GAMES } from './stops/games';
import { briefFor, runQuest, setupOfStop } from './testing/bots';

const seeds = (count) => range(1, count + 1).map(String);

const OPTIONS = { hero: 'stoker', chapter: 1 };
const seed = seeds(10).find((each) => isWon(runQuest('coach', each, OPTIONS)));
const won = after(start(quest, { seed, options: OPTIONS }), runQuest('coach', seed, OPTIONS).moves);
const road = won.setup.content;
const points = [...replay(won)];
const lost = wander(start(quest), 5000);
const firstAt = (isWanted) => points.find(({ position }) => isWanted(position));
const withHero = (game, change) => ({
  ...game,
  position: { ...game.position, hero: { ...game.position.hero, ...change } },
});
const labelsOf = (game) => offersOf(game).map(({ label }) => label);
const toldIn = (game) =>
  retell(game, 0, game.cursor).flatMap(({ lines }) => lines.map(({ text }) => text));
const spotsOf = ({ rows }) =>
  rows.flatMap((stops, row) => stops.map((_, place) => ({ row, place })));
const roadFor = (each, options = {}) => setUp(quest, each, options).content;

describe('the road', () => {
  test('every stop can be reached, and an ordinary fork offers two games or more', () => {
    for (const { rows } of seeds(100).map((each) => roadFor(each))) {
      rows.slice(1).forEach((row, before) => {
        expect(new Set(rows[before].flatMap(({ next }) => next)).size).toBe(row.length);
        const fewest = Math.min(
          ...rows[before].map(({ next }) => uniq(next.map((place) => row[place].game)).length),
        );
        expect(fewest).toBeGreaterThan(row[0].isRound ? 0 : 1);
      });
    }
  });

  test('no two ordinary stops have one name, and no chapter has the last one’s three villains', () => {
    const roads = range(1, 10).map((chapter) => roadFor('1', { chapter }));
    roads.forEach(({ rows, villains }, place) => {
      const names = rows.flat().flatMap(({ name, isRound }) => (isRound ? [] : name));
      expect(uniq(names)).toEqual(names);
      expect(intersection(villains, roads[place + 1]?.villains ?? []).length).toBeLessThan(3);
    });
  });

  test('a merchant sells only what helps in a game that is still ahead', () => {
    for (const { rows } of seeds(50).map((each) => roadFor(each))) {
      rows.forEach((stops, row) => {
        const ahead = rows.slice(row + 1).flat();
        for (const id of stops.flatMap(({ halt }) => halt?.wares ?? [])) {
          expect(ahead.some(({ game }) => helpsIn(BOONS[id].gifts, game))).toBe(true);
        }
      });
    }
  });
});

describe('boons', () => {
  const contentWith = (game, gifts) =>
    STOP_GAMES[game].prepare(briefFor('1', 4, { gifts: sumOf([gifts]) })).content;

  test('there are 40 or more, and each says what it does in two places or more', () => {
    expect(BOON_IDS.length).toBeGreaterThanOrEqual(40);
    for (const { gifts } of Object.values(BOONS))
      expect(
        giftsInWords(gifts).filter((words) => /: .{8,}\.$/.test(words)).length,
      ).toBeGreaterThan(1);
  });

  test.each([
    ['troll', ['whetstone']],
    ['dungeon', ['hedgehog']],
    ['adventure', { poison: 3 }],
    ['2048', ['headStart']],
    ['2048', ['spare']],
    ...[
      'ambush',
      'bruised',
      'muffled',
      'twice',
      'dog',
      'firstAid',
      'sharp',
      'padded',
      'hearty',
    ].map((trick) => ['raid', [trick]]),
  ])('reach %s as content: %j', (game, gift) => {
    expect(contentWith(game, { [game]: gift })).not.toEqual(contentWith(game, {}));
  });

  test.each(GAME_IDS)(
    '%s takes all of them at once, against every villain, with a hero of any name',
    (game) => {
      const gifts = giftsOf({
        boons: BOON_IDS,
        companions: COMPANION_IDS,
        marks: COMPANION_IDS.flatMap(chaptersOf),
      });
      Object.values(VILLAINS).forEach((villain, place) => {
        const heroName = ['pip', 'all', '!a;b', villain.name][place % 4];
        const { content } = STOP_GAMES[game].prepare(
          briefFor('1', 5, { gifts, heroName, villain, wounds: 0.6 }),
        );
        expect(STOP_GAMES[game].rules.schemas.content.safeParse(content).error).toBeUndefined();
      });
    },
  );

  test('four of a family give its set', () => {
    const kit = (...boons) => giftsOf({ boons, companions: [], marks: [] });
    expect(kit('horseshoe', 'abacus', 'cat').dungeon).not.toContain('encore');
    expect(kit('horseshoe', 'abacus', 'cat', 'die').dungeon).toContain('encore');
  });
});

test('a later act has tougher foes at the same danger', () => {
  const healthAt = (rise) => {
    const of = (game) => setupOfStop(game, briefFor('1', 3, { rise })).content;
    return [
      of('troll').target,
      of('dungeon').monsters[0].hp,
      of('adventure').rooms.find((room) => room.creature).creature.health,
    ];
  };
  const [first, last] = [0, 2].map(healthAt);
  expect(last.map((figure, place) => figure > first[place])).toEqual([true, true, true]);
});

describe('a stop', () => {
  const { position } = points[0];
  const heroAfter = (spot, step) => afterStop(position, { ...spot, ...step }, road).position;

  test('that is lost costs its danger in life, and one that is won never costs', () => {
    for (const spot of spotsOf(road)) {
      expect(heroAfter(spot, { isWon: false }).hero.life).toBe(12 - stopAt(road, spot).danger);
      expect(heroAfter(spot, { isWon: true }).hero.life).toBe(12);
    }
  });

  test('that is finely won pays more, and lays out more boons', () => {
    const spot = spotsOf(road).find((each) => stopAt(road, each).prize.draft?.length > 3);
    const [plain, fine] = [false, true].map((isFine) => heroAfter(spot, { isWon: true, isFine }));
    expect([plain.draft.length, fine.draft.length, fine.hero.gold - plain.hero.gold]).toEqual([
      2, 3, 3,
    ]);
  });

  test('is resumed in its middle, with the same moves to come', () => {
    const inside = firstAt(({ visit }) => visit?.entry.row === 4 && visit.moves === 2);
    const loaded = restore(JSON.parse(JSON.stringify(toSave(inside))), [quest]);
    expect(seek(loaded, won.cursor).position).toEqual(won.position);
    expect(play(loaded, '#go 1', NOON)).toBeUndefined();
  });

  test('that is a raid of danger 2 or more is not won by hitting alone, with boons or without', () => {
    for (const each of seeds(12)) {
      const gifts = sumOf(Number(each) % 2 ? [BOONS.drum.gifts, BOONS.porridge.gifts] : []);
      const setup = setupOfStop('raid', briefFor(each, 2 + (Number(each) % 4), { gifts }));
      const hitting = ({ phase, battle }) =>
        phase === 'briefing' ? 'y' : `a${battle.hp.findIndex(Boolean)}`;
      expect(isWon(playOut(STOP_GAMES.raid.mode, setup, hitting))).toBe(false);
    }
  });

  test('is told in the quest’s voice alone', () => {
    expect(
      [...toldIn(won), ...toldIn(lost)].filter((text) =>
        /Game over!|You win!|newsletter|Guild|ends the tale/.test(text),
      ),
    ).toEqual([]);
  });
});

describe('a villain', () => {
  const atRound = (chapter, row, change) => {
    const game = start(quest, { options: { ...OPTIONS, chapter } });
    const { content } = game.setup;
    const trail = [];
    while (trail.length < row) trail.push({ ...waysOn({ trail }, content)[0], isWon: true });
    return withHero({ ...game, position: { ...game.position, trail } }, change);
  };
  const entryOf = (game, move = '#go 1') => after(game, [move]).position.visit.entry;

  test('is met in person, in every round that has someone to fight', () => {
    for (const { game, entry, setup } of won.setup.parts.filter(
      (part) => stopAt(road, part.entry).isRound && part.game !== '2048',
    )) {
      expect(JSON.stringify(setup.content), game).toContain(villainAt(road, entry).name);
    }
  });

  test('Mr Grabb seizes the newest boon, and Miss Parsimony goes by the purse', () => {
    expect(entryOf(atRound(1, 3, { boons: ['poker', 'vest'] })).boons).toEqual(['poker']);
    expect([7, 8, 40].map((gold) => entryOf(atRound(2, 3, { gold })).danger)).toEqual([2, 3, 4]);
  });

  test('Madam Rime takes bids, and the Great Hoar takes companions', () => {
    const saleroom = atRound(1, 8, { gold: 8 });
    expect(legalMoves(saleroom)).toEqual(['#go 1', '#go 2']);
    expect(after(saleroom, ['#go 2']).position).toMatchObject({
      hero: { gold: 1 },
      visit: { entry: { danger: entryOf(saleroom).danger - 1 } },
    });
    expect(entryOf(atRound(2, 8, { companions: ['pip', 'maud'] })).companions).toEqual(['pip']);
  });

  test('carries wounds from round to round, and has to be fought again after a loss', () => {
    const { position, setup } = atRound(1, 3, {});
    const ended = (step) =>
      afterStop(position, { row: 3, place: 0, ...step }, setup.content).position;
    expect(ended({ isWon: true, harm: 60 }).hero.wounds).toBe(30);
    expect(rowOf(ended({ isWon: false }), setup.content)).toBe(3);
  });
});

describe('between stops', () => {
  const atHalt = (halt, change) => {
    const game = firstAt(({ phase }) => phase === 'halt');
    const rows = road.rows.map((stops) => stops.map((stop) => ({ ...stop, halt })));
    return withHero({ ...game, setup: { ...game.setup, content: { ...road, rows } } }, change);
  };

  test('a meeting remembers an earlier choice, once', () => {
    const halt = { kind: 'scene', scene: 'well', recalls: true, boon: 'cat', companion: 'maud' };
    const sequel = atHalt(halt, { marks: ['thaw'] });
    expect(labelsOf(sequel)).toContain('Accept a token');
    const { marks } = afterTyping(sequel, 'accept a token').position.hero;
    expect(labelsOf(atHalt(halt, { marks }))).toContain('Help yourself');
  });

  test('a companion’s story takes two camps, and ends in a new trick and a new hero', () => {
    const sitUp = (marks) => afterTyping(atHalt({ kind: 'camp' }, { marks }), 'sit up with pip');
    const told = sitUp(sitUp([]).position.hero.marks);
    expect(giftsOf(told.position.hero).raid).toContain('twice');
    expect(finds(told.position, told.setup)).toContain('quester:nanny');
  });

  test('every meeting has a choice for a hero with 1 life and no gold', () => {
    const hero = { ...points[0].position.hero, life: 1, maxLife: 1, gold: 0 };
    for (const { name, choices } of [
      ...Object.values(SCENES),
      ...Object.values(SEQUELS),
      ...POSTMAN,
    ]) {
      expect(
        choices.some((choice) => !whyShut(choice, hero)),
        name,
      ).toBe(true);
    }
  });
});

describe('the end', () => {
  const parlour = withHero(
    firstAt(({ phase }) => phase === 'parlour'),
    { gold: 0, kindness: 0 },
  );

  test('depends on what the hero has been and has kept, and giving up says so', () => {
    expect(labelsOf(parlour)).toEqual(['Take the Ember home', 'Sit down for a minute']);
    expect(offersOf(parlour)[1].detail).toContain('without a win');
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

  test('every state is reached', () => {
    const stayed = afterTyping(
      firstAt(({ phase }) => phase === 'parlour'),
      'sit down',
    );
    expect(lost.position).toMatchObject({ phase: 'frozen', hero: { life: 0 } });
    expect(unreachedStates([won, lost, stayed])).toEqual([]);
  });

  test('a win opens the next tier and chapter, and keeps what was found on the way', () => {
    expect(won.rules.sequel(won.position, won.setup).options).toMatchObject({
      tier: 2,
      chapter: 2,
    });
    expect(won.result.finds).toEqual(
      expect.arrayContaining(['villain:winter', 'quester:burglar', 'quester:cook', 'postman:0']),
    );
    expect(won.result.finds).not.toContain('feat:paid');
  });
});

test('a hero’s name is told as it was typed', () => {
  expect(storyOf(start(quest, { options: { ...OPTIONS, name: '$& {hero}' } })).join()).toContain(
    'fire, $& {hero},',
  );
});

test('a save whose trail is not on its road is refused', () => {
  const save = toSave(won);
  const position = { ...save.position, trail: save.position.trail.slice(1) };
  expect(() => restore({ ...save, position }, [quest])).toThrow('does not fit');
});

test('the study grades a stop as the game that it is, and names the stop', () => {
  const { mistakes } = reviewGame(lost, questCoach);
  const inside = mistakes.filter(({ at }) => seek(lost, at).position.phase === 'stop');
  expect(inside.length).toBeGreaterThan(3);
  for (const { at, where, best } of inside) {
    const before = seek(lost, at);
    expect(where).toContain(stopAt(before.setup.content, before.position.visit.entry).name);
    expect(legalMoves(before)).toContain(best.move);
  }
});

test('the coach’s advice at a fork does not rest on how the stops will be dealt', () => {
  for (const { position, setup } of points.filter((point) => point.position.phase === 'fork')) {
    expect(questCoach.advise(position, { ...setup, seed: 'other' }, 'hint')).toEqual(
      questCoach.advise(position, setup, 'hint'),
    );
  }
});

describe('what the road says', () => {
  test('a camp promises, and tells of, only the life that can be had', () => {
    const sleeps = seeds(5)
      .flatMap((each) => [...replay(wander(start(quest, { seed: each }), 400))])
      .find((point) => point.position.phase === 'halt' && labelsOf(point).includes('Sleep'));
    const lacking = (lack) =>
      withHero({ ...won, ...sleeps }, { life: sleeps.position.hero.maxLife - lack, wounds: 0 });
    expect([0, 1].map((lack) => offersOf(lacking(lack))[0].detail)).toEqual([
      'Your life is full.',
      '+1 life.',
    ]);
    expect(storyOf(after(lacking(1), ['#choose 1']))).toContainEqual(
      expect.stringMatching(/^\+1 life/),
    );
  });

  test('a villain is fought in the games that the road has for it', () => {
    const rows = road.rows.map((stops) =>
      stops.map((stop) => ({ ...stop, game: stop.isRound ? '2048' : 'troll' })),
    );
    expect(gamesOfVillain({ ...road, rows }, 0)).toEqual(['2048']);
  });

  test('a new quest is thought likelier to be won than lost, and less so at the last tier', () => {
    const [first, last] = [1, 5].map((tier) =>
      meanBy(seeds(10), (each) => {
        const { position, setup } = start(quest, { seed: each, options: { tier } });
        return questCoach.advise(position, setup, 'hint').standing;
      }),
    );
    expect(first).toBeGreaterThan(0.68);
    expect(last).toBeLessThan(first);
  });
});
