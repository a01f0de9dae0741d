import { listed } from '../../../../core/game/words';
import { plain } from '../../../../core/messages/grammar';
import type { Text } from '../../../../core/messages/text';
import type { Colour } from '../../../../core/modes/adventure/content/traits';
import {
  isChallenge,
  roomAt,
  type Creature,
  type Room,
  type World,
} from '../../../../core/modes/adventure/content/world';
import { isOpen, wantsOf } from '../../../../core/modes/adventure/goal';
import { isLocked } from '../../../../core/modes/adventure/keys';
import { exitsOf } from '../../../../core/modes/adventure/map';
import type { Position } from '../../../../core/modes/adventure/position';
import { prizeAtStake } from '../../../../core/modes/adventure/rules';
import { knownRoutes, type Sight } from '../../../../core/modes/adventure/sight';
import { describeLoss, describeWants } from '../../../../core/modes/adventure/words/descriptions';
import { REGION_HUES } from '../scenery';

/** The way to a room that is pointed at. */
export interface DrawnWay {
  readonly rooms: readonly number[];
  readonly cost: Text;
  readonly isWarned: boolean;
}

/** What a ruleset lets its map show. */
export interface MapReading {
  readonly sight: ReadonlyMap<number, Sight>;
  readonly isAfoot: boolean;
  /** What is known of the key to a locked room. */
  keyTo(room: number): Text;
  /** A room that has not been visited, in words. */
  readAhead(room: number, sight: Sight): string;
  /** With this, the map shows every lane, and who is in a room that is only rumoured. */
  readonly chart?: {
    /** The rooms whose creature or item a goal wants. */
    readonly wanted: readonly number[];
    wayTo(room: number): DrawnWay | undefined;
    colourOf(room: number): Colour | undefined;
    noteOn(creature: Creature): Text;
  };
}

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
  /** It is on a chart, which shows more of what has not been visited. */
  readonly isCharted: boolean;
  /** A goal wants its creature or its item. */
  readonly isWanted: boolean;
  /** Under the name of its creature. */
  readonly note?: Text | undefined;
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

export function readState(world: World, { done, won, carried }: Position, index: number): string {
  const room = roomAt(world, index);
  if (done.includes(index)) return ', done';
  if (isChallenge(room)) return `. ${plain(describeLoss(world, room, carried))}`;
  if (room.type !== 'goal') return '';
  return isOpen(world, room, won, done)
    ? ', open'
    : `, shut. It wants ${plain(describeWants(world, wantsOf(world, room, won, done)))}`;
}

export function readExits(world: World, index: number): string {
  return `Exits: ${listed(exitsOf(world, index).map(({ direction }) => direction))}.`;
}

function readVisited(world: World, position: Position, index: number): string {
  const { name, type } = roomAt(world, index);
  const ways = type === 'goal' ? '' : ` ${readExits(world, index)}`;
  const here = index === position.room ? ' You are here.' : '';
  return `${name}: ${type}${readState(world, position, index)}.${ways}${here}`;
}

export function knownLand(world: World, position: Position, rules: MapReading): KnownLand {
  const known = [...rules.sight].map(([index, sight]) => ({
    index,
    sight,
    room: roomAt(world, index),
  }));
  const top = Math.min(...known.map(({ room }) => room.row));
  const left = Math.min(...known.map(({ room }) => room.column));
  const routes = knownRoutes(world, position);
  const { chart, isAfoot } = rules;
  const isCharted = chart !== undefined;
  const landmarks = known
    .map(({ index, sight, room }) => {
      const isDone = position.done.includes(index);
      const isSeen = isCharted ? sight !== 'glimpsed' : sight === 'visited';
      const threatens = isSeen && !isDone && isChallenge(room);
      const isShut = isLocked(world, index, position.done);
      const lock = isShut ? ` Locked: needs ${plain(rules.keyTo(index))}.` : '';
      const colour = chart?.colourOf(index);
      const reading =
        sight === 'visited' ? readVisited(world, position, index) : rules.readAhead(index, sight);
      return {
        index,
        sight,
        room,
        isDone,
        x: room.column - left,
        y: room.row - top,
        isDeadly: threatens && prizeAtStake(room, position.carried) === undefined,
        isCharted,
        isLocked: isShut,
        isWanted: chart?.wanted.includes(index) ?? false,
        note: isChallenge(room) ? chart?.noteOn(room.creature) : undefined,
        tint: colour && REGION_HUES[colour],
        canWalkTo: isAfoot && Boolean(routes.get(index)?.length),
        reading: reading + lock,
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
