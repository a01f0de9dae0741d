import { omit } from 'es-toolkit';
import * as z from 'zod';
import { fingerprint } from '../content/fingerprint';
import { migratedIfOld } from '../migrations/if-old';
import { seek, type History } from '../game/history';
import type { Mode } from '../game/mode';
import type { Move } from '../game/setup';
import {
  checkedPosition,
  checkedSetup,
  storedSetupShape,
  toStored,
} from '../game/saves/stored-setup';
import { abridged, passageSchema } from '../game/story';
import { mistakeSchema, type Mistake, type Review } from './schema';

const DECK_VERSION = 1;
/** So that one careless game does not bury the others. */
const MOST_CARDS_A_GAME = 5;
/** Enough of the story to set the scene. */
const TOLD_MOVES = 3;

/** The parts that are `unknown` here are checked by the card's own ruleset, in `openCard`. */
const cardSchema = z.object({
  id: z.string(),
  mode: z.string(),
  ...omit(storedSetupShape, ['content']),
  /** Its key in the deck's `contents`. */
  contentKey: z.string(),
  position: z.unknown(),
  story: passageSchema.shape.lines,
  mistake: mistakeSchema,
  /** When it was added or last missed: its place in the queue. */
  queuedAt: z.number(),
  misses: z.int().min(0),
  /** How often it has been solved, and when it is next wanted. */
  solves: z.int().min(0).optional(),
  dueAt: z.number().optional(),
});
export type Card = z.infer<typeof cardSchema>;

export const deckSchema = z.object({
  version: z.literal(DECK_VERSION),
  /** The unsolved cards, in the order in which they come up. */
  cards: z.array(cardSchema),
  /** Each campaign, world or scenario once, however many cards are set in it. */
  contents: z.record(z.string(), z.unknown()),
  /** The ids of the solved cards, so that neither a second review nor a merge brings one back. */
  solved: z.array(z.string()),
});
export type Deck = z.infer<typeof deckSchema>;

export const EMPTY_DECK: Deck = { version: DECK_VERSION, cards: [], contents: {}, solved: [] };

const DAY_MS = 86_400_000;

/** The days until a card comes back: after a miss, and after each time that it is solved but the last. */
const RESTS = [0.5, 3, 10];

function triesOf({ misses, solves = 0 }: Card): number {
  return misses + solves;
}

export function isDue({ dueAt = 0 }: Card, now: number): boolean {
  return dueAt <= now;
}

function inQueueOrder(one: Card, other: Card): number {
  return one.queuedAt - other.queuedAt || Number(one.id > other.id) - Number(one.id < other.id);
}

/** All that either deck knows. Of two copies of a card, the one that was practised more stays. */
export function mergeDecks(one: Deck, other: Deck): Deck {
  const solved = new Set([...one.solved, ...other.solved]);
  const copies = [...one.cards, ...other.cards]
    .filter(({ id }) => !solved.has(id))
    .sort((a, b) => triesOf(a) - triesOf(b) || b.queuedAt - a.queuedAt);
  const cards = [...new Map(copies.map((card) => [card.id, card])).values()].sort(inQueueOrder);
  const contents = { ...other.contents, ...one.contents };
  return {
    version: DECK_VERSION,
    cards,
    contents: Object.fromEntries(cards.map(({ contentKey: key }) => [key, contents[key]])),
    solved: [...solved].sort(),
  };
}

/** Adds a game's costliest clear mistakes. Safe to repeat. */
export function addCards(deck: Deck, game: History, review: Review, at: number): Deck {
  const { content, ...setup } = toStored(game.mode, game.setup);
  const contentKey = fingerprint(content);
  const cardOf = (mistake: Mistake): Card => {
    const { position, story } = seek(game, mistake.at);
    const lines = story.slice(-TOLD_MOVES).flatMap((passage) => passage.lines);
    return {
      id: fingerprint([game.mode.id, contentKey, setup.options, position]),
      mode: game.mode.id,
      ...setup,
      ...(setup.parts && { parts: game.rules.partsInUse?.(position, game.setup) }),
      contentKey,
      position,
      mistake,
      queuedAt: at,
      misses: 0,
      story: abridged({ at: 0, lines }).lines,
    };
  };
  const cards = review.mistakes
    .filter(({ isClear }) => isClear)
    .slice(0, MOST_CARDS_A_GAME)
    .map(cardOf);
  return mergeDecks(deck, { ...EMPTY_DECK, cards, contents: { [contentKey]: content } });
}

/** A card comes back, later each time, until it has been solved three times. */
export function answerCard(deck: Deck, id: string, move: Move | undefined, at: number): Deck {
  const card = deck.cards.find((each) => each.id === id);
  if (!card) return deck;
  const isSolved = move !== undefined && card.mistake.goodMoves.includes(move);
  const queuedAt = Math.max(at, (deck.cards.at(-1)?.queuedAt ?? 0) + 1);
  const solves = (card.solves ?? 0) + Number(isSolved);
  const rest = RESTS[isSolved ? solves : 0];
  const change =
    rest === undefined
      ? { solved: [id] }
      : {
          cards: [
            {
              ...card,
              queuedAt,
              solves,
              misses: card.misses + Number(!isSolved),
              dueAt: at + rest * DAY_MS,
            },
          ],
        };
  return mergeDecks(deck, { ...EMPTY_DECK, ...change });
}

/** A card as a game with no past, for a mode to draw and to take one move in. */
export async function openCard({ contents }: Deck, card: Card, mode: Mode): Promise<History> {
  const stored = await migratedIfOld({ ...card, content: contents[card.contentKey] }, mode);
  const { rules, setup } = checkedSetup(mode, stored);
  const position = checkedPosition(rules, setup, stored.position, 'position');
  const story = [{ at: 0, lines: card.story }];
  const moves = mode.oneCharacterMoves ? '' : [];
  return { mode, rules, setup, position, story, moves, cursor: 0, checkpoints: [], happened: [] };
}
