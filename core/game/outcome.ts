import type { Mode, Phased, Setup } from './mode';
import { OUTCOME_KINDS, type Outcome } from './scoring';

/** One moment of a game, without its history. */
export interface Situation {
  readonly mode: Mode;
  readonly setup: Setup;
  readonly position: Phased;
}

/** The chart decides: its resting state is tagged `won`, `lost` or `drawn`. The mode only words it. */
export function outcomeOf({ mode, setup, position }: Situation): Outcome | undefined {
  const { tags } = mode.chart.getStateNodeById(position.phase);
  const kind = OUTCOME_KINDS.find((candidate) => tags.includes(candidate));
  return kind && { kind, title: mode.endingTitle(position, setup) ?? 'Game over' };
}

/** A game can have an outcome and still go on, as 2048 does after a win. */
export function isFinished({ mode, setup, position }: Situation): boolean {
  return mode.offers(position, setup).length === 0;
}
