import { expect, test } from 'vitest';
import { dungeonCoach } from '../modes/dungeon/classic/coach/coach';
import { dungeon } from '../modes/dungeon/mode';
import { after, afterTyping, NOON, outcomeKindOf, start, storyOf } from '../testing/play';
import { playMove } from '../game/history';
import { reviewGame } from './review';
import { DamagedError } from '../game/saves/stored';
import { addCards, answerCard, deckSchema, EMPTY_DECK, mergeDecks, openCard } from './deck';

function intoThePit(seed) {
  let game = afterTyping(start(dungeon, { seed }), '2', '2');
  while (game.position.fight) {
    game = after(game, [dungeonCoach.advise(game.position, game.setup, 'hint').choices[0].move]);
  }
  return afterTyping(game, 'Run for the stairs');
}

const [one, two] = ['a', 'b'].map(intoThePit);
const add = (deck, game, at = NOON) => addCards(deck, game, reviewGame(game, dungeonCoach), at);
const both = add(add(EMPTY_DECK, one), two, NOON + 1);
const [first, second] = both.cards;
const ids = ({ cards }) => cards.map(({ id }) => id);

test('a card can be played from the kept deck alone, and its campaign is kept once', async () => {
  const kept = deckSchema.parse(JSON.parse(JSON.stringify(both)));
  expect([kept.cards.length, Object.keys(kept.contents).length]).toEqual([2, 1]);
  const puzzle = await openCard(kept, kept.cards[0], dungeon);
  expect(storyOf(puzzle).at(-1)).toContain('sag a little');
  expect(outcomeKindOf(playMove(puzzle, first.mistake.played.move))).toBe('lost');
  expect(playMove(puzzle, first.mistake.best.move).position.room).toBe('landing');
});

test('a card that is missed or skipped goes to the back, and comes round ever later until it is solved three times', () => {
  const missed = answerCard(both, first.id, first.mistake.played.move, NOON);
  expect(missed.cards).toMatchObject([{ id: second.id }, { id: first.id, misses: 1 }]);
  const skipped = answerCard(missed, second.id, undefined, NOON);
  expect(ids(skipped)).toEqual([first.id, second.id]);
  const solve = (deck) =>
    deck.cards.reduce(
      (next, { id, mistake }) => answerCard(next, id, mistake.best.move, NOON),
      deck,
    );
  const daysToWait = (deck) => (deck.cards[0].dueAt - NOON) / 86_400_000;
  expect([skipped, solve(skipped), solve(solve(skipped))].map(daysToWait)).toEqual([0.5, 3, 10]);
  const solved = solve(solve(solve(skipped)));
  expect([solved.cards, solved.contents]).toEqual([[], {}]);
});

test('neither a second review nor a merge doubles a card, or undoes practice', () => {
  expect(add(both, one, NOON + 9)).toEqual(both);
  const solved = answerCard(both, first.id, first.mistake.best.move, NOON);
  const missed = answerCard(both, second.id, undefined, NOON);
  expect(add(solved, one)).toEqual(solved);
  expect(mergeDecks(solved, missed).cards).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: second.id, misses: 1 }),
      expect.objectContaining({ id: first.id, solves: 1 }),
    ]),
  );
  expect(mergeDecks(missed, solved)).toEqual(mergeDecks(solved, missed));
});

test('only clear mistakes become cards', () => {
  const review = reviewGame(one, dungeonCoach);
  const mistakes = review.mistakes.map((mistake) => ({ ...mistake, isClear: false }));
  expect(addCards(EMPTY_DECK, one, { ...review, mistakes }, NOON)).toEqual(EMPTY_DECK);
});

test('a damaged card is refused, with the cause', async () => {
  const lost = { ...first, position: { ...first.position, room: 'nowhere' } };
  await expect(openCard(both, lost, dungeon)).rejects.toThrow('"position" does not fit this game');
  await expect(openCard(EMPTY_DECK, first, dungeon)).rejects.toThrow(DamagedError);
});
