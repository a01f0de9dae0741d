import { itemOf, monsterIn } from '../atlas';
import { canBeHurt } from '../blows';
import type { Campaign, Room } from '../campaign';
import { levelOf } from '../hero';
import type { RoomSites, Site } from './sites';

/** The most that any hero could come by, as if nothing were ever lost and no branch shut another. */
export interface Prospects {
  readonly rooms: ReadonlySet<string>;
  readonly sites: ReadonlySet<Site>;
  readonly items: ReadonlySet<string>;
  readonly marks: ReadonlySet<string>;
  readonly canWinIn: (room: Room) => boolean;
}

/** An event that always happens and always leads away hides all that comes after it in its room. */
export function liveSites({ room, sites }: RoomSites): Site[] {
  const last = room.events.findIndex(
    (event) => !event.if && !event.once && (event.goto ?? event.end) !== undefined,
  );
  if (last < 0) return [...sites];
  const hidden = sites.findIndex(
    ({ cause, effect }) => cause !== 'arrival' || effect === room.events[last + 1],
  );
  return sites.slice(0, hidden < 0 ? undefined : hidden);
}

export function prospectsOf(campaign: Campaign, survey: readonly RoomSites[]): Prospects {
  const sitesByRoom = new Map(survey.map((each) => [each.room.id, liveSites(each)]));
  const [rooms, items, marks] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const sites = new Set<Site>();
  const waiting = new Set<Site>();
  const best = { gp: campaign.hero.gp, xp: 0, raisedAp: 0, weaponAp: 0, hasBomb: false };

  function canWinIn(room: Room): boolean {
    if (!room.fight || best.hasBomb) return true;
    const levels = campaign.levels.slice(0, levelOf(best.xp, campaign) - 1);
    const ap = levels.reduce((sum, level) => sum + (level.ap ?? 0), campaign.hero.ap);
    return canBeHurt(monsterIn(campaign, room.id), ap + best.raisedAp + best.weaponAp);
  }

  function isOpen({ gate, cost, cause, room }: Site): boolean {
    const { has = [], marked = [], gp = 0, level = 1 } = gate?.condition ?? {};
    return (
      has.every((id) => items.has(id)) &&
      marked.every((mark) => marks.has(mark)) &&
      best.gp >= Math.max(gp, cost) &&
      levelOf(best.xp, campaign) >= level &&
      (cause === 'arrival' || canWinIn(room))
    );
  }

  function enter(id: string | undefined): void {
    if (id === undefined || rooms.has(id)) return;
    rooms.add(id);
    for (const site of sitesByRoom.get(id) ?? []) waiting.add(site);
  }

  function gather({ effect, isOnce, cause, room }: Site): void {
    const inAll = (amount = 0): number => (isOnce || amount === 0 ? amount : Infinity);
    const spoils = cause === 'victory' ? monsterIn(campaign, room.id) : { gp: 0, xp: 0 };
    best.gp += inAll(Math.max(0, effect.gp ?? 0)) + spoils.gp;
    best.xp += inAll(effect.xp) + spoils.xp;
    best.raisedAp += inAll(effect.raise?.ap);
    for (const mark of effect.mark ?? []) marks.add(mark);
    for (const id of effect.give ?? []) {
      const item = itemOf(campaign, id);
      items.add(id);
      best.hasBomb ||= item.kind === 'bomb';
      if (item.kind === 'weapon') best.weaponAp = Math.max(best.weaponAp, item.ap);
    }
    enter(effect.goto);
  }

  enter(survey[0]?.room.id);
  for (let before = -1; sites.size > before;) {
    before = sites.size;
    for (const site of waiting) {
      if (!isOpen(site)) continue;
      waiting.delete(site);
      sites.add(site);
      gather(site);
    }
  }
  return { rooms, sites, items, marks, canWinIn };
}
