import styles from './Marks.module.css';
import type { ReactNode } from 'react';
import type { Move } from '../../core/game/setup';
import { useGame, useMarks } from '../game/game-context';

/** A tag on the move that was played, and on the better one. The coach's words tell a screen reader the same. */
export function Marks({ standsFor }: { readonly standsFor: (move: Move) => boolean }): ReactNode {
  const isStudied = useGame().marks?.played !== undefined;
  const names = { played: 'Played', better: isStudied ? 'Better' : 'Hint' };
  return useMarks()
    .filter(({ move }) => standsFor(move))
    .map(({ kind }) => (
      <span
        key={kind}
        aria-hidden
        className={styles.tag}
        data-mark={kind}
        data-text={names[kind]}
      />
    ));
}
