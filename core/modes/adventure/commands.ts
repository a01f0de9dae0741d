import { bestMatches } from '../../content/typed';
import type { Move, Offer, Parsed } from '../../game/mode';
import { capitalised, counted, folded, listed } from '../../game/words';
import { expeditionOffers } from './expedition/offers';
import { isStranded } from './goal';
import { chanceToOpen, strengthOf } from './hero';
import { isLocked } from './keys';
import { exitsOf } from './map';
import { menuOf, offer } from './menu';
import { isOver, type AdventureSetup, type Position } from './position';
import { canEat } from './rules';
import { knownRoutes, sightOf } from './sight';
import { describeKey, describeLoss } from './wording';
import {
  challengeAt,
  DIRECTIONS,
  isExpedition,
  roomAt,
  roomOfType,
  type Direction,
  type World,
} from './world';

const DEEDS = {
  o: 'open',
  l: 'laugh',
  i: 'insult',
  f: 'fight',
  a: 'abandon',
  t: 'eat',
  c: 'charge',
  p: 'parry',
  h: 'throw',
  b: 'bash',
  r: 'rest',
} as const;

export type AdventureEvent =
  | { type: (typeof DEEDS)[keyof typeof DEEDS] }
  | { type: 'walk'; way: Direction | number }
  | { type: 'pick'; place: number }
  | { type: 'answer'; guess: string };

/** Followed by the guess. */
export const ANSWER = '=';
const LONGEST_GUESS = 200;

const ARROWS: Record<Direction, string> = {
  north: 'ArrowUp',
  east: 'ArrowRight',
  south: 'ArrowDown',
  west: 'ArrowLeft',
};

/** Walks to any room that the hero knows a route to. */
export function travelTo(room: number): Move {
  return `@${room}`;
}

export function stepTowards(direction: Direction): Move {
  return direction.charAt(0);
}

export function toEvent(move: Move): AdventureEvent | undefined {
  const direction = DIRECTIONS.find((way) => stepTowards(way) === move);
  if (direction) return { type: 'walk', way: direction };
  if (/^@(0|[1-9]\d{0,2})$/.test(move)) return { type: 'walk', way: Number(move.slice(1)) };
  if (/^[1-9]$/.test(move)) return { type: 'pick', place: Number(move) - 1 };
  if (Object.hasOwn(DEEDS, move)) return { type: DEEDS[move as keyof typeof DEEDS] };
  const guess = move.slice(1).trim().slice(0, LONGEST_GUESS);
  return move.startsWith(ANSWER) && guess ? { type: 'answer', guess } : undefined;
}

/** The rooms that an event walks through, its end included: none if it leads nowhere. */
export function routeOf(
  world: World,
  position: Position,
  event: AdventureEvent,
): readonly number[] {
  if (event.type !== 'walk') return [];
  if (typeof event.way === 'number') return knownRoutes(world, position).get(event.way) ?? [];
  const exit = exitsOf(world, position.room).find(({ direction }) => direction === event.way);
  return exit ? [exit.to] : [];
}

/** The locked room that an event would walk into. */
export function lockMet(
  world: World,
  position: Position,
  event: AdventureEvent,
): number | undefined {
  return routeOf(world, position, event).find((room) => isLocked(world, room, position.done));
}

function roomOffers(world: World, position: Position): Offer[] {
  const { room, carried } = position;
  switch (position.phase) {
    case 'atChest': {
      const chance = chanceToOpen(roomOfType(world, room, 'chest'), strengthOf(world, carried));
      return [offer('Open', `${chance}% a try`)];
    }
    case 'atPuzzle':
      return [{ ...offer('Answer'), move: ANSWER, freeText: true }];
    case 'atJoker': {
      const strands = isStranded(world, { ...position, done: [...position.done, room] });
      return [
        offer('Laugh', strands ? 'Ends the game: the goal needs this fight' : 'A hint or a trifle'),
        offer('Insult', `A fight. ${describeLoss(world, challengeAt(world, room), carried)}`),
      ];
    }
    default:
      return [];
  }
}

function wayOffers(world: World, { room, visited, done }: Position): Offer[] {
  const describe = (to: number): string => {
    if (isLocked(world, to, done)) return `Locked: needs ${describeKey(world, to)}`;
    return visited.includes(to) ? roomAt(world, to).name : 'Unexplored';
  };
  return exitsOf(world, room).map(({ direction, to }) => ({
    ...offer(capitalised(direction), describe(to)),
    keys: [stepTowards(direction), ARROWS[direction]],
  }));
}

