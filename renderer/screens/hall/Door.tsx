import type { ReactNode } from 'react';
import { waitingGame } from '../../../core/game/waiting';
import { useApp, useSend } from '../../app-context';
import type { ModeDoor } from '../../game/mode-screens';
import { useKeys } from '../../input/keys';
import { Portrait } from '../../table/Portrait';
import { useKeyShortcuts } from '../../ui/key-names';
import styles from './Door.module.css';

interface DoorProps {
  readonly door: ModeDoor;
  readonly hotkey: string;
  /** The one that a newcomer is pointed to. */
  readonly isFirst: boolean;
}

export function Door({ door, hotkey, isFirst }: DoorProps): ReactNode {
  const { id, title, hue, tagline, emblem } = door;
  const send = useSend();
  const games = useApp(({ context }) => context.games);
  const waiting = waitingGame(games, id);
  const enter = (): void => send({ type: 'enterDoor', modeId: id });
  useKeys([{ keys: [hotkey], press: enter }]);
  const shortcuts = useKeyShortcuts([hotkey]);
  return (
    <button
      type="button"
      className={styles.door}
      style={{ '--hue': hue }}
      aria-keyshortcuts={shortcuts}
      data-tip={waiting?.overview.description}
      onClick={enter}
    >
      <Portrait look={{ icon: emblem, hue }} className={styles.arch} />
      <span className={styles.name}>{title}</span>
      <span className={styles.overview}>
        {waiting ? (
          <>
            <b>Continue</b>
            <span className="visually-hidden">: {waiting.overview.description}</span>
          </>
        ) : (
          tagline
        )}
      </span>
      {isFirst && games.length === 0 && <span className={styles.begin}>Begin here</span>}
    </button>
  );
}
