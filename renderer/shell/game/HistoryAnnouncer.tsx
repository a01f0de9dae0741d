import { useState, type ReactNode } from 'react';
import type { Game } from '../../../core/game/game';

/** An undo adds nothing to the story, so a screen reader hears of it here. */
export function HistoryAnnouncer({ game }: { readonly game: Game }): ReactNode {
  const [seen, setSeen] = useState({ cursor: game.cursor, wentBack: false });
  if (seen.cursor !== game.cursor) {
    setSeen({ cursor: game.cursor, wentBack: game.cursor < seen.cursor });
  }
  return (
    <p role="status" className="visually-hidden">
      {seen.wentBack &&
        `Move ${game.cursor + 1} undone. ${game.mode.describe(game.position, game.setup)}.`}
    </p>
  );
}
