import { memoize } from 'es-toolkit';
import type { Term } from '../../core/messages/glossary';
import type { ModeDoor } from './mode-screens';

/** The terms that mean the same in every game. */
export const COMMON_TERMS: readonly Term[] = [
  {
    name: 'assisted',
    meaning:
      'played with a hint or, where there is luck, with an undo or a typed seed. It still scores and wins, but is kept apart from your own best.',
  },
  {
    name: 'seed',
    meaning:
      'a few letters that decide every roll and every map. The same seed gives the same game.',
  },
  {
    name: 'tier',
    meaning:
      'a step of difficulty. Each adds one hardship to the last, and winning it opens the next.',
  },
  {
    name: 'coach',
    meaning: 'the program that gives hints, and goes over a game with you in the study.',
  },
  {
    name: 'accuracy',
    meaning: 'how near your moves came to the coach’s, in a game that you have studied.',
  },
];

export const glossaryOf = memoize((door: ModeDoor): Term[] => [
  ...COMMON_TERMS,
  ...door.help.glossary,
]);
