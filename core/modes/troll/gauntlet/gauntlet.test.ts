import { omit } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../content/fingerprint';
import { restore, toSave } from '../../../game/saves/restore';
import { DamagedError } from '../../../game/saves/stored';
import { offersOf } from '../../../game/situation';
import { unreachedStates } from '../../../testing/chart-coverage';
import {
  after,
  afterTyping,
  legalMoves,
  outcomeKindOf,
  start,
  storyOf,
  tableOf,
} from '../../../testing/play';
import { troll } from '../mode';
import { facesOf, harmOf } from './blows';
import { PURCHASES } from './commands';
import { chiefOf } from './content';
import { dealGauntlet, dealToll } from './deal';
import { bankOf, heroOf } from './position';
import { chanceOfPaying, Solver } from './solver';
import { aTroll, gauntletOf } from './testing/caves';

const HERO = { health: 10, might: 0, aim: 0 };
/** Any jab fells it. */
const weakling = (changes) => aTroll({ health: 2, ...changes });

test.each([
  ['twins', 'jab', {}, '2/4 2/4 2/4 2/4 3/4 3/4'],
  ['twins', 'swing', {}, '0/4 0/4 4/4 5/0 5/0 6/0'],
  ['twins', 'parry', {}, '0/4 0/4 0/4 4/0 4/0 4/0'],
  ['twins', 'swing', { hero: { ...HERO, might: 1, aim: 1 } }, '0/4 4/4 5/0 6/0 6/0 7/0'],
  ['gravel', 'jab', {}, '1/4 1/4 1/4 1/4 2/4 2/4'],
  ['nigel', 'swing', {}, '0/4 0/4 0/4 5/0 5/0 6/0'],
  ['agnes', 'swing', {}, '3/4 3/4 4/4 5/0 5/0 6/0'],
  ['flint', 'swing', {}, '0/4 0/4 6/0 7/0 7/0 8/0'],
  ['doomgrinder', 'jab', {}, '3/4 3/4 3/4 3/4 4/4 4/4'],
  ['bramble', 'jab', { trollHealth: 3 }, '2/5 2/5 2/5 2/5 3/1 3/1'],
  ['derek', 'parry', {}, '0/4 0/4 0/4 0/4 4/0 4/0'],
  ['wobb', 'parry', {}, '0/4 0/4 4/0 4/0 4/0 4/0'],
  ['pleasant', 'parry', { trollHealth: 3 }, '0/4 0/4 0/4 4/0 4/0 4/0'],
  ['pleasant', 'parry', { trollHealth: 2 }, '0/7 0/7 0/7 7/0 7/0 7/0'],
  ['critic', 'swing', {}, '0/6 0/6 4/4 5/0 5/0 6/0'],
  ['original', 'swing', {}, '0/103 0/103 4/4 5/0 5/0 6/0'],
  ['bonk', 'swing', {}, '0/4 0/4 4/0 5/0 5/0 6/0'],
  ['maud', 'swing', {}, '0/4 0/4 4/4 5/4 5/4 6/4'],
])('against %s, a %s with %j deals and costs what the card says', (id, blow, changes, faces) => {
  const bout = { hero: HERO, troll: aTroll({ id }), trollHealth: 5, round: 0, ...changes };
  expect(
    facesOf(blow, bout)
      .map((face) => `${face.dealt}/${harmOf(face)}`)
      .join(' '),
  ).toBe(faces);
});

describe('a night', () => {
  const banked = (id, moves) =>
    bankOf(
      after(gauntletOf([[weakling({ hoard: 7 }), aTroll({ id, health: 20 })]]), moves).position,
    );

  test('running banks all before the first blow, half after it, and none past the Exciseman', () => {
    expect([banked('twins', 'jr'), banked('twins', 'jjr')]).toEqual([7, 4]);
    expect([banked('exciseman', 'jr'), banked('exciseman', 'jjr')]).toEqual([7, 0]);
  });

  test('death loses what is held and not what is banked, and wounds last only until dawn', () => {
    const night = [weakling({ id: 'maud' }), aTroll({ health: 20, attacks: [6] })];
    const wounded = after(gauntletOf([night, night, night]), 'jrgj');
    expect(wounded.position.heroHealth).toBe(6);
    const raised = after(wounded, 'jg');
    expect(raised.position).toMatchObject({ night: 2, heroHealth: 10 });
    expect(raised.position.ledger).toEqual([
      { felled: 1, banked: 6, died: false },
      { felled: 1, banked: 0, died: true },
    ]);
  });

  test('a hero who dies in felling a troll gets nothing', () => {
    const game = after(gauntletOf([[weakling({ id: 'maud', hoard: 10, attacks: [10] })]]), 'j');
    expect(outcomeKindOf(game)).toBe('lost');
  });

  test('Nibbles heals by wounding, and Aunt Marrow’s stew heals the hero', () => {
    const fed = after(gauntletOf([[aTroll({ id: 'nibbles' })]], { hero: { might: 1 } }), 'j');
    expect(fed.position.trollHealth).toBe(7 - fed.happened[0].face.dealt);
    const night = [weakling({ id: 'maud' }), weakling({ id: 'marrow' }), aTroll()];
    expect(after(gauntletOf([night]), 'jj').position.heroHealth).toBe(9);
  });

  test('the Run button says what running would come to', () => {
    const detail = (target) =>
      offersOf(after(gauntletOf([[weakling(), aTroll()]], { target }), 'j')).at(-1).detail;
    expect([detail(6), detail(7)]).toEqual(['Banks 6, and wins', 'Banks 6, and loses: 1 short']);
  });
});

