import { gameInPlay } from '../actor';
import { createSignal } from '../signal';

/** The coach is asked for game by game: it never follows the player into another. */
export const coachedGameId = createSignal<string | undefined>(undefined);

export function toggleCoach(): void {
  const id = gameInPlay()?.id;
  coachedGameId.set(coachedGameId.get() === id ? undefined : id);
}
