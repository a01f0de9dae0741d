import type { Path } from '../../../../content/source';
import { placesOf } from '../atlas';
import type { Campaign, Clause, Condition, Effect, Event, Room } from '../campaign';

/** An effect, with where it is written and what sets it off. */
export interface Site {
  readonly room: Room;
  readonly path: Path;
  readonly effect: Effect;
  readonly cause: 'arrival' | 'victory' | 'flight' | 'defeat' | 'choice' | 'lateness';
  /** The condition that it waits on, with the place of that. */
  readonly gate?: { readonly condition: Condition; readonly path: Path };
  /** The gold that its choice asks for. */
  readonly cost: number;
  readonly isOnce: boolean;
}

export interface RoomSites {
  readonly room: Room;
  readonly path: Path;
  readonly sites: readonly Site[];
}

function sitesIn(room: Room, roomPath: Path): Site[] {
  const spread = (
    event: Event & { if?: Condition; once?: boolean; cost?: number },
    cause: Site['cause'],
    ...steps: Path
  ): Site[] => {
    const path = [...roomPath, ...steps];
    const gate = event.if && { condition: event.if, path: [...path, 'if'] };
    const site = {
      room,
      path,
      effect: event,
      cause,
      gate,
      cost: event.cost ?? 0,
      isOnce: event.once ?? cause === 'victory',
    };
    const { roll } = event;
    if (!roll) return [site];
    const sides = ['pass', 'fail'] as const;
    return [
      site,
      ...sides.map((side) => ({ ...site, path: [...path, 'roll', side], effect: roll[side] })),
    ];
  };
  return [
    ...room.events.flatMap((event, index) => spread(event, 'arrival', 'events', index)),
    ...(room.fight ? spread(room.fight.win, 'victory', 'fight', 'win') : []),
    ...(room.fight?.flee ? spread(room.fight.flee, 'flight', 'fight', 'flee') : []),
    ...(room.fight?.lose ? spread(room.fight.lose, 'defeat', 'fight', 'lose') : []),
    ...room.choices.flatMap((choice, index) => spread(choice, 'choice', 'choices', index)),
    ...(room.timer ? spread(room.timer.late, 'lateness', 'timer', 'late') : []),
  ];
}

/** A condition's own clause, and each of its alternatives. */
export function clausesOf(gate: Site['gate']): { clause: Clause; path: Path }[] {
  if (!gate) return [];
  const { condition, path } = gate;
  const others = (condition.any ?? []).map((clause, at) => ({
    clause,
    path: [...path, 'any', at],
  }));
  return [{ clause: condition, path }, ...others];
}

/** Every effect in a campaign, room by room. */
export function survey(campaign: Campaign): RoomSites[] {
  return placesOf(campaign).map(({ room, depth, number }) => {
    const path = ['dungeons', depth - 1, 'rooms', number - 1];
    return { room, path, sites: sitesIn(room, path) };
  });
}
