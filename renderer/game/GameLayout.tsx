import { useRef, type ReactNode } from 'react';
import type { Tone } from '../../core/game/story';
import type { Text } from '../../core/messages/text';
import { classes } from '../ui/classes';
import { Actions } from './Actions';
import { useBriefing } from './briefing';
import { CommandLine } from './CommandLine';
import { Countdown } from './Countdown';
import styles from './GameLayout.module.css';
import { useReadingBack } from './reading-back';
import { Story, UnseenStory } from './Story';
import { useGame } from './game-context';

interface GameLayoutProps {
  /** The scene, the board or the map. It is given a definite size to fill. */
  readonly stage: ReactNode;
  /** A strip under the stage: a hero's sheet, a pack. */
  readonly below?: ReactNode;
  /** Above the story. */
  readonly aside?: ReactNode;
  /** By default, a button for each move on offer. */
  readonly actions?: ReactNode;
  /** An example of what can be typed. Without one there is no line to type in. */
  readonly typingExample?: Text;
  /** Lines of this tone are left out of the story. */
  readonly untold?: Tone;
  /** The story is for screen readers only, and in play the stage takes its room. */
  readonly unseenStory?: boolean;
}

export function GameLayout(props: GameLayoutProps): ReactNode {
  const { stage, below, aside, actions = <Actions />, typingExample, untold, unseenStory } = props;
  const { game, session, controls, overlay, coach, ending, isCompact } = useGame();
  const layout = useRef<HTMLDivElement>(null);
  useBriefing(layout, !controls);
  useReadingBack(layout, game.story);
  const isWide = unseenStory && !controls;
  return (
    <div
      ref={layout}
      className={classes(styles.layout, isWide && styles.wide, isCompact && styles.compact)}
    >
      <div className={styles.view}>
        <div className={styles.stage}>
          {stage}
          {overlay}
        </div>
        {below}
      </div>
      <div className={styles.column}>
        {aside}
        {unseenStory ? <UnseenStory /> : <Story untold={untold} />}
        {coach}
        <div role="toolbar" aria-label="Moves" className={styles.controls}>
          {ending}
          {controls ?? (
            <>
              {session && <Countdown />}
              {actions}
              {typingExample !== undefined && !isCompact && <CommandLine example={typingExample} />}
            </>
          )}
        </div>
      </div>
    </div>
  );
}
