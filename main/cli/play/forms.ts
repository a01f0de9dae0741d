// A game in its ruleset's fixed forms, which scripts rely on, and not as the window tells it.
import type { Game } from '../../../core/game/game';
import { replay } from '../../../core/game/history';
import { wordedLines } from '../../../core/game/situation';
import type { Line } from '../../../core/game/story';
import { worded } from '../../../core/messages/wording';

/** A game that has just been resumed or undone plays its last move again to find out. */
function lastHappened(game: Game): readonly unknown[] {
  const [point] = game.happened.length > 0 ? [game] : replay(game, game.cursor);
  return point?.happened ?? [];
}

export function toldLines(game: Game): Line[] {
  const { rules, setup } = game;
  return wordedLines(
    lastHappened(game).flatMap((each) => rules.narrate(each, setup)),
    setup,
  );
}

export function printedLines(game: Game): Line[] {
  const { rules, setup } = game;
  const lines = lastHappened(game).flatMap(
    (each) => rules.terminal.narrate?.(each, setup) ?? rules.narrate(each, setup),
  );
  return wordedLines(lines, setup);
}

export function statusOf({ rules, position, setup }: Game): string[] {
  return rules.terminal.status(position, setup).map((line) => worded(line, setup));
}

export function questionOf({ rules, position, setup }: Game): string {
  return worded(rules.terminal.question(position, setup), setup);
}
