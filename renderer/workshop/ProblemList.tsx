import type { ReactNode } from 'react';
import type { Problem } from '../../core/content/source';
import { counted } from '../../core/game/words';
import { inFormWords } from '../../core/workshop/guide';
import { pageAt } from '../../core/workshop/pages';
import { useEditor, useEditorActor, useKind, useThings, useProblems } from './editor-context';
import styles from './Editor.module.css';

export function ProblemList(): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const piece = useThings();
  const problems = useProblems();
  const isSound = useEditor(({ context }) => context.inspection?.isSound);
  const isChecked = useEditor((snapshot) => snapshot.matches({ check: 'checked' }));
  const hasForms = useEditor((snapshot) => snapshot.matches({ view: 'forms' }));
  const placeOf = ({ path, line }: Problem): string | undefined => {
    if (hasForms && path) return pageAt(kind, piece, path).thing?.title;
    return line === undefined ? undefined : `Line ${line}`;
  };
  const count = problems.length;
  const heading = count > 0 ? counted(count, isSound ? 'warning' : 'problem') : 'No problems';
  const tone = count === 0 ? 'good' : isSound ? 'ember' : 'bad';
  return (
    <section
      aria-label="Problems"
      aria-busy={!isChecked}
      tabIndex={-1}
      className={styles.problems}
      style={{ '--tone': `var(--${tone})` }}
    >
      <h2 aria-live="polite">{isSound === undefined ? 'Checking…' : heading}</h2>
      {isSound && count === 0 && <p>It can be played and shared. It is checked as you write.</p>}
      {count > 0 && (
        <ul className={styles.entries}>
          {problems.map((problem, index) => {
            const place = placeOf(problem);
            return (
              <li key={index}>
                <button type="button" onClick={() => send({ type: 'goToProblem', problem })}>
                  {place && <b>{place}: </b>}
                  {hasForms ? inFormWords(kind, problem) : problem.message}
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
