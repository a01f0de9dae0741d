// A quest of rules version 1 did not store its stops, and made them again from the seed.
// Today's generators still make the same ones, which the released quests' tests hold them to.
import { beginHistory, playMove } from '../game/history';
import type { Mode } from '../game/mode';
import { checkedPosition, checkedSetup, type StoredGame } from '../game/saves/stored-setup';

/** Plays the quest again, undone moves included, and keeps each stop as it is entered. */
export function withStops(game: StoredGame, mode: Mode): StoredGame {
  const { rules, setup } = checkedSetup(mode, { ...game, rulesVersion: mode.rulesVersion });
  if (!game.moves) {
    const position = checkedPosition(rules, setup, game.position, 'position');
    return { ...game, parts: rules.withParts?.(position, setup).parts };
  }
  let point = beginHistory(mode, setup);
  for (const move of game.moves) {
    const next = playMove(point, move);
    // A damaged save keeps the stops before its fault, and is mended as any other is.
    if (!next) break;
    point = next;
  }
  return { ...game, parts: point.setup.parts };
}
