import type { ReactNode } from 'react';
import type { Move } from '../../../core/game/setup';
import { useMarks } from '../../game/game-context';
import styles from './MarkOn.module.css';

interface MarkOnProps {
  readonly move: Move;
  /** Names the move, where there is no picture of it to mark. */
  readonly label?: string;
}

/** In the study, a tag on the move that was played, and on the better one. */
export function MarkOn({ move, label }: MarkOnProps): ReactNode {
  return useMarks()
    .filter((mark) => mark.move === move)
    .map(({ kind }) => (
      <span key={kind} aria-hidden className={label ? styles.named : styles.tag} data-mark={kind}>
        {kind === 'played' ? 'Played' : 'Better'}
        {label && `: ${label}`}
      </span>
    ));
}
