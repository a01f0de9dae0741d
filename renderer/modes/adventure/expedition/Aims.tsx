import type { ReactNode } from 'react';
import { joined, withAside, type Text } from '../../../../core/messages/text';
import { challengeAt, type World } from '../../../../core/modes/adventure/content/world';
import { errandTo } from '../../../../core/modes/adventure/expedition/errand';
import { isOver, type Position } from '../../../../core/modes/adventure/expedition/position';
import { describeToll } from '../../../../core/modes/adventure/expedition/words/descriptions';
import { STATUS } from '../../../../core/modes/adventure/expedition/words/messages';
import { goalsOf, wantsOf } from '../../../../core/modes/adventure/goal';
import { Worded } from '../../../game/Worded';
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
  const describeFoe = (room: number): Text => {
    const { creature } = challengeAt(world, room);
    return withAside(
      STATUS.beat({ who: creature.name }),
      !won.includes(room) && STATUS.lose({ toll: describeToll(world, carried, creature) }),
    );
  };
  return goalsOf(world).map(({ goal, index }, nth) => {
    const { challenges, rooms, items = [] } = wantsOf(world, goal, []);
    const errand = errandTo(world, index, position);
    const needs = joined(
      [STATUS.inAll(errand), errand.daylight > position.daylight && STATUS.tooLittle],
      ': ',
    );
    const tasks: { text: Text; isDone: boolean }[] = [
      ...items.map(({ item, room }) => ({ text: item, isDone: done.includes(room) })),
      ...rooms.map((room) => ({
        text: describeFoe(room),
        isDone: won.includes(room),
      })),
    ];
    if (challenges > rooms.length) {
      const tally = STATUS.challenges({ won: Math.min(challenges, won.length), count: challenges });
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
          <Worded>{withAside(goal.name, !isOver(position) && needs)}</Worded>
        </li>
      </ul>
    );
  });
}