function usualOffers(world: World, position: Position): Offer[] {
  const { phase, room, from, carried, trifles } = position;
  if (phase === 'fighting') {
    return [
      offer('Fight', describeLoss(world, challengeAt(world, room), carried)),
      offer('Abandon', `Back to ${roomAt(world, from).name}`),
    ];
  }
  const snack = offer('Trifle', `Restores health. You have ${counted(trifles, 'trifle')}`);
  return [
    ...roomOffers(world, position),
    ...wayOffers(world, position),
    ...(canEat(world, position) ? [snack] : []),
  ];
}

export function offersIn(world: World, position: Position): Offer[] {
  if (isOver(position)) return [];
  const usual = usualOffers(world, position);
  return isExpedition(world) ? expeditionOffers(world, position, usual) : usual;
}

export function offers(position: Position, { content }: AdventureSetup): Offer[] {
  return offersIn(content, position);
}

const SYNONYMS = new Map(
  Object.entries({
    try: 'open',
    attack: 'fight',
    run: 'abandon',
    eat: 'trifle',
    throw: 'h',
    word: 'h',
    force: 'bash',
    tea: 'rest',
  }),
);
/** Never taken for a guess: the terminal has its own use for some, and the rest are slips. */
const NOT_GUESSES = /^(|[a-z]|quit|undo|redo|north|east|south|west)$/;
const HOW_TO_ANSWER =
  'Type your answer. If it is one letter or a command, put "answer" first, as in: answer X';

/** The terminal's prompt. The hint is given at all of a world's puzzles or none, so it betrays no answer. */
export function question(position: Position, setup: AdventureSetup): string {
  const menu = menuOf(offers(position, setup));
  const needsHint =
    position.phase === 'atPuzzle' &&
    setup.content.rooms.some(
      (room) => room.type === 'puzzle' && room.answer.some((one) => NOT_GUESSES.test(folded(one))),
    );
  return needsHint ? `${HOW_TO_ANSWER}\n${menu}` : menu;
}

function parseTravel(name: string, position: Position, world: World): Parsed {
  const nameOf = (room: number): string => roomAt(world, room).name;
  const known = [...sightOf(world, position)].flatMap(([room, sight]) =>
    sight === 'glimpsed' ? [] : [room],
  );
  const matches = bestMatches(name, known, nameOf, 'part');
  const [room, rival] = matches;
  if (room === undefined) return { refusal: 'No place on your map has that name.' };
  if (rival !== undefined) {
    return { refusal: `Do you mean ${listed(matches.slice(0, 4).map(nameOf), 'or')}?` };
  }
  if (room === position.room) return { refusal: 'You are there already.' };
  return knownRoutes(world, position).has(room)
    ? { move: travelTo(room) }
    : { refusal: 'You know of no clear way there yet.' };
}

/** A word is picked by its letter, its number or itself, with or without the verb. */
function pickedBy(typed: string, offered: readonly Offer[]): Offer | undefined {
  const bare = (text: string): string => text.replace(/^(take|eat) /, '');
  return (
    offered.find(({ keys }) => keys?.includes(typed)) ??
    offered.find(({ label }) => bare(folded(label)) === bare(typed))
  );
}

export function parse(line: string, position: Position, setup: AdventureSetup): Parsed {
  const offered = offers(position, setup);
  if (offered.length === 0) return { refusal: 'This adventure is over.' };
  const typed = folded(line);
  const [, place] = /^go (?:to )?(.+)$/.exec(typed) ?? [];
  const word = place ?? SYNONYMS.get(typed) ?? typed;
  const isPicking = position.phase === 'choosing' || position.phase === 'crowded';
  const chosen = isPicking
    ? pickedBy(typed, offered)
    : offered.find(({ label, keys }) => [keys?.[0], folded(label)].includes(word));
  if (chosen?.freeText) return { refusal: HOW_TO_ANSWER };
  if (chosen) return { move: chosen.move };
  if (place && !NOT_GUESSES.test(place) && position.phase !== 'fighting' && !isPicking) {
    return parseTravel(place, position, setup.content);
  }
  if (position.phase === 'atPuzzle' && !NOT_GUESSES.test(word)) {
    return {
      move:
        ANSWER +
        line
          .trim()
          .replace(/^a(nswer)?\s+/i, '')
          .slice(0, LONGEST_GUESS),
    };
  }
  const hint = position.phase === 'atPuzzle' && word ? ` To guess that, type: answer ${word}` : '';
  return { refusal: `Choose from ${menuOf(offered)}.${hint}` };
}
