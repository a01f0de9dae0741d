import type { ReactNode } from 'react';
import type { Happening, Options, Position } from '../../../core/modes/adventure/position';
import { isExpedition, type World } from '../../../core/modes/adventure/world';
import { GameLayout } from '../../game/GameLayout';
import type { ScreenProps } from '../../game/mode-screens';
import { Arena } from './Arena';
import { Choices } from './Choices';
import { HeroSheet } from './HeroSheet';
import { RoomScene } from './RoomScene';
import styles from './Screen.module.css';
import { WordChoice } from './WordChoice';
import { WorldMap } from './WorldMap';

const EXAMPLES: Partial<Record<Position['phase'], string>> = {
  fighting: 'fight, abandon',
  choosing: 'one of the words',
  crowded: 'one of the words',
};

export function Screen({
  game,
  play,
}: ScreenProps<Options, World, Position, Happening>): ReactNode {
  const { mode, setup, position, happened, cursor } = game;
  const { phase } = position;
  const state = { world: setup.content, position };
  const moment = { ...state, happened, moveNumber: cursor };
  const offers = mode.offers(position, setup);
  const map = <WorldMap {...state} play={play} />;
  // A fight or a choice of words takes the centre, and the map gives way to it.
  const centre =
    phase === 'fighting' || phase === 'defeat' ? (
      <Arena {...moment} />
    ) : (
      (phase === 'choosing' || phase === 'crowded') && (
        <WordChoice {...moment} offers={offers} play={play} />
      )
    );
  return (
    <GameLayout
      typingExample={EXAMPLES[phase] ?? 'north, go to a place'}
      stage={centre || map}
      below={
        <div className={styles.strip}>
          {centre ? <div className={styles.inset}>{map}</div> : <RoomScene {...moment} />}
          <HeroSheet {...state} />
        </div>
      }
      actions={
        <Choices offers={offers} room={position.room} isTerse={isExpedition(setup.content)} />
      }
    />
  );
}
