// Reads what a player types on a journey.
import { bestMatches } from '../../../content/typed';
import type { Offer, Parsed } from '../../../game/ruleset';
import type { Move, Setup } from '../../../game/setup';
import { folded } from '../../../game/words';
import { plain } from '../../../messages/grammar';
import { asTyped, joined, listOf, type Text } from '../../../messages/text';
import { roomAt, type World } from '../content/world';
import { ANSWER, LONGEST_GUESS, travelTo } from '../moves';
import type { Position } from '../position';
import { knownRoutes, type Sight } from '../sight';
import { menuOf } from './menu';
import { ACTIONS } from './messages';

const SYNONYMS: Readonly<Record<string, Move>> = { try: 'o', attack: 'f', run: 'a', eat: 't' };
/** Never taken for a guess: the terminal has its own use for some, and the rest are slips. */
const NOT_GUESSES = /^(|[a-z]|quit|undo|redo|north|east|south|west)$/;

/** What a ruleset lets the player do and see. */
export interface Surroundings {
  readonly offered: readonly Offer<Text>[];
  readonly sight: ReadonlyMap<number, Sight>;
  /** Other words for its own moves. */
  readonly synonyms?: Readonly<Record<string, Move>>;
}

/** The terminal's prompt. The hint is given at all of a world's puzzles or none, so it betrays no answer. */
export function promptOf(
  offered: readonly Offer<Text>[],
  { phase }: Position,
  setup: Setup<unknown, World>,
): Text {
  const needsHint =
    phase === 'atPuzzle' &&
    setup.content.rooms.some(
      (room) => room.type === 'puzzle' && room.answer.some((one) => NOT_GUESSES.test(folded(one))),
    );
  return joined([needsHint && ACTIONS.howToAnswer, menuOf(offered, setup)], '\n');
}

function parseTravel(
  name: string,
  position: Position,
  world: World,
  { sight }: Surroundings,
): Parsed {
  const nameOf = (room: number): string => roomAt(world, room).name;
  const known = [...sight].flatMap(([room, seen]) => (seen === 'glimpsed' ? [] : [room]));
  const matches = bestMatches(name, known, nameOf, 'part');
  const [room, rival] = matches;
  if (room === undefined) return { refusal: ACTIONS.noSuchPlace };
  if (rival !== undefined)
    return {
      refusal: ACTIONS.whichPlace({ places: listOf(matches.slice(0, 4).map(nameOf), 'or') }),
    };
  if (room === position.room) return { refusal: ACTIONS.thereAlready };
  return knownRoutes(world, position).has(room)
    ? { move: travelTo(room) }
    : { refusal: ACTIONS.noWay };
}

function offerCalled(word: string, { offered, synonyms }: Surroundings): Offer<Text> | undefined {
  const meant = new Map(Object.entries({ ...SYNONYMS, ...synonyms })).get(word);
  return offered.find(
    ({ move, label, keys }) => move === meant || [keys?.[0], folded(plain(label))].includes(word),
  );
}

export function parseAmong(
  line: string,
  position: Position,
  setup: Setup<unknown, World>,
  surroundings: Surroundings,
): Parsed {
  const { offered } = surroundings;
  if (offered.length === 0) return { refusal: ACTIONS.over };
  const [, place] = /^go (?:to )?(.+)$/.exec(folded(line)) ?? [];
  const word = place ?? folded(line);
  const chosen = offerCalled(word, surroundings);
  if (chosen) return chosen.freeText ? { refusal: ACTIONS.howToAnswer } : { move: chosen.move };
  const isSlip = NOT_GUESSES.test(word);
  if (place && !isSlip && position.phase !== 'fighting')
    return parseTravel(place, position, setup.content, surroundings);
  const isAtPuzzle = position.phase === 'atPuzzle';
  if (isAtPuzzle && !isSlip) {
    const guess = line.trim().replace(/^a(nswer)?\s+/i, '');
    return { move: ANSWER + guess.slice(0, LONGEST_GUESS) };
  }
  const hint = isAtPuzzle && word !== '' && ACTIONS.toGuess({ line: asTyped(`answer ${word}`) });
  return { refusal: joined([ACTIONS.chooseFrom({ menu: menuOf(offered, setup) }), hint]) };
}
