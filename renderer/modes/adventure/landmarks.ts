import { capitalised, listed } from '../../../core/game/words';
import { describeAhead } from '../../../core/modes/adventure/expedition/offers';
import { regionOf } from '../../../core/modes/adventure/expedition/rules';
import { goalsOf, isOpen, roomsWanted, wantsOf } from '../../../core/modes/adventure/goal';
import { isLocked } from '../../../core/modes/adventure/keys';
import { exitsOf } from '../../../core/modes/adventure/map';
import type { Position } from '../../../core/modes/adventure/position';
import { prizeAtStake } from '../../../core/modes/adventure/rules';
import { knownRoutes, sightOf, type Sight } from '../../../core/modes/adventure/sight';
import { describeKey, describeLoss, describeWants } from '../../../core/modes/adventure/wording';
import {
  isChallenge,
  isExpedition,
  roomAt,
  type Room,
  type World,
} from '../../../core/modes/adventure/world';
import { REGION_HUES } from './scenery';

/** A room as the map shows it. */
export interface Landmark {
  readonly index: number;
  readonly room: Room;
  readonly sight: Sight;
  /** Counted from the corner of what is known, so that the map tells nothing of the rest. */
  readonly x: number;
  readonly y: number;
  readonly isDone: boolean;
  readonly isDeadly: boolean;
  readonly isLocked: boolean;
  readonly canWalkTo: boolean;
  /** It is on an expedition's map, which shows more of what has not been visited. */
  readonly isCharted: boolean;
  /** A goal wants its creature or its item. */
  readonly isWanted: boolean;
  /** The hue of its region. */
  readonly tint?: number;
  /** All that the drawing shows, in words. */
  readonly reading: string;
}

export interface Trail {
  readonly from: Landmark;
  readonly to: Landmark;
}

export interface KnownLand {
  readonly landmarks: readonly Landmark[];
  readonly trails: readonly Trail[];
  readonly columns: number;
  readonly rows: number;
}

function describeState(world: World, { done, won, carried }: Position, index: number): string {
  const room = roomAt(world, index);
  if (done.includes(index)) return ', done';
  if (isChallenge(room)) return `. ${describeLoss(world, room, carried)}`;
  if (room.type !== 'goal') return '';
  return isOpen(world, room, won, done)
    ? ', open'
    : `, shut. It wants ${describeWants(world, wantsOf(world, room, won, done))}`;
}

/** An expedition's map has every lane, and the type of every room. */
function readCharted(world: World, position: Position, index: number, sight: Sight): string {
  const { name, type } = roomAt(world, index);
  const ways = `Exits: ${listed(exitsOf(world, index).map(({ direction }) => direction))}.`;
  if (sight === 'glimpsed') return `Unexplored ${type}. ${ways}`;
  const state = describeState(world, position, index);
  const what = type === 'path' || type === 'goal' ? type : describeAhead(world, position, index);
  return `${name}, not yet visited. ${capitalised(what)}${state}. ${ways}`;
}

function read(world: World, position: Position, index: number, sight: Sight): string {
  const { name, type } = roomAt(world, index);
  const exits = exitsOf(world, index);
  if (sight !== 'visited' && isExpedition(world)) return readCharted(world, position, index, sight);
  if (sight === 'rumoured') return `${name}: ${type}, not yet visited.`;
  if (sight === 'glimpsed') {
    const neighbours = exits.filter(({ to }) => position.visited.includes(to));
    return `Unexplored, next to ${listed(neighbours.map(({ to }) => roomAt(world, to).name))}.`;
  }
  const ways = type === 'goal' ? '' : ` Exits: ${listed(exits.map(({ direction }) => direction))}.`;
  const here = index === position.room ? ' You are here.' : '';
  return `${name}: ${type}${describeState(world, position, index)}.${ways}${here}`;
}

export function knownLand(world: World, position: Position): KnownLand {
  const known = [...sightOf(world, position)].map(([index, sight]) => ({
    index,
    sight,
    room: roomAt(world, index),
  }));
  const top = Math.min(...known.map(({ room }) => room.row));
  const left = Math.min(...known.map(({ room }) => room.column));
  const routes = knownRoutes(world, position);
  const isCharted = isExpedition(world);
  const wanted = goalsOf(world).flatMap(({ goal }) =>
    roomsWanted(wantsOf(world, goal, position.won, position.done)),
  );
  const isAfoot = !['fighting', 'choosing', 'crowded'].includes(position.phase);
  const landmarks = known
    .map(({ index, sight, room }) => {
      const isDone = position.done.includes(index);
      const isSeen = isCharted ? sight !== 'glimpsed' : sight === 'visited';
      const threatens = isSeen && !isDone && isChallenge(room);
      const isShut = isLocked(world, index, position.done);
      const lock = isShut ? ` Locked: needs ${describeKey(world, index)}.` : '';
      const colour = regionOf(world, index)?.colour;
      return {
        ...{ index, sight, room, isDone, x: room.column - left, y: room.row - top },
        isDeadly: threatens && prizeAtStake(room, position.carried) === undefined,
        isCharted,
        isLocked: isShut,
        isWanted: isCharted && wanted.includes(index),
        tint: colour && REGION_HUES[colour],
        canWalkTo: isAfoot && Boolean(routes.get(index)?.length),
        reading: read(world, position, index, sight) + lock,
      };
    })
    .sort((one, other) => one.y - other.y || one.x - other.x);

  const byIndex = new Map(landmarks.map((landmark) => [landmark.index, landmark]));
  const showsExits = ({ sight, room }: Landmark): boolean =>
    isCharted || (sight === 'visited' && room.type !== 'goal');
  const trails = landmarks.flatMap((from) =>
    exitsOf(world, from.index).flatMap((exit) => {
      const to = byIndex.get(exit.to);
      return to && from.index < to.index && (showsExits(from) || showsExits(to))
        ? [{ from, to }]
        : [];
    }),
  );
  return {
    landmarks,
    trails,
    columns: Math.max(...landmarks.map(({ x }) => x)) + 1,
    rows: Math.max(...landmarks.map(({ y }) => y)) + 1,
  };
}
