// The first release's saves note neither finds nor assisted wins, so those are worked out once.
import type { Game } from '../game/game';
import type { Mode } from '../game/mode';
import { openSave, toSummary } from '../game/saves/restore';
import type { Summary } from '../game/saves/save';
import { isRefusal } from '../game/saves/stored';
import type { Result } from '../game/scoring';
import { outcomeOf } from '../game/situation';
import { foldScores } from '../records/fold';
import { NO_SCORES, type Scoreboard } from '../records/scores';

/** A game that rests at a win still shows it. */
function assistedWinIn(game: Game): Result['assistedWin'] {
  const { firstEnding, assisted } = game.result;
  const isUncounted = outcomeOf(game)?.kind === 'won' && firstEnding?.kind !== 'won';
  return isUncounted && assisted ? { kind: 'won', at: assisted.at } : undefined;
}

/** An import has earned nothing, and autoplay finds nothing. */
async function withFinds(text: string, modes: readonly Mode[]): Promise<Summary[]> {
  try {
    const game = await openSave(text, modes);
    if (game.autoplayed || Object.keys(game.result).length === 0) return [];
    const finds = game.rules.finds?.(game.position, game.setup);
    return [
      toSummary({ ...game, result: { assistedWin: assistedWinIn(game), ...game.result, finds } }),
    ];
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

export async function scoresIn(
  saves: readonly string[],
  modes: readonly Mode[],
): Promise<Scoreboard> {
  const summaries = await Promise.all(saves.map((text) => withFinds(text, modes)));
  const { discoveries, assistedWins } = foldScores(NO_SCORES, summaries.flat());
  return { ...NO_SCORES, discoveries, assistedWins };
}
