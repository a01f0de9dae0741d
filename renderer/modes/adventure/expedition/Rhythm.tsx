import type { ReactNode } from 'react';
import Feather from '~icons/game-icons/feather';
import HammerDrop from '~icons/game-icons/hammer-drop';
import SwordSlice from '~icons/game-icons/sword-slice';
import { capital } from '../../../../core/messages/text';
import type { Beat } from '../../../../core/modes/adventure/content/traits';
import type { World } from '../../../../core/modes/adventure/content/world';
import { matchupAt } from '../../../../core/modes/adventure/expedition/combat';
import type { Position } from '../../../../core/modes/adventure/expedition/position';
import { describeRange } from '../../../../core/modes/adventure/expedition/words/descriptions';
import { CREATURES, STATUS } from '../../../../core/modes/adventure/expedition/words/messages';
import { Worded } from '../../../game/Worded';
import type { Icon } from '../../../ui/icon';
import styles from '../Arena.module.css';
import { swordOr } from '../looks';

const BEAT_ICONS: Record<Beat, Icon> = { feint: Feather, swipe: SwordSlice, wallop: HammerDrop };

/** The creature's coming blows, the next one first. */
export function Rhythm({
  world,
  position,
}: {
  readonly world: World;
  readonly position: Position;
}): ReactNode {
  const matchup = matchupAt(world, position);
  const { rhythm, furyAt } = matchup;
  const next = position.round % rhythm.length;
  return (
    <ol aria-label="Its coming blows" className={styles.rhythm}>
      {[...rhythm.slice(next), ...rhythm.slice(0, next)].map((beat, place) => {
        const Art = beat === 'swipe' ? swordOr(world, BEAT_ICONS[beat]) : BEAT_ICONS[beat];
        return (
          <li
            key={position.round + place}
            data-beat={beat}
            aria-current={place === 0 ? 'step' : undefined}
          >
            <Art aria-hidden />
            <span>
              <small>
                <Worded>{place === 0 ? STATUS.now : STATUS.then}</Worded>
              </small>{' '}
              <b>
                <Worded>{capital(CREATURES.beats[beat])}</Worded>
              </b>{' '}
              {describeRange(matchup.taken('fight', beat, position.creatureHealth <= furyAt))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
