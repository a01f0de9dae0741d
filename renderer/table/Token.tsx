import { compact } from 'es-toolkit';
import { use, type ReactNode } from 'react';
import { classes } from '../ui/classes';
import { CastContext } from './cast';
import type { Look } from './look';
import { Portrait } from './Portrait';
import styles from './Token.module.css';

export interface TokenProps {
  readonly look: Look;
  readonly name: string;
  /** What it does. */
  readonly about?: string | undefined;
  /** A figure on its rim. */
  readonly badge?: string | number | false | undefined;
  /** `working` has just taken effect. */
  readonly state?: 'working' | 'current' | 'spent' | false | undefined;
}

interface TokensProps {
  readonly label: string;
  readonly tokens: readonly TokenProps[];
  readonly className?: string | undefined;
}

/** Small round pictures of what someone holds, each of which says what it is when it is pointed at. */
export function Tokens({ label, tokens, className }: TokensProps): ReactNode {
  const cast = use(CastContext);
  if (tokens.length === 0) return null;
  return (
    <ul aria-label={label} className={classes(styles.tokens, className)}>
      {tokens.map(({ look, name, about, badge, state }, place) => (
        <li
          key={place}
          tabIndex={0}
          aria-current={state === 'current' ? 'step' : undefined}
          data-explains
          data-tip={compact([name, about]).join(': ')}
          data-state={state || undefined}
        >
          <Portrait look={cast.get(name) ?? look} className={styles.picture} />
          <span className="visually-hidden">{compact([name, about]).join(': ')} </span>
          {badge !== false && badge !== undefined && <b>{badge}</b>}
        </li>
      ))}
    </ul>
  );
}
