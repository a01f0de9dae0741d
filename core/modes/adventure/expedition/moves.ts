import type { Move } from '../../../game/setup';
import { toJourneyEvent, type JourneyEvent } from '../moves';
import { offer } from '../words/menu';
import type { Tactic } from './terms';
import { CHOICES } from './words/messages';

const DEEDS = { c: 'charge', p: 'parry', h: 'throw', b: 'bash', r: 'rest' } as const;

export type ExpeditionEvent =
  JourneyEvent | { type: (typeof DEEDS)[keyof typeof DEEDS] } | { type: 'pick'; place: number };

export function toEvent(move: Move): ExpeditionEvent | undefined {
  if (/^[1-9]$/.test(move)) return { type: 'pick', place: Number(move) - 1 };
  return Object.hasOwn(DEEDS, move)
    ? { type: DEEDS[move as keyof typeof DEEDS] }
    : toJourneyEvent(move);
}

export function moveOf(tactic: Tactic): Move {
  return offer(CHOICES.tactics[tactic]).move;
}
