import type { ReactNode } from 'react';
import type { Path } from '../../../core/content/source';
import { isSamePath, isWithin } from '../../../core/workshop/values';
import { classes } from '../../ui/classes';
import styles from './form.module.css';
import { addressOf, useSheet } from './sheet';
import { inFormWords } from '../../../core/workshop/guide';

/** The problems at a path, and with `isLeaf` those further in too. */
export function Faults({ path, isLeaf }: { path: Path; isLeaf?: boolean }): ReactNode {
  const isHere = isLeaf ? isWithin : isSamePath;
  const { guide, problems } = useSheet();
  const own = problems.filter((problem) => problem.path && isHere(problem.path, path));
  return own.map((problem, index) => (
    <p key={index} className={styles.fault}>
      {inFormWords(guide, problem)}
    </p>
  ));
}

export function Cross({ label, onPress }: { label: string; onPress: () => void }): ReactNode {
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      className={styles.tool}
      onClick={onPress}
    >
      ×
    </button>
  );
}

interface RowProps {
  readonly path: Path;
  readonly label: string;
  readonly help?: string | undefined;
  /** A `nest` holds rows of its own, and a `set` several controls under one label. */
  readonly size: 'figure' | 'short' | 'long' | 'set' | 'nest';
  /** The control shows its label itself. */
  readonly isSelfLabelled?: boolean;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** A label, a control, and what is wrong with it. Each control names itself for screen readers. */
export function Row(props: RowProps): ReactNode {
  const { path, label, help, size, isSelfLabelled, tools, children } = props;
  const isGroup = size === 'nest' || size === 'set';
  const isWide = isGroup || size === 'long';
  return (
    <div
      data-path={addressOf(path)}
      tabIndex={-1}
      {...(isGroup && { role: 'group', 'aria-label': label })}
      className={classes(styles.row, styles[size], isSelfLabelled && styles.selfLabelled)}
    >
      <div className={styles.caption} title={help}>
        {!isSelfLabelled && <b aria-hidden>{label}</b>}
        {tools}
      </div>
      {isWide && help && <small className={styles.help}>{help}</small>}
      {size === 'nest' && <Faults path={path} />}
      {children}
      {size !== 'nest' && <Faults path={path} isLeaf />}
    </div>
  );
}
