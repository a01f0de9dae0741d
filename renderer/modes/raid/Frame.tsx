import { createElement, memo, useEffect, useRef, type ReactNode } from 'react';
import Crosshair from '~icons/game-icons/crosshair';
import Tombstone from '~icons/game-icons/tombstone';
import type { Move } from '../../../core/game/setup';
import { joined } from '../../../core/messages/text';
import { worded } from '../../../core/messages/wording';
import { SCREEN } from '../../../core/modes/raid/classic/words/messages';
import type { RaidSetup } from '../../../core/modes/raid/classic/position';
import { shortName, type Fighter } from '../../../core/modes/raid/classic/roster';
import type { Routine } from '../../../core/modes/raid/classic/routines';
import { classes } from '../../ui/classes';
import { Meter } from '../../ui/Meter';
import { ownPicture } from '../../ui/own-picture';
import styles from './Frames.module.css';
import { portraitOf, VERB_ICONS } from './portraits';
import { Routines } from './Routines';

/** Plain values only, so that a move draws just the frames that it changed. */
interface FrameProps {
  readonly fighter: Fighter;
  readonly setup: RaidSetup;
  readonly hp: number;
  /** Absent for one who has no use for it. */
  readonly mana: number | undefined;
  readonly target: string | undefined;
  readonly isTargetDead: boolean;
  readonly isActing: boolean;
  /** What the bosses' next turn comes to for them. */
  readonly fate: number | 'dies' | undefined;
  /** What a click plays. It is a shortcut: the same move is a button among the actions. */
  readonly move: Move | undefined;
  readonly intent?: string;
  readonly routines?: readonly Routine[];
  readonly turn?: number;
}

function Powers({ fighter }: Pick<FrameProps, 'fighter'>): ReactNode {
  const powers = [
    [VERB_ICONS.attack, 'Attack', fighter.attack],
    [VERB_ICONS.defend, 'Defense', fighter.defense],
    [VERB_ICONS.heal, 'Heal', fighter.heal],
  ] as const;
  // A boss's script gives its other powers.
  return powers
    .filter(([, label, power]) => power > 0 && (!fighter.isBoss || label === 'Defense'))
    .map(([Art, label, power]) => (
      <span key={label} title={label}>
        <Art role="img" aria-label={label} /> {power}
      </span>
    ));
}

function Fate({ fate, fighter, setup }: Pick<FrameProps, 'fate' | 'fighter' | 'setup'>): ReactNode {
  if (fate === undefined) return null;
  const isLoss = fate === 'dies' || fate < 0;
  const words =
    fate === 'dies'
      ? SCREEN.diesNext
      : joined([SCREEN.next, `${fate < 0 ? '−' : fate > 0 ? '+' : '±'}${Math.abs(fate)}`]);
  return (
    <span className={classes(styles.fate, isLoss === fighter.isBoss && styles.welcome)}>
      {worded(words, setup)}
    </span>
  );
}

export const Frame = memo(function Frame(props: FrameProps) {
  const { fighter, setup, hp, mana, target, isActing, move, intent, routines, turn = 0 } = props;
  const { name, isBoss, maxHp, startMana } = fighter;
  const frame = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // Only the list scrolls: at high zoom, the window must stay on the actions.
    const list = frame.current?.parentElement;
    if (isActing && list && frame.current)
      list.scrollTop = frame.current.offsetTop - list.clientHeight / 3;
  }, [isActing]);
  return (
    <li
      ref={frame}
      aria-current={isActing || undefined}
      data-move={move}
      className={classes(styles.frame, hp === 0 && styles.dead)}
    >
      <span className={styles.portrait} title={fighter.className}>
        {createElement(
          hp === 0 ? Tombstone : (ownPicture(setup.content, fighter) ?? portraitOf(fighter)),
          {
            role: 'img',
            'aria-label': hp === 0 ? 'Dead' : fighter.className,
          },
        )}
      </span>
      <div className={styles.figures} title={name}>
        <Meter
          label={`${name}'s HP`}
          caption={shortName(fighter)}
          className={styles.health}
          value={hp}
          max={maxHp}
          tone={isBoss ? 'bad' : 'good'}
        />
        {mana !== undefined && (
          <Meter
            label={`${name}'s mana`}
            caption={worded(SCREEN.mana, setup)}
            className={styles.mana}
            value={mana}
            max={startMana}
            tone="mana"
          />
        )}
        <div className={styles.facts}>
          <Powers fighter={fighter} />
          {hp > 0 && target !== undefined && (
            <span className={styles.target}>
              <Crosshair role="img" aria-label="Target" />{' '}
              {props.isTargetDead ? (
                <s>
                  {target}
                  <span className="visually-hidden">, dead</span>
                </s>
              ) : (
                target
              )}
            </span>
          )}
          <Fate fate={props.fate} fighter={fighter} setup={setup} />
        </div>
        {hp > 0 && routines && <Routines routines={routines} turn={turn} setup={setup} />}
        {intent && (
          <p className={styles.intent}>
            <b>{worded(SCREEN.next, setup)}</b> {intent}
          </p>
        )}
      </div>
    </li>
  );
});
