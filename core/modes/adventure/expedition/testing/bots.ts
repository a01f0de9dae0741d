import { openChart, stepChart } from '../../../../game/chart';
import type { Choice } from '../../../../game/coach';
import type { Move } from '../../../../game/mode';
import { adventure } from '../../mode';
import { isOver, type AdventureSetup, type Position } from '../../position';
import { adviseExpedition } from '../coach/advice';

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

/** Plays a whole expedition through the chart. Daylight sees to it that it ends. */
export function playOut(bot: Bot, setup: AdventureSetup): { turns: Turn[]; position: Position } {
  const turns: Turn[] = [];
  let { position } = openChart(adventure, setup);
  while (!isOver(position)) {
    const now = position;
    let choices: readonly Choice[] = [];
    const move = bot(now, () => (choices = adviseExpedition(setup.content, now).choices));
    const step = stepChart(adventure, setup, now, move);
    if (!step)
      throw new Error(`Seed ${setup.seed} is stuck on "${move}" after ${turns.length} moves.`);
    turns.push({ position: now, move, choices });
    position = step.position;
  }
  return { turns, position };
}
