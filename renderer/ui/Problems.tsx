import type { ReactNode } from 'react';
import type { Problem } from '../../core/content/source';
import styles from './Problems.module.css';

interface ProblemsProps {
  readonly problems: readonly Problem[];
  readonly kind: 'faults' | 'warnings';
}

/** What is wrong with a player's files, each with its file, line and cause, and the line itself. */
export function Problems({ problems, kind }: ProblemsProps): ReactNode {
  if (problems.length === 0) return null;
  const isFault = kind === 'faults';
  return (
    <div
      role={isFault ? 'alert' : 'note'}
      className={styles.problems}
      style={{ '--tone': isFault ? 'var(--bad)' : 'var(--ember)' }}
    >
      <h3>{isFault ? 'This cannot be opened. Nothing has changed.' : 'Worth knowing'}</h3>
      <ul className={styles.list}>
        {problems.map(({ file, line, message, excerpt }, index) => (
          <li key={index}>
            <b>
              {file}
              {line !== undefined && `, line ${line}`}:
            </b>{' '}
            {message}
            {excerpt && <code className={styles.excerpt}>{excerpt}</code>}
          </li>
        ))}
      </ul>
    </div>
  );
}
