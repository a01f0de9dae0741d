import type { ReactNode } from 'react';
import Trophy from '~icons/game-icons/trophy-cup';
import { bestOf, tablesOf } from '../../../core/game/scores';
import { waitingGame } from '../../../core/game/waiting';
import type { ModeDoor } from '../../table/mode-view';
import { KeyCap } from '../../ui/Button';
import { useKeys } from '../../ui/keys';
import { Scene, Scenery } from '../../ui/Scene';
import { inTurn } from '../turns';
import styles from './Door.module.css';
import type { Records } from './records';

interface DoorProps {
  readonly door: ModeDoor;
  readonly records: Records;
  readonly hotkey: string;
}

export function Door({ door, records: { games, scores }, hotkey }: DoorProps): ReactNode {
  const { mode, hue, tagline, scenery } = door;
  const waiting = waitingGame(games, mode.id);
  const best = tablesOf(scores, mode.id)
    .map((table) => bestOf(scores, table))
    .find(Boolean);
  const enter = (): void => inTurn(({ enterDoor }) => enterDoor(mode.id));
  useKeys([{ keys: [hotkey], press: enter }]);
  return (
    <button
      type="button"
      className={styles.door}
      style={{ '--hue': hue }}
      aria-keyshortcuts={hotkey}
      onClick={enter}
    >
      <span className={styles.arch}>
        <Scene>
          <Scenery figures={scenery} />
        </Scene>
      </span>
      <span className={styles.name}>
        {mode.title} <KeyCap name={hotkey} />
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
      <span className={styles.best} title={best?.variant.label}>
        <Trophy aria-hidden /> {best ? `Best: ${best.label}` : 'No best yet'}
      </span>
    </button>
  );
}
