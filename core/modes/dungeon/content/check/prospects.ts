import { itemOf, monsterIn, poolOf } from '../atlas';
import { canBeHurt } from '../../classic/battle/blows';
import type { Campaign, Clause, Effect, Room } from '../campaign';
import { levelOf } from '../../classic/hero';
import { hasTeeth } from '../../classic/kit';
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

/** The items that an effect can bring from its pools. */
export function drawnBy({ pick, find }: Effect, campaign: Campaign): string[] {
  return [pick, find].flatMap((pool) => (pool === undefined ? [] : poolOf(campaign, pool).items));
}

export function prospectsOf(campaign: Campaign, survey: readonly RoomSites[]): Prospects {
  const sitesByRoom = new Map(survey.map((each) => [each.room.id, liveSites(each)]));
  const rooms = new Set<string>();
  const items = new Set<string>();
  const marks = new Set<string>();
  const sites = new Set<Site>();
  const waiting = new Set<Site>();
  const best = { gp: campaign.hero.gp, xp: 0, raisedAp: 0, weaponAp: 0, hasTeeth: false };
  const counters = new Map<string, number>();
  let levelsGained = 0;

  function canWinIn(room: Room): boolean {
    if (!room.fight || best.hasTeeth) return true;
    const levels = campaign.levels.slice(0, levelOf(best.xp, campaign) - 1);
    const ap = levels.reduce((sum, level) => sum + (level.ap ?? 0), campaign.hero.ap);
    return canBeHurt(monsterIn(campaign, room.id), ap + best.raisedAp + best.weaponAp);
  }

  function most(figure: string): number {
    if (figure === 'gp' || figure === 'xp') return best[figure];
    if (figure === 'level') return levelOf(best.xp, campaign);
    return figure === 'hp' ? Infinity : (counters.get(figure) ?? 0);
  }

  function canMeet({ has = [], marked = [], gp = 0, level = 1, atLeast = {} }: Clause): boolean {
    const needs = [...Object.entries(atLeast), ...Object.entries({ gp, level })];
    return (
      has.every((id) => items.has(id)) &&
      marked.every((mark) => marks.has(mark)) &&
      needs.every(([figure, least]) => most(figure) >= least)
    );
  }

  function comesAbout({ cause, room }: Site): boolean {
    if (cause === 'arrival' || cause === 'flight' || cause === 'defeat') return true;
    const slipsPast = [room.fight?.flee, room.fight?.lose].some(
      (way) => way && !(way.goto ?? way.end),
    );
    return canWinIn(room) || (cause !== 'victory' && slipsPast);
  }

  function isOpen(site: Site): boolean {
    const condition = site.gate?.condition ?? {};
    const isMet = canMeet(condition) && (condition.any?.some(canMeet) ?? true);
    return isMet && best.gp >= site.cost && comesAbout(site);
  }

  function take(id: string, isOnce: boolean): void {
    const item = itemOf(campaign, id);
    items.add(id);
    best.hasTeeth ||= hasTeeth(item);
    if (item.kind === 'weapon') best.weaponAp = Math.max(best.weaponAp, item.ap);
    if (item.kind === 'training' && item.ap) best.raisedAp += isOnce ? item.ap : Infinity;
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
    for (const [name, amount] of Object.entries(effect.add ?? {})) {
      counters.set(name, most(name) + inAll(Math.max(0, amount)));
    }
    const levels = campaign.levels.slice(0, levelOf(best.xp, campaign) - 1);
    for (const level of levels.slice(levelsGained)) {
      for (const id of drawnBy({ pick: level.pick }, campaign)) take(id, true);
    }
    levelsGained = levels.length;
    for (const id of [...(effect.give ?? []), ...drawnBy(effect, campaign)]) take(id, isOnce);
    enter(effect.goto);
  }

  for (const id of campaign.hero.pack ?? []) take(id, true);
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
