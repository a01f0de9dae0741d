import { identity } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Phased } from '../../../core/game/setup';
import { offersOf } from '../../../core/game/situation';
import { figure } from '../../../core/game/words';
import { DIRECTIONS, type Direction } from '../../../core/modes/2048/board';
import { directionOf, SLIDES } from '../../../core/modes/2048/commands';
import type { Drop } from '../../../core/modes/2048/lock/content';
import { isTileHappening, type Tiles } from '../../../core/modes/2048/position';
import { useSend } from '../../app-context';
import { ActionGroup, OfferButton } from '../../game/ActionGroup';
import { useGame } from '../../game/game-context';
import { GameLayout } from '../../game/GameLayout';
import type { ScreenProps } from '../../game/mode-screens';
import type { Tip, TipList } from '../../game/Tips';
import { useKeys } from '../../input/keys';
import { Felt } from '../../table/Felt';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Panel } from '../../ui/Panel';
import { Board } from './Board';
import { useIsHurried } from './pace';
import { useSwipe } from './swipe';
import styles from './TilesScreen.module.css';

const ARROWS: Record<Direction, string> = { up: '↑', down: '↓', left: '←', right: '→' };

const SLIDING_TIP: Tip = {
  id: '2048:slide',
  text: 'Slide with the arrow keys, or drag across the board. Equal tiles that meet merge into one.',
};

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
    <ActionGroup className={classes(styles.actions, canSlide && styles.pad)}>
      {other && <OfferButton offer={other} />}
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
              <span aria-hidden>{ARROWS[direction]}</span> {offer.label}
            </Button>
          );
        })}
    </ActionGroup>
  );
}

interface TilesScreenProps extends ScreenProps<unknown, unknown, Phased & Tiles, { type: string }> {
  readonly figures: Readonly<Record<string, number>>;
  /** Under the figures. */
  readonly progress: ReactNode;
  /** Puts the board in a setting. */
  readonly mount?: (board: ReactNode) => ReactNode;
  readonly coming?: Drop | undefined;
  readonly tips: TipList;
  readonly isUrgent?: boolean;
}

export function TilesScreen(props: TilesScreenProps): ReactNode {
  const { game, play, figures, progress, mount = identity, tips, isUrgent = false } = props;
  const { board } = game.position;
  const swipe = useSwipe((direction) => play(SLIDES[direction].move));
  const happened = useIsHurried(game.playedAt) ? [] : game.happened.filter(isTileHappening);
  return (
    <GameLayout
      kind="board"
      tips={[SLIDING_TIP, ...tips]}
      stage={
        <Felt>
          {mount(
            <div className={styles.table} {...swipe}>
              <Board
                board={board}
                happened={happened}
                moveNumber={game.cursor}
                coming={props.coming}
              />
            </div>,
          )}
        </Felt>
      }
      aside={
        <Panel className={styles.tally}>
          <dl className={styles.figures} data-urgent={isUrgent || undefined}>
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figure(value)}</dd>
              </div>
            ))}
          </dl>
          {progress}
        </Panel>
      }
      actions={<Controls game={game} play={play} />}
    />
  );
}
