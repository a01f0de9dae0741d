import type { Path } from '../../../content/source';
import { placesOf } from '../atlas';
import type { Campaign, Condition, Effect, Event, Room } from '../campaign';

/** An effect, with where it is written and what sets it off. */
export interface Site {
  readonly room: Room;
  readonly path: Path;
  readonly effect: Effect;
  readonly cause: 'arrival' | 'victory' | 'choice' | 'lateness';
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
    ...room.choices.flatMap((choice, index) => spread(choice, 'choice', 'choices', index)),
    ...(room.timer ? spread(room.timer.late, 'lateness', 'timer', 'late') : []),
  ];
}

/** Every effect in a campaign, room by room. */
export function survey(campaign: Campaign): RoomSites[] {
  return placesOf(campaign).map(({ room, depth, number }) => {
    const path = ['dungeons', depth - 1, 'rooms', number - 1];
    return { room, path, sites: sitesIn(room, path) };
  });
}
