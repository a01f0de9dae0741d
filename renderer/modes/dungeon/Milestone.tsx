import type { ReactNode } from 'react';
import { joined } from '../../../core/messages/text';
import { SCREEN } from '../../../core/modes/dungeon/classic/words/messages';
import { describeGains } from '../../../core/modes/dungeon/classic/words/power-words';
import { monsterIn } from '../../../core/modes/dungeon/content/atlas';
import { Moment } from '../../table/Moment';
import type { GameProps } from './dungeon-game';
import { lookOfMonster } from './looks';

/** A fall or a level. `isBrief` leaves out the picture of a monster whose card is in view. */
export function Milestone({
  game: { happened, setup },
  isBrief,
}: GameProps & { readonly isBrief?: boolean }): ReactNode {
  const slain = happened.find((each) => each.type === 'slew');
  const raised = happened.filter((each) => each.type === 'raised').findLast(({ level }) => level);
  const level = raised && SCREEN.level({ level: raised.level ?? 1 });
  const gains = raised && describeGains(raised.gains);
  if (!slain) return level && <Moment title={level} detail={gains} />;
  const monster = monsterIn(setup.content, slain.room);
  return (
    <Moment
      fallen={isBrief ? undefined : lookOfMonster(setup.content, monster)}
      title={SCREEN.falls({ monster: monster.name })}
      detail={joined([level, gains], ': ')}
    />
  );
}
