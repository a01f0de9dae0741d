import type { ReactNode } from 'react';
import Trophy from '~icons/game-icons/trophy-cup';
import { waitingGame } from '../../../core/app.machine';
import { bestOf, tablesOf } from '../../../core/game/scores';
import type { ModeDoor } from '../../table/mode-view';
import { KeyCap } from '../../ui/Button';
import { useKeys } from '../../ui/keys';
import { Scene, Scenery } from '../../ui/Scene';
import { useApp } from '../actor';
import { enterDoor } from '../games';
import styles from './Door.module.css';

export function Door({
  door,
  hotkey,
}: {
  readonly door: ModeDoor;
  readonly hotkey: string;
}): ReactNode {
  const { mode, hue, tagline, scenery } = door;
  const waiting = useApp(({ context }) => waitingGame(context.games, mode.id));
  const scores = useApp(({ context }) => context.scores);
  const best = tablesOf(scores, mode.id)
    .map((table) => bestOf(scores, table))
    .find(Boolean);
  const enter = (): void => void enterDoor(mode);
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
      <span className={styles.standing}>
        {waiting ? (
          <>
            <b>Continue:</b> {waiting.standing.description}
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
