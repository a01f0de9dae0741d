import { seedRandom } from '../../../game/random';
import { placeOf, type PlacedRoom } from '../content/atlas';
import type { Campaign, Choice, GatedEvent, Room } from '../content/campaign';
import { holds } from './conditions';
import { applyEvent, isLeaving, leave } from './events';
import { changeGold, receive } from './hero';
import { asItStands, spoken } from '../content/placeholders';
import { inSequence, result, type DungeonSetup, type Position, type Result } from './position';

type Once = 'fight' | 'escape' | `choice ${number}` | `event ${number}`;

/** A choice whose condition holds. `index` is its place in the file, which a move records. */
export interface OpenChoice {
  readonly choice: Choice;
  readonly index: number;
  /** It happens once and has; all that is left is its `again`. */
  readonly isSpent: boolean;
  readonly isAffordable: boolean;
}

export function begin({ seed, content }: DungeonSetup): Position {
  const { hp, ap, dp, gp, wounds = 0, pack = [] } = content.hero;
  const room = content.dungeons[0]?.rooms[0]?.id ?? '';
  const start: Position = {
    phase: 'exploring',
    room,
    hero: { hp: Math.max(1, hp - wounds), maxHp: hp, ap, dp, gp, xp: 0, goldFound: 0, pack: [] },
    marks: [],
    spent: [],
    seen: [],
    trail: [],
    random: seedRandom(seed),
  };
  return pack.reduce((now, id) => receive(now, id, content).position, start);
}

export function roomAt(position: Position, campaign: Campaign): Room {
  return placeOf(campaign, position.room).room;
}

export function isDone({ spent, room }: Position, deed: Once): boolean {
  return spent.includes(`${deed}:${room}`);
}

export function withDone(position: Position, deed: Once): Position {
  return { ...position, spent: [...position.spent, `${deed}:${position.room}`] };
}

export function monsterWaits(position: Position, campaign: Campaign): boolean {
  const isPast = isDone(position, 'fight') || isDone(position, 'escape');
  return roomAt(position, campaign).fight !== undefined && !isPast;
}

/** Where the hero stands, which a conversation does not change. */
export function whereabouts({ room, host }: Position, campaign: Campaign): PlacedRoom {
  return placeOf(campaign, host ?? room);
}

function walkIn({ bound, host, ...before }: Position, campaign: Campaign): Result {
  const { seen, trail } = before;
  const from = host ?? before.room;
  const room = bound ?? before.room;
  const left = placeOf(campaign, from);
  const entered = placeOf(campaign, room);
  const { conversation, text, again: later = text } = entered.room;
  const again = seen.includes(room);
  // A game that opens on a conversation has been nowhere yet.
  const walks = !conversation && !left.room.conversation && from !== room;
  const isTrodden = !walks || trail.some((way) => way.includes(from) && way.includes(room));
  const isNewDungeon = seen.length === 0 || (!conversation && left.depth !== entered.depth);
  return result(
    {
      ...before,
      room,
      ...(conversation && !left.room.conversation && { host: from }),
      seen: again ? seen : [...seen, room],
      trail: isTrodden ? trail : [...trail, [from, room]],
    },
    ...(isNewDungeon ? [{ type: 'descended', room } as const] : []),
    { type: 'entered', room, again, ...spoken(again ? later : text, before, campaign) },
  );
}

/** Walks into the room that the hero is bound for, and lets its events happen. */
export function arrive(before: Position, setup: DungeonSetup): Result {
  const campaign = setup.content;
  const entered = walkIn(before, campaign);
  const { events, fight, choices } = roomAt(entered.position, campaign);
  const befall = (event: GatedEvent, index: number) => (now: Position) => {
    const deed = `event ${index}` as const;
    if (isLeaving(now) || isDone(now, deed) || !holds(event.if, now, setup)) return result(now);
    return applyEvent(event.once ? withDone(now, deed) : now, event, campaign);
  };
  // A room that held only a fight is afterwards just a way through.
  const passThrough = (now: Position): Result =>
    fight && choices.length === 0 && isDone(now, 'fight') && !isLeaving(now)
      ? leave(now, fight.win)
      : result(now);
  return inSequence(entered, ...events.map(befall), passThrough);
}

export function openChoices(position: Position, setup: DungeonSetup): OpenChoice[] {
  return roomAt(position, setup.content).choices.flatMap((choice, index) => {
    const isSpent = isDone(position, `choice ${index}`);
    if ((isSpent && !choice.again) || !holds(choice.if, position, setup)) return [];
    const isAffordable = isSpent || position.hero.gp >= (choice.cost ?? 0);
    return [{ choice, index, isSpent, isAffordable }];
  });
}

export function possibleChoices(position: Position, setup: DungeonSetup): OpenChoice[] {
  return openChoices(position, setup).filter(({ isAffordable }) => isAffordable);
}

export function choose(position: Position, index: number, setup: DungeonSetup): Result {
  const campaign = setup.content;
  const open = possibleChoices(position, setup).find((each) => each.index === index);
  if (!open) return result(position);
  const { choice, isSpent } = open;
  const chosen = result(position, {
    type: 'chose',
    text: asItStands(choice.label, position, campaign),
  });
  if (isSpent) return inSequence(chosen, (now) => applyEvent(now, { say: choice.again }, campaign));
  return inSequence(
    chosen,
    (now) => changeGold(choice.once ? withDone(now, `choice ${index}`) : now, -(choice.cost ?? 0)),
    (now) => applyEvent(now, choice, campaign),
  );
}

export function hesitate(position: Position, campaign: Campaign): Result {
  const late = roomAt(position, campaign).timer?.late ?? {};
  return inSequence(result(position, { type: 'late' }), (now) => applyEvent(now, late, campaign));
}
