import type { ReactNode } from 'react';
import type { Phased } from '../../../core/game/setup';
import { offersOf } from '../../../core/game/situation';
import { figure } from '../../../core/game/words';
import { plain } from '../../../core/messages/grammar';
import type { Text } from '../../../core/messages/text';
import { DIRECTIONS, highestTile } from '../../../core/modes/2048/board';
import { directionOf, SLIDES } from '../../../core/modes/2048/commands';
import { isTileHappening, type Tiles } from '../../../core/modes/2048/position';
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
import styles from './TilesScreen.module.css';
import { useSwipe } from './swipe';

/** The rules stay in view for this long. */
const OPENING_MOVES = 10;

/** All four directions keep their places and their keys, even while one has nothing to slide. */
function Controls({ game, play }: ScreenProps): ReactNode {
  const send = useSend();
  const offers = offersOf(game);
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
  const other = offers.find(({ move }) => !directionOf(move));
  const canSlide = offers.length > 0 && !other;
  return (
    <ActionGroup className={canSlide ? styles.pad : undefined}>
      {other && <OfferButton offer={other} look="primary" />}
      {canSlide &&
        DIRECTIONS.map((direction) => {
          const offer = SLIDES[direction];
          return (
            <Button
              key={direction}
              data-direction={direction}
              keys={offer.keys}
              unavailable={!offers.some(({ move }) => move === offer.move)}
              onPress={() => play(offer.move)}
            >
              {offer.label}
            </Button>
          );
        })}
    </ActionGroup>
  );
}

interface TilesScreenProps extends ScreenProps<unknown, unknown, Phased & Tiles, { type: string }> {
  readonly figures: Readonly<Record<string, number>>;
  readonly goal: number;
  readonly aim: Text;
  readonly isUrgent?: boolean;
}

export function TilesScreen(props: TilesScreenProps): ReactNode {
  const { game, play, figures, goal, aim, isUrgent = false } = props;
  const { board } = game.position;
  const swipe = useSwipe((direction) => play(SLIDES[direction].move));
  const happened = useIsHurried(game.playedAt) ? [] : game.happened.filter(isTileHappening);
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
          <dl className={styles.figures} data-urgent={isUrgent || undefined}>
            {Object.entries({ ...figures, 'Top tile': highestTile(board) }).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figure(value)}</dd>
              </div>
            ))}
          </dl>
          <Ladder top={highestTile(board)} goal={goal} />
          {game.cursor < OPENING_MOVES && <p className={styles.aim}>{plain(aim)}</p>}
        </Panel>
      }
      actions={<Controls game={game} play={play} />}
    />
  );
}
