import { menuOf, usedInFight } from '../../core/modes/dungeon/classic/commands';

import { offersOf } from '../../core/game/situation';
import { innerGame } from '../../core/quest/stops/visit';
import { aimKeysFor } from './raid';

/** The keys that make a move, or nothing for one that has none. */
export function keysFor(game, move) {
  const { phase, visit } = game.position;
  if (phase === 'stop') return keysFor(innerGame(game, visit), move);
  if (game.mode.id === 'raid' && phase === 'choosing') return aimKeysFor(game, move);
  const offers =
    game.mode.id === 'dungeon' && phase === 'fighting'
      ? menuOf(game.position, game.setup, usedInFight(game)).map(({ offer }) => offer)
      : offersOf(game);
  return offers.find((offer) => offer.move === move)?.keys?.slice(0, 1);
}
