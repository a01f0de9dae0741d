import styles from './GameLayout.module.css';
import { useRef, type ReactNode } from 'react';
import type { Text } from '../../core/messages/text';
import type { HandProps } from '../table/hand/card';
import { Hand } from '../table/hand/Hand';
import { SettlingContext, useSettling } from '../table/hand/settling';
import { ACTION_GROUP } from './ActionGroup';
import { CommandLine } from './CommandLine';
import { Countdown } from './Countdown';
import { useGame } from './game-context';
import { useBriefing } from './story/briefing';
import { useReadingBack } from './story/reading-back';
import { Story, UnseenStory } from './story/Story';
import { Tips, type TipList } from './Tips';

interface GameLayoutProps {
  /** What has most room: the table in a `fight`, the story in a `room`, or else a `map` or a `board`. A `page` is nearly all story. */
  readonly kind: 'fight' | 'room' | 'page' | 'map' | 'board';
  /** It is given a definite size to fill. */
  readonly stage: ReactNode;
  /** Above the story. */
  readonly aside?: ReactNode;
  readonly hand?: HandProps;
  /** A board has no hand, but these beside it. Its story is for screen readers only. */
  readonly actions?: ReactNode;
  /** Some of the moves are pressed on the stage, which is then among the actions. */
  readonly isPlayedOnStage?: boolean;
  /** It takes the place of a screen whose last button may be pressed once too often. */
  readonly followsFight?: boolean;
  /** An example of what can be typed. Without one there is no line to type in. */
  readonly typingExample?: Text;
  readonly tips?: TipList;
}

export function GameLayout(props: GameLayoutProps): ReactNode {
  const { kind, stage, aside, hand, actions, isPlayedOnStage, typingExample, tips = [] } = props;
  const { game, session, controls, overlay, coach, ending, isCompact } = useGame();
  const layout = useRef<HTMLDivElement>(null);
  useBriefing(layout, !controls);
  useReadingBack(layout, game.story);
  const cards = hand?.cards ?? [];
  const isLive = controls === undefined;
  const isSettling = useSettling(
    hand?.kind === 'fight' && cards.length > 0,
    isLive && game.happened.length > 0,
    props.followsFight,
  );
  const isStageAmongActions = isLive && isPlayedOnStage;
  const isInPlay = isLive && session !== undefined && !isCompact;
  return (
    <SettlingContext value={isSettling}>
      <div
        ref={layout}
        className={styles.layout}
        data-kind={kind}
        data-studied={!isLive || !session || undefined}
      >
        <div className={styles.table} {...(isStageAmongActions && ACTION_GROUP)}>
          <div className={styles.stage}>
            {stage}
            {overlay}
          </div>
          {hand && (
            <div
              role="toolbar"
              aria-label="Moves"
              className={styles.dock}
              data-settling={isSettling || undefined}
            >
              {isLive && session && <Countdown />}
              {ending ?? (
                <div {...(isLive && !isStageAmongActions && ACTION_GROUP)} className={styles.hand}>
                  <Hand {...hand} />
                </div>
              )}
            </div>
          )}
        </div>
        <div className={styles.column}>
          {aside}
          {kind === 'board' ? <UnseenStory /> : <Story />}
          {isInPlay && <Tips tips={ending ? [] : tips} />}
          {coach}
          <div role="toolbar" aria-label={hand ? 'Controls' : 'Moves'} className={styles.controls}>
            {!hand && ending}
            {controls ?? actions}
          </div>
          {isLive && !isCompact && typingExample !== undefined && (
            <CommandLine example={typingExample} cards={cards} />
          )}
        </div>
      </div>
    </SettlingContext>
  );
}
