import { memoize } from '../../../memoize';
import { monsterIn, placeOf } from '../content/atlas';
import type { Campaign, Choice, Monster, Room, Sign } from '../content/campaign';
import { effectsIn } from './effects';
import type { DungeonSetup, Position } from './position';
import { possibleChoices, type OpenChoice } from './rules';
import { openTerms } from './terms';

/** A room as the map of a charted dungeon shows it from the start. Nothing more of it is known. */
export interface Stop {
  readonly id: string;
  readonly sign: Sign;
  readonly column: number;
  readonly row: number;
  readonly monster: Monster | undefined;
  /** The stops of this dungeon that it leads to, by way of any rooms that are not on the map. */
  readonly next: readonly string[];
}

export const SIGN_NAMES: Record<Sign, string> = {
  stairs: 'Stairs',
  fight: 'Fight',
  elite: 'Hard fight',
  event: 'Event',
  shop: 'Merchant',
  rest: 'Rest',
  boss: 'Boss',
};

export function isCharted({ room }: Pick<Position, 'room'>, campaign: Campaign): boolean {
  return placeOf(campaign, room).dungeon.charted === true;
}

/** The rooms with a sign that come next after this one, in its own dungeon. */
export function stopsAfter(id: string, campaign: Campaign): string[] {
  const { dungeon } = placeOf(campaign, id);
  const found = new Set<string>();
  // The loop also visits the rooms that it adds.
  const passed = new Set([id]);
  for (const each of passed) {
    for (const { goto } of effectsIn(placeOf(campaign, each).room)) {
      const place = goto === undefined ? undefined : placeOf(campaign, goto);
      if (place?.dungeon === dungeon) (place.room.sign ? found : passed).add(place.room.id);
    }
  }
  return [...found].filter((other) => other !== id);
}

function stopAt({ id, sign, map = [0, 0], fight }: Room, campaign: Campaign): Stop[] {
  if (!sign) return [];
  const monster = fight && monsterIn(campaign, id);
  return [{ id, sign, column: map[0], row: map[1], monster, next: stopsAfter(id, campaign) }];
}

const mapsOf = memoize((campaign: Campaign) =>
  campaign.dungeons.map(({ rooms, charted }) => {
    const stops = charted ? rooms.flatMap((room) => stopAt(room, campaign)) : [];
    return new Map(stops.map((stop) => [stop.id, stop]));
  }),
);

/** The map of the dungeon that the hero is in, by id. Empty unless it is charted. */
export function stopsAround(
  { room }: Pick<Position, 'room'>,
  campaign: Campaign,
): ReadonlyMap<string, Stop> {
  return mapsOf(campaign)[placeOf(campaign, room).depth - 1] ?? new Map<string, Stop>();
}

/** The stops of this dungeon that the hero has been to, in order. */
export function stopsPassed(position: Position, campaign: Campaign): Stop[] {
  const stops = stopsAround(position, campaign);
  return position.seen.flatMap((id) => stops.get(id) ?? []);
}

/** The stop that the hero is at, or has just left. */
export function stopHere(position: Position, campaign: Campaign): Stop | undefined {
  return (
    stopsAround(position, campaign).get(position.room) ?? stopsPassed(position, campaign).at(-1)
  );
}

/** The stop that a choice leads straight to. */
export function stopBehind(
  { goto }: Choice,
  position: Position,
  campaign: Campaign,
): Stop | undefined {
  return goto === undefined ? undefined : stopsAround(position, campaign).get(goto);
}

/** Whether all that there is to choose is the next stop. */
export function isAtFork(position: Position, setup: DungeonSetup): boolean {
  const campaign = setup.content;
  const onlyLeadsOn = ({ choice }: OpenChoice): boolean =>
    stopBehind(choice, position, campaign) !== undefined &&
    openTerms({ ...choice, goto: undefined }, campaign).length === 0;
  return position.phase === 'exploring' && possibleChoices(position, setup).every(onlyLeadsOn);
}

export function nameOfStop({ sign, monster }: Stop): string {
  return monster ? `${SIGN_NAMES[sign]}: ${monster.name}` : SIGN_NAMES[sign];
}
