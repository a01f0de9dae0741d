import type { ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { goalsOf, wantsOf } from '../../../core/modes/adventure/goal';
import type { Position } from '../../../core/modes/adventure/position';
import { challengeAt, type World } from '../../../core/modes/adventure/world';
import styles from './Aims.module.css';

/** What each goal wants, crossed off as it is done. */
export function Aims({
  world,
  position: { won, done },
}: {
  readonly world: World;
  readonly position: Position;
}): ReactNode {
  return goalsOf(world).map(({ goal, index }, nth) => {
    const { challenges, rooms, items = [] } = wantsOf(world, goal, []);
    const tasks = [
      ...items.map(({ item, room }) => ({ text: `fetch ${item}`, isDone: done.includes(room) })),
      ...rooms.map((room) => ({
        text: `beat ${challengeAt(world, room).creature.name}`,
        isDone: won.includes(room),
      })),
    ];
    if (challenges > rooms.length) {
      const tally = `${Math.min(challenges, won.length)} so far`;
      tasks.push({
        text: `win ${counted(challenges, 'challenge')} (${tally})`,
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
                {text}
                <span className={styles.tick}> ✓</span>
              </s>
            ) : (
              text
            )}
          </li>
        ))}
        <li>reach {goal.name}</li>
      </ul>
    );
  });
}
