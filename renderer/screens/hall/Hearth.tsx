import type { ReactNode } from 'react';
import { waitingGame } from '../../../core/game/waiting';
import { findsOn } from '../../../core/records/chronicle';
import { useApp, useScores, useSend } from '../../app-context';
import { useKeys } from '../../input/keys';
import { questDoor } from '../../modes/quest/door';
import { doors } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import styles from './Hall.module.css';

const KEY = String(doors.length);

/** The way into the quest. It burns once a quest has brought the Ember home. */
export function Hearth(): ReactNode {
  const { id, title, tagline, emblem } = questDoor;
  const send = useSend();
  const games = useApp(({ context }) => context.games);
  const isLit = findsOn(useScores()).has('feat:quest');
  const waiting = waitingGame(games, id);
  const invitation = isLit ? 'The fire is lit, and the road is never the same twice.' : tagline;
  const enter = (): void => send({ type: 'enterDoor', modeId: id });
  useKeys([{ keys: [KEY], press: enter }]);
  return (
    <Button
      icon={emblem}
      keys={[KEY]}
      aria-label={title}
      aria-describedby="about-quest"
      className={classes(styles.alcove, styles.hearth)}
      data-lit={isLit}
      onPress={enter}
    >
      <span>
        <b>{title}</b>{' '}
        <small id="about-quest">
          {waiting ? `Continue: ${waiting.overview.description}` : invitation}
        </small>
      </span>
    </Button>
  );
}
