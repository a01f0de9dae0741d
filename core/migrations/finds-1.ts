// The first release's saves do not say what was found in them, so it is worked out once.
import type { Mode } from '../game/mode';
import { openSave, toSummary } from '../game/restore';
import type { Summary } from '../game/save';
import { isRefusal } from '../game/stored';
import { foldScores } from '../records/fold';
import { NO_SCORES, type Scoreboard } from '../records/scores';

/** An import has earned nothing, and autoplay finds nothing. */
async function withFinds(text: string, modes: readonly Mode[]): Promise<Summary[]> {
  try {
    const game = await openSave(text, modes);
    if (game.autoplayed || Object.keys(game.merit).length === 0) return [];
    const finds = game.rules.finds?.(game.position, game.setup);
    return [toSummary({ ...game, merit: { ...game.merit, finds } })];
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

export async function discoveriesIn(
  saves: readonly string[],
  modes: readonly Mode[],
): Promise<Scoreboard> {
  const summaries = await Promise.all(saves.map((text) => withFinds(text, modes)));
  return { ...NO_SCORES, discoveries: foldScores(NO_SCORES, summaries.flat()).discoveries };
}
