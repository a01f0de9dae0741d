import { isEqual, uniqWith } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Deed } from '../../../../core/modes/raid/classic/rules';
import styles from './Field.module.css';

/** To a larger party than this, the arrows of an attack on everyone would hide all the others. */
const MOST_SWEPT = 3;

interface ArrowsProps {
  readonly deeds: readonly Deed[];
  /** The seats in view, in each row. */
  readonly bosses: readonly number[];
  readonly party: readonly number[];
}

/** Who would strike whom: dashed from the bosses, and solid from the party. Their cards say the same. */
export function Arrows({ deeds, bosses, party }: ArrowsProps): ReactNode {
  const across = (row: readonly number[], seat: number): number =>
    (100 * (row.indexOf(seat) + 0.5)) / row.length;
  const crossings = deeds.flatMap((deed) => {
    if (deed.type !== 'attack' && deed.type !== 'defend') return [];
    if (deed.isSweep && party.length > MOST_SWEPT) return [];
    const isOurs = party.includes(deed.actor);
    const [boss, member] = isOurs ? [deed.receiver, deed.actor] : [deed.actor, deed.receiver];
    return bosses.includes(boss) && party.includes(member) ? { boss, member, isOurs } : [];
  });
  return (
    <svg aria-hidden className={styles.arrows}>
      {['ours', 'theirs'].map((side) => (
        <marker
          key={side}
          id={`head-${side}`}
          data-side={side}
          viewBox="0 0 10 10"
          refX="7"
          refY="5"
          markerWidth="4"
          markerHeight="4"
          orient="auto-start-reverse"
        >
          <path d="M0 0L10 5L0 10z" />
        </marker>
      ))}
      {uniqWith(crossings, isEqual).map(({ boss, member, isOurs }) => {
        // Ours runs beside theirs, and not over it.
        const shift = isOurs ? -3 : 0;
        const lean = (across(bosses, boss) - across(party, member)) / 10;
        return (
          <line
            key={`${boss} ${member} ${String(isOurs)}`}
            data-side={isOurs ? 'ours' : 'theirs'}
            x1={`${across(bosses, boss) + shift - lean}%`}
            y1="10%"
            x2={`${across(party, member) + shift + lean}%`}
            y2="88%"
            markerStart={isOurs ? 'url(#head-ours)' : undefined}
            markerEnd={isOurs ? undefined : 'url(#head-theirs)'}
          />
        );
      })}
    </svg>
  );
}
