import type { ReactNode } from 'react';
import { figure } from '../../../core/game/words';
import { DIRECTIONS, highestTile } from '../../../core/modes/2048/board';
import { KEEP_GOING, SLIDES } from '../../../core/modes/2048/commands';
import type { Content, Happening, Options, Position } from '../../../core/modes/2048/position';
import { goalOf } from '../../../core/modes/2048/goal';
import { aimOf } from '../../../core/modes/2048/narrate';
import { useSend } from '../../app-context';
import { ActionGroup, OfferButton } from '../../game/Actions';
import { GameLayout } from '../../game/GameLayout';
import type { ScreenProps } from '../../game/mode-screens';
import { useGame } from '../../game/game-context';
import { Button } from '../../ui/Button';
import { useKeys } from '../../input/keys';
import { Panel } from '../../ui/Panel';
import { Scene } from '../../ui/Scene';
import { Board } from './Board';
import { Ladder } from './Ladder';
import { useIsHurried } from './pace';
import styles from './Screen.module.css';
import { useSwipe } from './swipe';

type Props = ScreenProps<Options, Content, Position, Happening>;

const FEW_SLIDES = 5;
/** The rules stay in view for this long. */
const OPENING_MOVES = 10;

/** All four directions keep their places and their keys, even while one has nothing to slide. */
function Controls({ game, play }: Props): ReactNode {
  const send = useSend();
  const offers = game.mode.offers(game.position, game.setup);
  const { session, whole } = useGame();
  const ways = [
    { keys: ['r'], press: () => send({ type: 'play', source: { from: 'again', game } }) },
    { keys: ['q'], press: () => send({ type: 'hall' }) },
  ];
  useKeys([
    ...Object.values(SLIDES).map(({ keys = [], move }) => ({
      keys,
      repeats: true,
      press: () => play(move),
    })),
    ...(session && !whole ? ways : []),
  ]);
  const canSlide = offers.length > 0 && !offers.includes(KEEP_GOING);
  return (
    <ActionGroup className={canSlide ? styles.pad : undefined}>
      {offers.includes(KEEP_GOING) && <OfferButton offer={KEEP_GOING} look="primary" />}
      {canSlide &&
        DIRECTIONS.map((direction) => {
          const offer = SLIDES[direction];
          return (
            <Button
              key={direction}
              data-direction={direction}
              keys={offer.keys}
              unavailable={!offers.includes(offer)}
              onPress={() => play(offer.move)}
            >
              {offer.label}
            </Button>
          );
        })}
    </ActionGroup>
  );
}

export function Screen({ game, play }: Props): ReactNode {
  const { best } = useGame();
  const { board, score, slidesLeft = 0 } = game.position;
  const lock = game.setup.content;
  const swipe = useSwipe((direction) => play(SLIDES[direction].move));
  const happened = useIsHurried(game.playedAt) ? [] : game.happened;
  const figures = {
    ...(lock
      ? { 'Slides left': slidesLeft, Make: lock.goal }
      : { Score: score, Best: best?.rank[0] ?? 0 }),
    'Top tile': highestTile(board),
  };
  return (
    <GameLayout
      unseenStory
      stage={
        <Scene className={styles.table} {...swipe}>
          <Board board={board} happened={happened} moveNumber={game.cursor} />
        </Scene>
      }
      aside={
        <Panel className={styles.tally}>
          <dl
            className={styles.figures}
            data-urgent={(lock && slidesLeft <= FEW_SLIDES) || undefined}
          >
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figure(value)}</dd>
              </div>
            ))}
          </dl>
          <Ladder top={highestTile(board)} goal={lock?.goal ?? goalOf(board)} />
          {game.cursor < OPENING_MOVES && <p className={styles.aim}>{aimOf(game.setup)}</p>}
        </Panel>
      }
      actions={<Controls game={game} play={play} />}
    />
  );
}
