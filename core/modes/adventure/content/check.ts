import { braceFindings } from '../../../content/brace-findings';
import { pictureFaults } from '../../../content/pictures';
import type { Finding } from '../../../content/schema-findings';
import { counted } from '../../../game/words';
import { wordingFindings } from '../../../messages/catalogue';
import { plain } from '../../../messages/grammar';
import { goalsOf, isOpen, isStranded, wantsOf } from '../goal';
import { reachedWithKeys } from '../keys';
import { exitsOf } from '../map';
import { describeWants } from '../words/descriptions';
import { inRoom } from './findings';
import { vocabularyOf } from './placeholders';
import { structuralFaults, type Demands } from './structure';
import { isChallenge, roomAt, type World } from './world';

const ACTION_TYPES = ['chest', 'joker', 'fight', 'puzzle'] as const;
const FEWEST_TYPES = 3;

function inReach(world: World, won: readonly number[]): number[] {
  const canCross = (index: number): boolean => {
    const { type } = roomAt(world, index);
    return type !== 'goal' && (type !== 'fight' || won.includes(index));
  };
  return reachedWithKeys(world, canCross);
}

/**
 * Takes every prize that the best rolls could win, until none is left. A prize never weakens the
 * hero and always heals, so the order cannot matter and this finds all that any player could.
 */
function bestRun(world: World, demands: Demands): Record<'won' | 'done' | 'reached', number[]> {
  const carried: number[] = [];
  for (;;) {
    const won = carried.filter((index) => isChallenge(roomAt(world, index)));
    const reached = inReach(world, won);
    const gains = reached.filter((index) => {
      const room = roomAt(world, index);
      if (!('prize' in room) || carried.includes(index)) return false;
      return !isChallenge(room) || demands.canWin(world, carried, room.creature);
    });
    if (gains.length === 0) return { won, done: carried, reached };
    carried.push(...gains);
  }
}

function unwinnable(world: World, demands: Demands): Finding[] {
  const { won, done, reached } = bestRun(world, demands);
  const unbeaten = reached.find(
    (index) => isChallenge(roomAt(world, index)) && !won.includes(index),
  );
  const obstacle =
    unbeaten === undefined
      ? `The world has only ${counted(won.length, 'challenge')}.`
      : `No roll of the dice wins at "${roomAt(world, unbeaten).name}", even with every prize in reach.`;
  const goals = goalsOf(world);
  const lost = goals.filter(
    ({ goal, index }) => !reached.includes(index) || !isOpen(world, goal, won, done),
  );
  return lost.map(({ goal, index }) => {
    const cause = reached.includes(index)
      ? `would still want ${plain(describeWants(world, wantsOf(world, goal, won, done)))}`
      : 'is out of reach';
    const message = `"${goal.name}" cannot be won: it ${cause}. ${obstacle}`;
    return {
      ...inRoom(index, 'name', message),
      ...(lost.length < goals.length && { warning: true }),
    };
  });
}

function unguarded(world: World): Finding[] {
  const reached = inReach(world, []);
  const unfought = reached.filter((index) => roomAt(world, index).type !== 'fight');
  return goalsOf(world)
    .filter(({ goal, index }) => reached.includes(index) && isOpen(world, goal, [], unfought))
    .map(({ goal, index }) =>
      inRoom(
        index,
        'challenges',
        `"${goal.name}" can be won without a challenge. Ask for at least 1, or put a fight in the way.`,
      ),
    );
}

function advice(world: World): Finding[] {
  const { rooms } = world;
  const used = ACTION_TYPES.map((type) => ({
    type,
    indexes: rooms.flatMap((room, index) => (room.type === type ? [index] : [])),
  })).filter(({ indexes }) => indexes.length > 0);
  const jokers = used.find(({ type }) => type === 'joker')?.indexes ?? [];
  const remarks = [
    used.length < FEWEST_TYPES &&
      `This world uses ${used.length} of chest, joker, fight and puzzle. A world plays better with ${FEWEST_TYPES} or more.`,
    rooms.every((_room, index) => exitsOf(world, index).length <= 2) &&
      'This world has no branches: no room has more than two exits.',
    isStranded(world, { done: jokers, won: [] }) &&
      'A player who laughs at every joker can open no goal, and loses.',
  ];
  return [
    ...remarks.flatMap((message) => (message ? [{ path: ['rooms'], message }] : [])),
    ...used.flatMap(({ type, indexes: [only, another] }) =>
      only === undefined || another !== undefined
        ? []
        : [
            inRoom(
              only,
              'type',
              `This is the only ${type}. A world plays better with two or more.`,
            ),
          ],
    ),
  ].map((finding) => ({ ...finding, warning: true }));
}

export function checkWorld(world: World, demands: Demands): Finding[] {
  const faults = structuralFaults(world, demands);
  if (faults.length > 0) return faults;
  return [
    ...unwinnable(world, demands),
    ...(demands.obstacles?.(world) ?? []),
    ...unguarded(world),
    ...pictureFaults(world),
    ...braceFindings(world, vocabularyOf(world, demands.figures)),
    ...wordingFindings(world, demands.messages),
    ...advice(world),
  ];
}
