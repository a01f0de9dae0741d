import { createElement, useEffect, useRef, type ReactNode } from 'react';
import Crosshair from '~icons/game-icons/crosshair';
import Tombstone from '~icons/game-icons/tombstone';
import type { Move } from '../../../core/game/mode';
import { intentsOf, received } from '../../../core/modes/raid/foresight';
import { rosterOf, type Fighter, type Seat } from '../../../core/modes/raid/roster';
import type { Deed } from '../../../core/modes/raid/rules';
import { classes } from '../../ui/classes';
import { Meter } from '../../ui/Meter';
import type { RaidGame } from './aim';
import styles from './Frames.module.css';
import { portraitOf, VERB_ICONS } from './portraits';

const MOST_INTENTS = 4;

interface FrameProps {
  readonly fighter: Fighter;
  readonly game: RaidGame;
  readonly forecast: readonly Deed[];
  /** A shortcut for the mouse: the same move is a button among the actions. */
  readonly onClick: (() => void) | undefined;
}

function Powers({ fighter }: Pick<FrameProps, 'fighter'>): ReactNode {
  const powers = [
    [VERB_ICONS.attack, 'Attack', fighter.attack],
    [VERB_ICONS.defend, 'Defense', fighter.defense],
    [VERB_ICONS.heal, 'Heal', fighter.heal],
  ] as const;
  return powers
    .filter(([, , power]) => power > 0)
    .map(([Art, label, power]) => (
      <span key={label} title={label}>
        <Art role="img" aria-label={label} /> {power}
      </span>
    ));
}

function Outlook({ fighter, game, forecast }: Omit<FrameProps, 'onClick'>): ReactNode {
  if (fighter.isBoss) {
    const intents = intentsOf(forecast, fighter.seat, rosterOf(game.setup.content));
    const shown =
      intents.length > MOST_INTENTS ? [...intents.slice(0, MOST_INTENTS), 'more'] : intents;
    return (
      intents.length > 0 && (
        <p className={styles.intent}>
          <b>Next:</b> {shown.join(', then ')}
        </p>
      )
    );
  }
  const damage = received(forecast, fighter.seat, 'attack') ?? 0;
  const isFatal = forecast.some(({ type, actor }) => type === 'fell' && actor === fighter.seat);
  return (
    damage > 0 && (
      <span className={styles.threat}>{isFatal ? 'Dies next' : `Next: −${damage}`}</span>
    )
  );
}

function Frame({ onClick, ...props }: FrameProps): ReactNode {
  const { fighter, game } = props;
  const { seat, name, isBoss, maxHp, startMana } = fighter;
  const { phase, actor, battle } = game.position;
  const hp = battle.hp[seat] ?? 0;
  const target = rosterOf(game.setup.content).fighters[battle.target[seat] ?? -1];
  const isActing = phase === 'choosing' && actor === seat;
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
      className={classes(styles.frame, hp === 0 && styles.dead, onClick && styles.aimable)}
      onClick={onClick}
    >
      <span className={styles.portrait} title={fighter.className}>
        {createElement(hp === 0 ? Tombstone : portraitOf(fighter), {
          role: 'img',
          'aria-label': hp === 0 ? 'Dead' : fighter.className,
        })}
      </span>
      <div className={styles.figures} title={name}>
        <Meter
          label={`${name}'s HP`}
          caption={name}
          value={hp}
          max={maxHp}
          tone={isBoss ? 'bad' : 'good'}
        />
        {startMana > 0 && (!isBoss || fighter.heal > 0) && (
          <Meter
            label={`${name}'s mana`}
            caption="Mana"
            className={styles.mana}
            value={battle.mana[seat] ?? 0}
            max={startMana}
            tone="mana"
          />
        )}
        <div className={styles.facts}>
          <Powers fighter={fighter} />
          {hp > 0 && target && (
            <span className={styles.target}>
              <Crosshair role="img" aria-label="Target" />{' '}
              {battle.hp[target.seat] === 0 ? (
                <s>
                  {target.name}
                  <span className="visually-hidden">, dead</span>
                </s>
              ) : (
                target.name
              )}
            </span>
          )}
          {!isBoss && <Outlook {...props} />}
        </div>
        {isBoss && <Outlook {...props} />}
      </div>
    </li>
  );
}

interface FramesProps {
  readonly side: 'bosses' | 'party';
  readonly game: RaidGame;
  readonly forecast: readonly Deed[];
  readonly moves: ReadonlyMap<Seat, Move>;
  readonly play: (move: Move) => void;
}

export function Frames({ side, game, forecast, moves, play }: FramesProps): ReactNode {
  const roster = rosterOf(game.setup.content);
  const fighters = roster[side];
  return (
    <ul
      aria-label={side === 'party' ? 'Party' : 'Bosses'}
      tabIndex={0}
      className={classes(styles.frames, styles[side])}
      style={{ '--columns': fighters.length === 4 ? 2 : Math.min(fighters.length, 3) }}
    >
      {fighters.map((fighter) => {
        const move = moves.get(fighter.seat);
        const onClick = move ? () => play(move) : undefined;
        return <Frame key={fighter.seat} {...{ fighter, game, forecast, onClick }} />;
      })}
    </ul>
  );
}
