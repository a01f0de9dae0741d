import type { Game } from '../../../core/game/game';
import { isFinished } from '../../../core/game/outcome';
import { app, gameInPlay } from '../actor';
import { openDialog } from '../dialogs/open-dialog';
import { createSignal } from '../signal';

/** The coach is asked for game by game: it never follows the player into another. */
export const coachedGameId = createSignal<string | undefined>(undefined);

export function reviewGame(game: Game): void {
  openDialog.set({ kind: 'review', game });
}

/** Shows or hides the hints during play; after a game, or in a replay, opens the review. */
export function askCoach(): void {
  const { game } = app.getSnapshot().context;
  if (!game) return;
  if (!gameInPlay() || isFinished(game)) reviewGame(game);
  else coachedGameId.set(coachedGameId.get() === game.id ? undefined : game.id);
}
