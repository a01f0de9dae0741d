import type { ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { stepsToWin } from '../../../core/modes/adventure/expedition/tour';
import { describeToll } from '../../../core/modes/adventure/expedition/wording';
import { goalsOf, wantsOf } from '../../../core/modes/adventure/goal';
import { isOver, type Position } from '../../../core/modes/adventure/position';
import { challengeAt, type World } from '../../../core/modes/adventure/world';
import { Worded } from '../../game/Worded';
import styles from './Aims.module.css';

/** What each goal wants, crossed off as it is done. */
export function Aims({
  world,
  position,
}: {
  readonly world: World;
  readonly position: Position;
}): ReactNode {
  const { won, done, carried } = position;
  const describeFoe = (room: number): string => {
    const { creature } = challengeAt(world, room);
    return `beat ${creature.name}${won.includes(room) ? '' : ` (lose ${describeToll(world, carried, creature)})`}`;
  };
  return goalsOf(world).map(({ goal, index }, nth) => {
    const { challenges, rooms, items = [] } = wantsOf(world, goal, []);
    const tasks = [
      ...items.map(({ item, room }) => ({ text: item, isDone: done.includes(room) })),
      ...rooms.map((room) => ({
        text: describeFoe(room),
        isDone: won.includes(room),
      })),
    ];
    if (challenges > rooms.length) {
      const tally = `${Math.min(challenges, won.length)} of ${counted(challenges, 'challenge')}`;
      tasks.push({
        text: tally,
        isDone: won.length >= challenges,
      });
    }
    return (
      <ul
        key={index}
        aria-label={`What ${goal.name} wants`}
        className={styles.aims}
        data-other={nth > 0 || undefined}
      >
        {tasks.map(({ text, isDone }, place) => (
          <li key={place}>
            {isDone ? (
              <s>
                <Worded>{text}</Worded>
                <span className={styles.tick}> ✓</span>
              </s>
            ) : (
              <Worded>{text}</Worded>
            )}
          </li>
        ))}
        <li data-goal>
          {goal.name}
          <Worded>
            {!isOver(position) &&
              ` (${counted(stepsToWin(world, index, position), 'step')} in all)`}
          </Worded>
        </li>
      </ul>
    );
  });
}
