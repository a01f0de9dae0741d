import { gameOf, type Game } from '../../game/game';
import { seek } from '../../game/history';
import { toSave } from '../../game/saves/restore';
import { DamagedError, TooNewError } from '../../game/saves/stored';
import { NO_ACCURACIES, recordAccuracy } from '../../study/accuracies';
import {
  addCards,
  answerCard,
  EMPTY_DECK,
  isDue,
  openCard,
  type Card,
  type Deck,
} from '../../study/deck';
import { isReviewOf } from '../../study/review';
import { reviewSchema, type Mistake, type Review } from '../../study/schema';
import type { Ports } from '../ports';
import type { Answered, Puzzle } from '../session/drill.machine';
import type { CoachReply, CoachWorker } from '../worker/coach-protocol';

/** As many as make one round of practice. */
const MOST_PUZZLES = 10;

export function inOrderOfPlay(mistakes: readonly Mistake[]): Mistake[] {
  return mistakes.toSorted((one, other) => one.at - other.at);
}

/** The costliest mistakes, in the order in which they were made. */
export function puzzlesOf(game: Game, { mistakes }: Review): Puzzle[] {
  return inOrderOfPlay(mistakes.slice(0, MOST_PUZZLES)).map((mistake) => ({
    game: seek(game, mistake.at),
    mistake,
  }));
}

function keep({ bridge, now }: Ports, game: Game, review: Review): void {
  void bridge.ask('saveReview', { id: game.id, review });
  void bridge.ask('mergeProgress', {
    deck: addCards(EMPTY_DECK, game, review, now()),
    accuracies: recordAccuracy(NO_ACCURACIES, game, review),
  });
}

/** Gives the kept review, or has the coach make one and keeps that. Returns a way to stop. */
export function startReview(
  ports: Ports,
  game: Game,
  hear: (reply: CoachReply) => void,
): () => void {
  let worker: CoachWorker | undefined;
  let isStopped = false;
  void ports.bridge.ask('loadReview', game.id).then((stored) => {
    if (isStopped) return;
    const review = reviewSchema.safeParse(stored).data;
    if (review && isReviewOf(review, game)) return hear({ type: 'reviewed', review });
    worker = ports.startWorker((reply) => {
      if (reply.type === 'reviewed') keep(ports, game, reply.review);
      hear(reply);
    });
    worker.send({ type: 'review', save: toSave(game) });
  });
  return () => {
    isStopped = true;
    worker?.stop();
  };
}

/** A card that this version cannot open stays in the deck, for one that can. */
async function puzzleOn({ loadMode }: Ports, deck: Deck, card: Card): Promise<Puzzle | undefined> {
  const mode = await loadMode(card.mode);
  try {
    const history = mode && (await openCard(deck, card, mode));
    const game = history && gameOf(history, { id: card.id, at: card.queuedAt });
    return game && { game, mistake: card.mistake };
  } catch (error) {
    if (error instanceof DamagedError || error instanceof TooNewError) return undefined;
    throw error;
  }
}

/** The cards that are next in the deck. Each puzzle's game has its card's id. */
export async function dealCards(ports: Ports): Promise<Puzzle[]> {
  const { deck } = await ports.bridge.ask('loadProgress', undefined);
  const puzzles: Puzzle[] = [];
  for (const card of deck.cards.filter((each) => isDue(each, ports.now()))) {
    const puzzle = await puzzleOn(ports, deck, card);
    if (puzzle && puzzles.push(puzzle) === MOST_PUZZLES) break;
  }
  return puzzles;
}

export async function markCard({ bridge, now }: Ports, { puzzle, move }: Answered): Promise<void> {
  const { deck } = await bridge.ask('loadProgress', undefined);
  await bridge.ask('mergeProgress', {
    deck: answerCard(deck, puzzle.game.id, move, now()),
    accuracies: NO_ACCURACIES,
  });
}
