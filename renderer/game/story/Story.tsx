import { Fragment, memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { hasMarkup, runsOf } from '../../../core/content/emphasis';
import { retell } from '../../../core/game/history';
import { abridged, type Passage, type Tone } from '../../../core/game/story';
import { Glossed } from '../../table/Glossed';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { directionOf } from '../../ui/direction';
import { useWholeGame } from '../game-context';
import styles from './Story.module.css';

const EARLIER_MOVES = 50;
const NEAR_END_PX = 24;
/** In these a guard is only a guard, and no term. */
const PROSE: readonly Tone[] = ['heading', 'scene', 'speech', 'status'];

interface ToldProps {
  readonly passage: Passage;

  readonly isNews: boolean;
  readonly isStressed: boolean;
}

function Stressed({ text }: { readonly text: string }): ReactNode {
  return runsOf(text).map((run, index) => {
    const Tag = ([Fragment, 'em', 'strong'] as const)[run.stress];
    return <Tag key={index}>{run.text}</Tag>;
  });
}

const Told = memo(function Told({ passage, isNews, isStressed }: ToldProps) {
  const { lines } = abridged(passage);
  return (
    // Passages that return after an undo, or on request, are not announced again.
    <div className={styles.passage} data-at={passage.at} data-news={isNews || undefined}>
      {lines.map(({ text, tone }, index) => (
        <p key={index} dir={directionOf(text)} className={styles[tone]}>
          {isStressed ? (
            <Stressed text={text} />
          ) : PROSE.includes(tone) ? (
            text
          ) : (
            <Glossed>{text}</Glossed>
          )}
        </p>
      ))}
    </div>
  );
});

/** `story`, behind those of the `older` passages that lead up to it. */
function joined(older: readonly Passage[], story: readonly Passage[]): readonly Passage[] {
  const first = story[0]?.at ?? 0;
  const before = older.filter(({ at }) => at < first);
  return before.at(-1)?.at === first - 1 ? [...before, ...story] : story;
}

/**
 * Follows the newest line, unless the player is reading back: then nothing moves or is dropped.
 * `useBriefing` speaks it. Were it live itself, Chromium would hand over a move's lines in any
 * order, and all of them again when a dialog closes.
 */
export function Story(): ReactNode {
  const game = useWholeGame();
  const scroller = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
  const [held, setHeld] = useState<readonly Passage[]>();
  const shown = held ? joined(held, game.story) : game.story;
  if (held && held.at(-1) !== shown.at(-1)) setHeld(shown);
  const first = shown[0]?.at ?? 0;
  const isFollowing = !held;
  const isOpening = game.cursor === 0;

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !isFollowing) return;
    const follow = (): void => {
      // The opening explains the game, so it is read from its first line.
      element.scrollTop = isOpening ? 0 : element.scrollHeight;
      // So is a scene that is too long for the box.
      const scene = element.querySelector(`[data-news] > .${styles.scene ?? ''}`);
      const above = scene
        ? scene.getBoundingClientRect().top - element.getBoundingClientRect().top
        : 0;
      if (above < 0) element.scrollTop += above - NEAR_END_PX;
      lastTop.current = element.scrollTop;
    };
    follow();
    const resizes = new ResizeObserver(follow);
    for (const part of [element, ...element.children]) resizes.observe(part);
    return () => resizes.disconnect();
  }, [game.story, isFollowing, isOpening]);

  const onScroll = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void => {
    if (isOpening || scrollHeight - scrollTop - clientHeight < NEAR_END_PX) setHeld(undefined);
    else if (scrollTop < lastTop.current) setHeld(shown);
    lastTop.current = scrollTop;
  };
  const showEarlier = (): void =>
    setHeld([...retell(game, Math.max(0, first - EARLIER_MOVES), first - 1), ...shown]);

  return (
    <div className={styles.story} tabIndex={-1}>
      <div
        ref={scroller}
        role="log"
        aria-label="Story"
        aria-live="off"
        tabIndex={0}
        className={classes(styles.scroller, isFollowing && styles.following)}
        onScroll={({ currentTarget }) => onScroll(currentTarget)}
      >
        <div>
          {shown.map((passage) => (
            <Told
              key={passage.at}
              passage={passage}

              isStressed={hasMarkup(game.setup.content)}
              isNews={passage.at === game.cursor && game.happened.length > 0}
            />
          ))}
        </div>
      </div>
      {held && (
        <div className={styles.jumps}>
          {first > 0 && <Button onPress={showEarlier}>Earlier</Button>}
          <Button onPress={() => setHeld(undefined)}>Newest</Button>
        </div>
      )}
    </div>
  );
}

/** The same log, for screen readers only. */
export function UnseenStory(): ReactNode {
  const { story, cursor, happened, setup } = useWholeGame();
  return (
    <div role="log" aria-label="Story" aria-live="off" className="visually-hidden">
      {story.map((passage) => (
        <Told
          key={passage.at}
          passage={passage}
          isStressed={hasMarkup(setup.content)}
          isNews={passage.at === cursor && happened.length > 0}
        />
      ))}
    </div>
  );
}
