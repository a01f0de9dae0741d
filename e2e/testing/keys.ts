import { offersOf } from '../../core/game/situation';
import { innerGame } from '../../core/quest/stops/visit';
import { aimKeysFor } from './raid';

/** The keys that make a move, or nothing for one that has none. */
export function keysFor(game, move) {
  const { phase, visit } = game.position;
  if (phase === 'stop') return keysFor(innerGame(game, visit), move);
  if (game.mode.id === 'raid' && phase === 'choosing') return aimKeysFor(game, move);
  return offersOf(game)
    .find((offer) => offer.move === move)
    ?.keys?.slice(0, 1);
}
