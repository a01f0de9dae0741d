import styles from './Room.module.css';
import type { ReactNode } from 'react';
import { useApp } from '../../app-context';
import { ModeScope } from '../../game/ModeScope';
import { StarterContext } from '../../game/starter';
import { findDoor, screensOf } from '../../modes/registry';
import { CommandMenu, Frame } from '../Frame';
import { ListPage } from '../ListPage';

/** What lies behind a door: its ways to play, and how far the player has got in each. */
export function Room(): ReactNode {
  const room = useApp(({ context }) => context.room);
  if (!room) return null;
  const screens = screensOf(room.modeId);
  const door = findDoor(room.modeId);
  return (
    <Frame
      title={screens.mode.title}
      hue={door?.hue}
      end={<CommandMenu commands={['help', 'settings', 'library', 'chronicle']} />}
    >
      <StarterContext value={screens.mode}>
        <ModeScope door={door}>
          <ListPage>
            <p className={styles.about}>{door?.about}</p>
            <screens.Ways key={room.modeId} last={room.last?.options} />
          </ListPage>
        </ModeScope>
      </StarterContext>
    </Frame>
  );
}
