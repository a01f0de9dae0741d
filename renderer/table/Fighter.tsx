import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Span } from '../../core/game/preview';
import { withTerms } from '../../core/messages/glossary';
import type { Text } from '../../core/messages/text';
import { useGame } from '../game/game-context';
import { useWording } from '../game/Worded';
import { classes } from '../ui/classes';
import { Bar } from './Bar';
import { useLook } from './cast';
import styles from './Fighter.module.css';
import { Glossed, useGlossary } from './Glossed';
import type { Look } from './look';
import { Portrait } from './Portrait';

/** What the last move did to someone, or had them do. */
interface Jolt {
  readonly lost?: number | undefined;
  readonly healed?: number | undefined;
  readonly strikes?: boolean | undefined;
  readonly arrives?: boolean | undefined;
  /** Something that is no figure: "Miss". */
  readonly word?: string | false | undefined;
}

export interface FighterProps {
  readonly look: Look;
  readonly name: string;
  readonly isFoe?: boolean;
  /** The accessible name of its bar. */
  readonly healthLabel: string;
  readonly health: number;
  readonly fullHealth: number;
  readonly change?: Span | undefined;
  readonly jolt?: Jolt | undefined;
  /** What it has besides health. */
  readonly children?: ReactNode;
}

function motionOf({ lost, strikes, arrives }: Jolt): string | undefined {
  if (arrives) return 'arrives';
  return lost ? 'struck' : strikes ? 'strikes' : undefined;
}

/** They rise and fade. The story tells the same, so screen readers skip them. */
function Floaters({ lost, healed, word }: Jolt): ReactNode {
  return (
    <span aria-hidden className={styles.floaters}>
      {word && <i data-text={word} />}
      {Boolean(lost) && <i data-text={`−${lost ?? 0}`} data-tone="bad" />}
      {Boolean(healed) && <i data-text={`+${healed ?? 0}`} data-tone="good" />}
    </span>
  );
}

/** `isWide` lays it on its side, for outside a fight. */
export function Fighter(props: FighterProps & { readonly isWide?: boolean }): ReactNode {
  const {
    look,
    name,
    isFoe,
    healthLabel,
    health,
    fullHealth,
    change,
    jolt = {},
    isWide,
    children,
  } = props;
  const { cursor } = useGame().game;
  const motion = motionOf(jolt);
  return (
    <div
      className={classes(styles.fighter, isWide && styles.wide)}
      data-foe={isFoe || undefined}
      data-fallen={health <= 0 || undefined}
      data-jolt={motion}
      data-even={(motion && cursor % 2 === 0) || undefined}
    >
      <Portrait look={useLook(name, look)} className={styles.face} />
      <Floaters key={cursor} {...jolt} />
      <div className={styles.words}>
        <h2>{name}</h2>
        <Bar
          label={healthLabel}
          value={Math.max(0, health)}
          max={fullHealth}
          change={change}
          tone={isFoe ? 'bad' : 'good'}
        />
        {children}
      </div>
    </div>
  );
}

/** A line of a fighter's figures. It takes the focus, so that its terms can be asked about. */
export function Facts({
  facts,
  isStressed,
}: {
  readonly facts: readonly (Text | false | 0 | undefined)[];
  readonly isStressed?: boolean;
}): ReactNode {
  const word = useWording();
  const text = compact(facts).map(word).join(' · ');
  const isExplained = withTerms(text, useGlossary()).some(({ term }) => term);
  return (
    text && (
      <p
        className={classes(styles.facts, isStressed && styles.stressed)}
        {...(isExplained && { tabIndex: 0, 'data-explains': '' })}
      >
        <Glossed>{text}</Glossed>
      </p>
    )
  );
}
