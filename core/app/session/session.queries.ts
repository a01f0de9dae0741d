// What can be read off a session's context. Its guards and the screens ask the same questions.
import type { Effort } from '../../study/coach';
import { outcomeOf } from '../../game/situation';
import type { Answer, SessionContext, SessionEvent } from './session.types';

/** Infinity where no clock runs. */
export function timeLimitMs({ game, conditions, recording }: SessionContext): number {
  const countdown = recording ? undefined : game.rules.countdown?.(game.position, game.setup);
  return countdown ? 1000 * countdown.seconds * conditions.timeFactor : Infinity;
}

export function effortOf({ driver }: SessionContext): Effort {
  return driver?.kind === 'coach' ? 'autoplay' : 'hint';
}

/** The coach's answer for exactly this position, and nothing while it is still thinking. */
export function currentAnswer(context: SessionContext): Answer | undefined {
  const { answer, game } = context;
  const isCurrent = answer?.position === game.position && answer.effort === effortOf(context);
  return isCurrent ? answer : undefined;
}

/** What the driver would do now, if it knows yet. */
export function drivenEvent(context: SessionContext): SessionEvent | undefined {
  const { driver, game } = context;
  if (driver?.kind === 'replay') return { type: 'seek', cursor: game.cursor + 1 };
  const isCoach = driver?.kind === 'coach';
  const move = isCoach
    ? currentAnswer(context)?.advice?.choices[0]?.move
    : game.rules.scriptedMove?.(game.position, game.setup);
  // The player wrote the script, so its moves score as their own.
  return move === undefined ? undefined : { type: isCoach ? 'autoplay' : 'move', move };
}

export function isDriverDone(context: SessionContext): boolean {
  const { driver, game, recording, conditions } = context;
  if (driver?.kind === 'replay') return !recording || game.cursor >= recording.game.cursor;
  if (recording) return true;
  // A win waits for the player, even where the game could go on.
  if (driver?.kind === 'coach') return !conditions.isCoached || outcomeOf(game) !== undefined;
  return drivenEvent(context) === undefined;
}
