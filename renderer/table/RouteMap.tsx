import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Move } from '../../core/game/setup';
import { KeyCap } from '../ui/Button';
import { classes } from '../ui/classes';
import { useLook } from './cast';
import type { Look } from './look';
import { pointingAt } from './pointing';
import { Portrait } from './Portrait';
import styles from './RouteMap.module.css';

export type Standing = 'here' | 'passed' | 'open' | 'ahead' | 'missed';

export interface Waypoint {
  readonly id: string;
  /** In percent of the map. */
  readonly x: number;
  readonly y: number;
  readonly look: Look;
  readonly standing: Standing;
  /** The ids of those that it leads to. */
  readonly next: readonly string[];
  /** All that is drawn of it, and whatever more there is to know. */
  readonly reading: string;
  /** For the pointer, where less will do. */
  readonly tip?: string;
  readonly name?: string | undefined;
  readonly caption?: ReactNode;
  readonly isLarge?: boolean;
  readonly move?: Move | undefined;
  readonly keyName?: string | undefined;
  readonly press?: (() => void) | undefined;
}

interface RouteMapProps {
  readonly label: string;
  readonly waypoints: readonly Waypoint[];
  /** The move that is pointed at, here or in the hand. */
  readonly pointed?: Move | undefined;
  readonly onPoint?: ((move: Move | undefined) => void) | undefined;
  readonly className?: string | undefined;
  /** Drawn under the roads. */
  readonly children?: ReactNode;
}

function wayBetween(from: Waypoint, to: Waypoint, pointed: Move | undefined): string {
  if (from.standing === 'passed')
    return to.standing === 'passed' || to.standing === 'here' ? 'walked' : 'missed';
  if (from.standing === 'here')
    return pointed !== undefined && to.move === pointed ? 'pointed' : 'ahead';
  return from.standing === 'missed' ? 'missed' : 'ahead';
}

function Stop({
  waypoint,
  pointed,
  onPoint,
}: { readonly waypoint: Waypoint } & Pick<RouteMapProps, 'pointed' | 'onPoint'>): ReactNode {
  const {
    x,
    y,
    look,
    standing,
    reading,
    tip = reading,
    name,
    caption,
    isLarge,
    move,
    keyName,
    press,
  } = waypoint;
  const drawing = (
    <>
      <Portrait look={useLook(name ?? '', look)} className={styles.medal} />
      {keyName && <KeyCap name={keyName} />}
      <span aria-hidden className={styles.name}>
        {name}
        {caption && <small>{caption}</small>}
      </span>
      <span className="visually-hidden">{reading}</span>
    </>
  );
  return (
    <li
      aria-current={standing === 'here' ? 'location' : undefined}
      className={classes(styles.stop, isLarge && styles.large)}
      data-standing={standing}
      data-pointed={(move !== undefined && move === pointed) || undefined}
      style={{ left: `${x}%`, top: `${y}%` }}
    >
      {press ? (
        <button
          type="button"
          data-tip={tip}
          onClick={({ detail }) => detail < 2 && press()}
          {...pointingAt(move, onPoint)}
        >
          {drawing}
        </button>
      ) : (
        <span data-tip={tip}>{drawing}</span>
      )}
    </li>
  );
}

/** Places joined by roads that run from left to right, on a sheet of paper. */
export function RouteMap({
  label,
  waypoints,
  pointed,
  onPoint,
  className,
  children,
}: RouteMapProps): ReactNode {
  const byId = new Map(waypoints.map((waypoint) => [waypoint.id, waypoint]));
  const roads = waypoints.flatMap((from) =>
    compact(from.next.map((id) => byId.get(id))).map((to) => {
      const bend = (from.x + to.x) / 2;
      return (
        <path
          key={`${from.id} ${to.id}`}
          d={`M${from.x} ${from.y}C${bend} ${from.y} ${bend} ${to.y} ${to.x} ${to.y}`}
          data-way={wayBetween(from, to, pointed)}
        />
      );
    }),
  );
  return (
    <section aria-label={label} className={classes(styles.map, className)}>
      {children}
      <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className={styles.roads}>
        {roads}
      </svg>
      <ol className={styles.stops}>
        {waypoints.map((waypoint) => (
          <Stop key={waypoint.id} waypoint={waypoint} pointed={pointed} onPoint={onPoint} />
        ))}
      </ol>
    </section>
  );
}
