import type { ReactNode } from 'react';
import Cave from '~icons/game-icons/cave-entrance';
import Run from '~icons/game-icons/run';
import { actionOf } from '../../../../core/modes/troll/gauntlet/commands';
import { Actions } from '../../../game/Actions';
import { GameLayout } from '../../../game/GameLayout';
import { Panel } from '../../../ui/Panel';
import { Bank } from './Bank';
import { Bout } from './Bout';
import { CampScene, CaveScene } from './Scenes';
import { BLOW_ICONS } from './Dice';
import type { GauntletProps } from './game';
import styles from './GauntletScreen.module.css';
import { Night } from './Roster';

export function GauntletScreen({ game }: GauntletProps): ReactNode {
  const { phase, night } = game.position;
  const tomorrow = game.setup.content.nights[night + 1];
  return (
    <GameLayout
      typingExample="jab, swing, parry, run"
      stage={phase === 'facing' ? <CaveScene game={game} /> : <CampScene game={game} />}
      below={
        phase === 'facing' ? (
          <Bout game={game} />
        ) : (
          phase === 'camp' &&
          tomorrow && (
            <Panel>
              <Night title={`Waiting on night ${night + 2}`} trolls={tomorrow} />
            </Panel>
          )
        )
      }
      aside={<Bank game={game} />}
      actions={
        <Actions
          className={styles.actions}
          iconOf={({ move }) => {
            const action = actionOf(move);
            if (!action) return Cave;
            return action === 'run' ? Run : BLOW_ICONS[action];
          }}
        />
      }
    />
  );
}
