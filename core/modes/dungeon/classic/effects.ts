import type { Effect, Event, Room } from '../content/campaign';

function withSides(event: Event): Effect[] {
  return event.roll ? [event, event.roll.pass, event.roll.fail] : [event];
}

/** All that can happen in a room, whatever its conditions. */
export function effectsIn({ events, fight, choices, timer }: Room): Effect[] {
  const ends = [fight?.win, fight?.flee, fight?.lose].flatMap((effect) => effect ?? []);
  return [...events, ...ends, ...choices, ...(timer ? [timer.late] : [])].flatMap(withSides);
}
