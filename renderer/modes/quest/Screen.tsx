import type { ReactNode } from 'react';
import { isAtRoadsEnd } from '../../../core/quest/rules';
import { GameLayout } from '../../game/GameLayout';
import { HeroSheet } from './HeroSheet';
import { Place } from './Place';
import type { QuestProps } from './quest-game';
import { RoadMap } from './RoadMap';
import styles from './Screen.module.css';
import { StopScreen } from './StopScreen';

export function Screen({ game }: QuestProps): ReactNode {
  const { position } = game;
  if (position.visit) return <StopScreen game={game} visit={position.visit} />;
  const hasMap = !position.fate && !isAtRoadsEnd(position);
  return (
    <GameLayout
      stage={
        <div className={styles.stage}>
          <Place game={game} />
          {hasMap && <RoadMap key={position.phase} game={game} />}
        </div>
      }
      below={<HeroSheet game={game} />}
      typingExample={game.rules.offers(position, game.setup)[0]?.keys?.[0] ?? ''}
    />
  );
}
