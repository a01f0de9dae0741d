import type { Choice } from '../../../../study/coach';
import { playOut } from '../../../../game/play-out';
import type { Move } from '../../../../game/setup';
import { adventure } from '../../mode';
import { adviseExpedition } from '../coach/advice';
import type { ExpeditionSetup, Position } from '../position';

/** `advice` is the coach's choices, best first. It is worked out only for a bot that asks. */
export type Bot = (position: Position, advice: () => readonly Choice[]) => Move;

export const coachBot: Bot = (_position, advice) => advice()[0]?.move ?? '';

/** Always fights, takes the first word and eats the oldest. Between those, it does as the coach says. */
export const plainBot: Bot = (position, advice) => {
  if (position.phase === 'fighting') return 'f';
  return position.phase === 'choosing' || position.phase === 'crowded'
    ? '1'
    : coachBot(position, advice);
};

export interface Turn {
  readonly position: Position;
  readonly move: Move;
  /** Empty where the bot did not ask. */
  readonly choices: readonly Choice[];
}

/** Also keeps what the coach said at each turn. */
export function runExpedition(bot: Bot, setup: ExpeditionSetup) {
  const turns: Turn[] = [];
  const played = playOut<Position>(adventure, setup, (position) => {
    let choices: readonly Choice[] = [];
    const move = bot(position, () => (choices = adviseExpedition(setup.content, position).choices));
    turns.push({ position, move, choices });
    return move;
  });
  return { ...played, turns };
}
