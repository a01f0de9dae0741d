import type { ReactNode } from 'react';
import type { Happening, Options, Position } from '../../../core/modes/adventure/position';
import type { World } from '../../../core/modes/adventure/world';
import { GameLayout } from '../../game/GameLayout';
import type { ScreenProps } from '../../game/mode-screens';
import { Choices } from './Choices';
import { HeroSheet } from './HeroSheet';
import { RoomScene } from './RoomScene';
import styles from './Screen.module.css';
import { WorldMap } from './WorldMap';

export function Screen({
  game,
  play,
}: ScreenProps<Options, World, Position, Happening>): ReactNode {
  const { mode, setup, position, happened, cursor } = game;
  const state = { world: setup.content, position };
  return (
    <GameLayout
      typingExample={position.phase === 'fighting' ? 'fight, abandon' : 'north, go to a place'}
      stage={<WorldMap {...state} play={play} />}
      below={
        <div className={styles.strip}>
          <RoomScene {...state} happened={happened} moveNumber={cursor} />
          <HeroSheet {...state} />
        </div>
      }
      actions={<Choices offers={mode.offers(position, setup)} room={position.room} />}
    />
  );
}
