import type { ReactNode } from 'react';
import { plain } from '../../../../core/messages/grammar';
import { LOCK_SIZE, type Drop, type Lock } from '../../../../core/modes/2048/lock/content';
import { describeDrop } from '../../../../core/modes/2048/lock/narrate';
import { pinsLifted } from '../../../../core/modes/2048/lock/pins';
import type { Happening, Options, Position } from '../../../../core/modes/2048/lock/position';
import { dropsToCome, slidesMade } from '../../../../core/modes/2048/lock/rules';
import { useGame } from '../../../game/game-context';
import type { ScreenProps } from '../../../game/mode-screens';
import { Button } from '../../../ui/Button';
import { TilesScreen } from '../TilesScreen';
import { Padlock } from './Padlock';
import styles from './Padlock.module.css';

const FEW_SLIDES = 2;

/** Each tile that is to fall, on a small plan of the board. */
function Coming({ drops }: { readonly drops: readonly Drop[] }): ReactNode {
  return (
    <section aria-label="Coming tiles" className={styles.coming}>
      <h2>{drops.length > 0 ? 'After each slide, one falls' : 'No more tiles fall'}</h2>
      <ol>
        {drops.map((drop, place) => (
          <li key={place} data-tip={plain(describeDrop(drop))}>
            <b
              aria-hidden
              style={{
                gridArea: `${Math.floor(drop.cell / LOCK_SIZE) + 1} / ${(drop.cell % LOCK_SIZE) + 1}`,
              }}
            >
              {drop.value}
            </b>
            <span className="visually-hidden">{plain(describeDrop(drop))}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function LockScreen(props: ScreenProps<Options, Lock, Position, Happening>): ReactNode {
  const {
    position,
    setup: { content: lock },
  } = props.game;
  const { board, slidesLeft } = position;
  const { session, whole, controls } = useGame();
  const drops = dropsToCome(position, lock);
  const made = slidesMade(position, lock);
  const canStartOver =
    session && !whole && !controls && lock.drops && made > 0 && position.phase === 'picking';
  return (
    <TilesScreen
      {...props}
      figures={{
        'Slides left': slidesLeft,

        ...(lock.par && !lock.puzzle && { 'Slides made': made, Par: lock.par }),
      }}
      coming={drops[0]}
      progress={
        <>
          {lock.drops && position.phase === 'picking' && <Coming drops={drops} />}
          {canStartOver && (
            <Button look="link" onPress={() => session.send({ type: 'startOver' })}>
              Start over
            </Button>
          )}
        </>
      }
      mount={(tiles) => (
        <Padlock lock={lock} lifted={pinsLifted(board, lock)}>
          {tiles}
        </Padlock>
      )}
      tips={[
        {
          id: '2048:lock',
          text: `Make a ${lock.goal} before the slides run out. A pin lifts whenever you come nearer to it.`,
        },
        drops.length > 0 && {
          id: '2048:drops',
          text: 'The dashed tile falls there after your next slide, unless a tile has slid onto its square.',
        },
      ]}
      isUrgent={slidesLeft <= FEW_SLIDES}
    />
  );
}
