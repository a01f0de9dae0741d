import type { ReactNode } from 'react';
import { waitingGame } from '../../../core/game/waiting';
import { useApp, useSend } from '../../app-context';
import type { ModeDoor } from '../../game/mode-screens';
import { KeyCap } from '../../ui/Button';
import { useKeys } from '../../input/keys';
import { useKeyShortcuts } from '../../ui/key-names';
import { Scene, Scenery } from '../../ui/Scene';
import { Best } from './Best';
import styles from './Door.module.css';

interface DoorProps {
  readonly door: ModeDoor;
  readonly hotkey: string;
}

export function Door({ door, hotkey }: DoorProps): ReactNode {
  const { id, title, hue, tagline, scenery } = door;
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
      onClick={enter}
    >
      <span className={styles.arch}>
        <Scene>
          <Scenery figures={scenery} />
        </Scene>
      </span>
      <span className={styles.name}>
        {title} <KeyCap name={hotkey} />
      </span>
      <span className={styles.overview}>
        {waiting ? (
          <>
            <b>Continue:</b> {waiting.overview.description}
          </>
        ) : (
          tagline
        )}
      </span>
      <Best mode={id} />
    </button>
  );
}
