import { memo, type ReactNode } from 'react';
import { percent } from '../../core/game/words';
import type { RoomFate } from '../../core/workshop/playtest/verdict';
import { classes } from '../ui/classes';
import type { Icon } from '../ui/icon';
import styles from './RoomMap.module.css';

/** Plain values only, so that a keystroke in one room draws no other. */
interface RoomTileProps {
  readonly index: number;
  readonly title: string;
  readonly picture: Icon;
  readonly x: number;
  readonly y: number;
  /** What is notable about it: "Start · fight". */
  readonly note: string;
  readonly isCurrent: boolean;
  readonly isTabStop: boolean;
  readonly hasProblem: boolean;
  readonly hasHero: boolean;
  /** Null where the bots have played and none came here. */
  readonly fate: RoomFate | null | undefined;
}

function describeFate(fate: RoomFate | null): string {
  if (!fate) return 'Nobody came';
  return fate.lost > 0 ? `${percent(fate.lost)} lost` : `${percent(fate.reached)} came`;
}

export const RoomTile = memo(function RoomTile(props: RoomTileProps): ReactNode {
  const { index, title, picture: Picture, x, y, isCurrent, hasProblem, hasHero, fate } = props;
  const note = fate === undefined ? props.note : describeFate(fate);
  const marks = [note, hasProblem && 'Has a problem', hasHero && 'The hero is here'];
  return (
    <button
      type="button"
      data-room={index}
      title={title}
      aria-label={title || 'Unnamed'}
      aria-description={marks.filter(Boolean).join('. ')}
      aria-current={isCurrent}
      tabIndex={props.isTabStop ? 0 : -1}
      className={classes(
        styles.room,
        fate === null && styles.unreached,
        Boolean(fate?.lost) && styles.deadly,
      )}
      style={{ left: `${x}em`, top: `${y}em` }}
    >
      <Picture aria-hidden />
      <b>{title}</b>
      <small>{note}</small>
      {hasProblem && <span className={styles.problem} />}
      {hasHero && <span className={styles.hero} />}
    </button>
  );
});