test('a win scores its gold and its spare nights, and a hopeless game ends at once', () => {
  const nights = [[weakling(), weakling()], [weakling()], [weakling()]];
  const won = afterTyping(gauntletOf(nights), 'JAB', '1');
  expect(won.result.unassisted.label).toBe('52 points');
  const hopeless = afterTyping(gauntletOf(nights, { target: 13 }), 'run');
  expect(storyOf(hopeless).at(-1)).toContain('13 gold short, which is more than the trolls have');
  const slow = afterTyping(gauntletOf(nights), 'run', 'go');
  expect(unreachedStates([won, hopeless, slow], 'gauntlet')).toEqual([]);
});

describe('dealing', () => {
  const chanceOf = (gauntlet) =>
    new Solver(omit(gauntlet, ['trays']), chanceOfPaying).atStart(gauntlet.target);

  test('a seed deals the same gauntlet for good', () => {
    expect(['0', '1', 'daily-2027-03-04'].map((seed) => fingerprint(dealGauntlet(seed))))
      .toMatchInlineSnapshot(`
        [
          "4a192a5d54872383",
          "6d529d96bf7b2c5d",
          "cd9497d48aed5c2f",
        ]
      `);
  });

  test('with nothing bought, best play wins about 85% of every deal, whose hoards grow and whose trolls all differ', () => {
    for (let seed = 0; seed < 10; seed++) {
      const gauntlet = dealGauntlet(String(seed));
      expect(Math.abs(chanceOf(gauntlet) - 0.85)).toBeLessThan(0.1);
      expect(new Set(gauntlet.nights.flat().map(({ id }) => id)).size).toBe(21);
      for (const night of gauntlet.nights) {
        expect(night.every(({ hoard }, depth) => hoard > (night[depth - 1]?.hoard ?? 0))).toBe(
          true,
        );
      }
    }
  });

  test.each([
    { hero: { health: 14 } },
    { hero: { might: 1 } },
    { hero: { aim: 1 } },
    { richer: 10 },
  ])('a toll keeps its target and is easier with %j', (boon) => {
    const [plain, helped] = [{}, boon].map((terms) =>
      dealToll('toll', { nights: 1, chance: 0.6, ...terms }),
    );
    expect(helped.target).toBe(plain.target);
    expect(chanceOf(helped)).toBeGreaterThan(chanceOf(plain));
  });
});

test('a save that mixes the two games is refused', () => {
  const classic = toSave(start(troll));
  const gauntlet = toSave(gauntletOf([[aTroll()]]));
  for (const part of ['options', 'content', 'position']) {
    expect(() => restore({ ...classic, [part]: gauntlet[part] }, [troll])).toThrow(DamagedError);
    expect(() => restore({ ...gauntlet, [part]: classic[part] }, [troll])).toThrow(DamagedError);
  }
});

test('a classic’s ending invites the player to the Gauntlet', () => {
  const { rules, position, setup } = after(start(troll), 'n');
  expect(rules.sequel(position, setup).options).toEqual({ rules: 'gauntlet' });
});

describe('the pedlar and the chief', () => {
  const morning = (trays) =>
    after(gauntletOf([[weakling()], [weakling()], [weakling()]], { target: 18, trays }), 'j');

  test('a ware costs banked gold, and changes the dice from then on', () => {
    const camp = morning([[{ id: 'whetstone', price: 2 }]]);
    const bought = after(camp, [PURCHASES[0]]);
    expect(bankOf(bought.position, bought.setup.content)).toBe(
      bankOf(camp.position, camp.setup.content) - 2,
    );
    expect(heroOf(bought.position, bought.setup.content).wares).toEqual(['whetstone']);
  });

  test('a ware that would put the debt out of reach says so', () => {
    expect(offersOf(morning([[{ id: 'whetstone', price: 2 }]]))[0].detail).toMatch(
      /^Leaves too much to pay, and loses/,
    );
    const easy = gauntletOf([[weakling()], [weakling()], [weakling()]], {
      target: 12,
      trays: [[{ id: 'whetstone', price: 2 }]],
    });
    expect(offersOf(after(easy, 'j'))[0].detail).not.toContain('loses');
  });

  test('a ware that the bank cannot pay for is not on offer', () => {
    expect(legalMoves(morning([[{ id: 'whetstone', price: 99 }]]))).not.toContain(PURCHASES[0]);
  });

  test('the last night is a chief’s, and each tier has a table and a larger debt', () => {
    const [first, last] = [1, 5].map((tier) =>
      start(troll, { seed: '1', options: { rules: 'gauntlet', tier } }),
    );
    expect(chiefOf(first.setup.content)).toBeDefined();
    expect([first, last].map((game) => tableOf(game).key)).toEqual(['gauntlet-1', 'gauntlet-5']);
    expect(last.setup.content.target).toBeGreaterThan(first.setup.content.target);
  });
});
