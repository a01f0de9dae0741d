import { monsterIn } from '../content/atlas';
import type { Campaign } from '../content/campaign';
import type { Position } from '../classic/position';
import { FLOORS } from './content/floors';
import { FOUND_RELICS } from './content/relics';

type Kind = 'monsters' | 'events' | 'relics';

const EVENT_MARK = 'event ';

/** Every monster of the Descent. Their ids never change. */
export const DENIZENS = FLOORS.flatMap(({ monsters, elites, bosses, tales }) => [
  ...monsters,
  ...elites,
  ...bosses,
  ...tales.flatMap(({ choices }) => choices.flatMap(({ brawl }) => brawl?.foe ?? [])),
]);

/** Set on entering an event, so that a position tells which were seen. */
export function markOfEvent(id: string): string {
  return EVENT_MARK + id;
}

/** The ids of the monsters beaten, the events seen and the relics held, in a Descent or a stretch of one. */
export function discoveries(
  { seen, spent, marks, hero }: Position,
  campaign: Campaign,
): Record<Kind, string[]> {
  const beaten = seen.filter((room) => spent.includes(`fight:${room}`));
  return {
    monsters: [...new Set(beaten.map((room) => monsterIn(campaign, room).id))],
    events: marks
      .filter((mark) => mark.startsWith(EVENT_MARK))
      .map((mark) => mark.slice(EVENT_MARK.length)),
    relics: hero.pack
      .map(({ id }) => id)
      .filter((id) => FOUND_RELICS.some((relic) => relic.id === id)),
  };
}
