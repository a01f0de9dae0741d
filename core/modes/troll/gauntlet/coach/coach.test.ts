import { sum } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { seedRandom, takeDice } from '../../../../game/random';
import { offersOf } from '../../../../game/situation';
import { reviewGame } from '../../../../study/review';
import { playCarelessly } from '../../../../testing/careless';
import { after, findSeed, outcomeKindOf } from '../../../../testing/play';
import { aTroll, dealt, gauntletOf } from '../testing/caves';
import { gauntletCoach } from './coach';

const adviceOn = ({ position, setup }) => gauntletCoach.advise(position, setup, 'hint');

/** One generator for each face of the next roll. */
const LOADED_DICE = [0, 1, 2, 3, 4, 5].map((side) =>
  seedRandom(findSeed((seed) => takeDice(seedRandom(seed)).between(0, 5) === side)),
);

test('each figure is the mean of the figures after the six rolls, as the chart plays them', () => {
  for (const seed of ['1', '2', '3', '4']) {
    let game = dealt(seed);
    while (!outcomeKindOf(game)) {
      const { choices, standing } = adviceOn(game);
      for (const { move, value, expected = value } of choices) {
        const standings = LOADED_DICE.map(
          (random) =>
            adviceOn(after({ ...game, position: { ...game.position, random } }, move)).standing,
        );
        expect(expected).toBeCloseTo(sum(standings) / 6, 10);
      }
      expect(standing).toBe(Math.max(...choices.map(({ value }) => value)));
      game = after(game, choices[0].move);
    }
  }
});

test('it says to run with enough in hand, even where a blow is safe', () => {
  const game = after(gauntletOf([[aTroll({ health: 2, hoard: 10 }), aTroll({ health: 2 })]]), 'j');
  expect(adviceOn(game).summary).toBe('Run. That wins.');
});

describe('a reason', () => {
  const purse = aTroll({ health: 2, hoard: 8 });
  const tomorrow = [aTroll({ health: 4, hoard: 8, attacks: [10] })];
  function reasonFor(game, move) {
    const { choices } = adviceOn(game);
    const played = choices.find((choice) => choice.move === move);
    const best = choices[0];
    expect(best.value - played.value).toBeGreaterThanOrEqual(0.05);
    return gauntletCoach.explain(game, { played, best }).reason;
  }
  const facing = (troll, target, ...nights) =>
    after(gauntletOf([[purse, aTroll(troll)], ...nights], { target }), 'j');

  test.each([
    [
      gauntletOf([[purse], tomorrow], { target: 8 }),
      'r',
      'You ran with nothing in hand, and so with nothing to lose. That throws away a night, and leaves 8 to find in 1 night.',
    ],
    [
      facing({ attacks: [10] }, 14),
      'r',
      'Running leaves you 6 short, with no night left. Swing still wins 50% of the time.',
    ],
    [
      facing({ health: 2 }, 14, tomorrow),
      'r',
      'You ran too soon: Jab cannot get you killed this round and fells Ron-and-Don every time. Running leaves 6 to find in 1 night.',
    ],
    [
      facing({ health: 4, hoard: 20, attacks: [10] }, 8),
      's',
      'You held enough to win. Swing gets you killed 2 times in 6, with 8 gold in hand.',
    ],
    [
      facing({ health: 20, attacks: [9] }, 16, tomorrow),
      'j',
      'Jab starts a fight with Ron-and-Don when you have 10 health, and running from it will cost 4 of your 8 gold. Running now banks 8, and leaves 8 to find in 1 night.',
    ],
    [
      facing({ health: 4, attacks: [10] }, 14),
      'p',
      'On 10 health, Parry gets you killed 3 times in 6, and Swing 2 times in 6.',
    ],
    [
      facing({ id: 'original', health: 4 }, 14),
      's',
      'On 10 health, Swing gets you killed 2 times in 6, and Jab never. Mind the habit: a swing that misses is death.',
    ],
    [
      facing({ attacks: [0, 10] }, 14),
      'p',
      'There was no attack to parry, so this wastes a free blow at Ron-and-Don.',
    ],
  ])('%#: $2', (game, move, reason) => expect(reasonFor(game, move)).toBe(reason));

  test('that quotes odds quotes those on the buttons', () => {
    let checked = 0;
    for (const seed of ['1', '2', '3', '4', '5', '6']) {
      const game = playCarelessly(dealt(seed), (now) => adviceOn(now).choices[0].move, 2);
      for (const { at, reason } of reviewGame(game, gauntletCoach).mistakes) {
        const offers = offersOf(after(dealt(seed), game.moves.slice(0, at)));
        for (const [, label, verb, faces] of reason.matchAll(
          /(Jab|Swing|Parry) (gets|fells) [^,\d]+? (\d) times? in 6/g,
        )) {
          const odds = `${verb === 'gets' ? 'die' : 'Fells'} ${faces} in 6`;
          expect(offers.find((offer) => offer.label === label).detail).toContain(odds);
          checked++;
        }
      }
    }
    expect(checked).toBeGreaterThan(3);
  });
});
