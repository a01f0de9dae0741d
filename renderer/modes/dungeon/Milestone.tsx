import type { ReactNode } from 'react';
import { joined, type Text } from '../../../core/messages/text';
import { monsterIn, placeOf } from '../../../core/modes/dungeon/content/atlas';
import type { Campaign } from '../../../core/modes/dungeon/content/campaign';
import { SCREEN } from '../../../core/modes/dungeon/classic/words/messages';
import type { Happening } from '../../../core/modes/dungeon/classic/position';
import { describeGains } from '../../../core/modes/dungeon/classic/words/power-words';
import { Worded } from '../../game/Worded';
import styles from './Milestone.module.css';

interface Occasion {
  readonly title: Text;
  readonly detail: Text;
}

/** A boss is a monster that the map calls one, or that has a second pattern to fall back on. */
export function milestoneIn(
  happened: readonly Happening[],
  campaign: Campaign,
): Occasion | undefined {
  const slain = happened.find((each) => each.type === 'slew');
  const raised = happened.findLast((each) => each.type === 'raised' && each.level !== undefined);
  const level =
    raised?.type === 'raised'
      ? { title: SCREEN.level({ level: raised.level ?? 1 }), detail: describeGains(raised.gains) }
      : undefined;
  if (!slain) return level;
  const { name, wounded } = monsterIn(campaign, slain.room);
  const isBoss = wounded !== undefined || placeOf(campaign, slain.room).room.sign === 'boss';
  return isBoss
    ? {
        title: SCREEN.falls({ monster: name }),
        detail: joined([level?.title, level?.detail], ': '),
      }
    : level;
}

/** It stays until the next move. The story tells the same, so screen readers skip it. */
export function Milestone({ title, detail }: Occasion): ReactNode {
  return (
    <p aria-hidden className={styles.milestone}>
      <b>
        <Worded>{title}</Worded>
      </b>{' '}
      <Worded>{detail}</Worded>
    </p>
  );
}
