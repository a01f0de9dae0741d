import type { ReactNode } from 'react';
import Arrow from '~icons/game-icons/plain-arrow';
import Bin from '~icons/game-icons/trash-can';
import type { Path } from '../../../core/content/source';
import { removing } from '../../../core/workshop/changes';
import { fieldAt } from '../../../core/workshop/fields';
import { classes } from '../../ui/classes';
import styles from './form.module.css';
import { useSheet } from './sheet';

interface EntryToolsProps {
  readonly path: Path;
  readonly name: string;
  /** How many entries its list has. */
  readonly count: number;
  /** Its place in the list means nothing. */
  readonly isFixed?: boolean;
  readonly onMove: (to: number) => void;
}

/** Moves an entry within its list, or deletes it. */
export function EntryTools({ path, name, count, isFixed, onMove }: EntryToolsProps): ReactNode {
  const { guide, piece, edit } = useSheet();
  const list = fieldAt(guide.field, piece, path.slice(0, -1));
  const index = Number(path.at(-1));
  const tool = (label: string, picture: ReactNode, press: () => void): ReactNode => (
    <button type="button" title={label} aria-label={label} className={styles.tool} onClick={press}>
      {picture}
    </button>
  );
  const mover = (way: 'up' | 'down', to: number): ReactNode =>
    !isFixed &&
    to >= 0 &&
    to < count &&
    tool(
      `Move ${name} ${way}`,
      <Arrow aria-hidden className={classes(way === 'up' && styles.up)} />,
      () => {
        edit({ type: 'move', path, to });
        onMove(to);
      },
    );
  return (
    <span className={styles.tools}>
      {mover('up', index - 1)}
      {mover('down', index + 1)}
      {list?.kind === 'list' &&
        count > list.least &&
        tool(`Delete ${name}`, <Bin aria-hidden />, () => edit(removing(guide, piece, path)))}
    </span>
  );
}
