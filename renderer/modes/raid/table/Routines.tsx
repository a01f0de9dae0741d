import type { ReactNode } from 'react';
import { capital, joined, type Text } from '../../../../core/messages/text';
import { worded } from '../../../../core/messages/wording';
import type { RaidSetup } from '../../../../core/modes/raid/classic/position';
import type { Routine } from '../../../../core/modes/raid/classic/routines';
import { SCRIPT } from '../../../../core/modes/raid/classic/words/messages';
import { Glossed } from '../../../table/Glossed';
import styles from './Field.module.css';

const MOST_ROUTINES = 6;
const MOST_STROKES = 5;
function strokeInWords({ verb, whom, power, times }: Routine['strokes'][number]): Text {
  return joined([SCRIPT.will[verb]({ whom, amount: power }), times > 1 && `×${times}`]);
}

interface RoutinesProps {
  readonly routines: readonly Routine[];
  /** The turn in which the bosses act next, counted from 0. */
  readonly turn: number;
  readonly setup: RaidSetup;
}

/** A boss's script, less the lines whose last turn is past. */
export function Routines({ routines, turn, setup }: RoutinesProps): ReactNode {
  const left = routines.filter(({ trigger }) => !trigger || turn < trigger.until);
  return (
    <ul aria-label="Script" className={styles.script}>
      {left.slice(0, MOST_ROUTINES).map(({ condition, strokes }, row) => (
        <li key={row}>
          <i>{worded(capital(condition), setup)}:</i>{' '}
          <Glossed>
            {worded(joined(strokes.slice(0, MOST_STROKES).map(strokeInWords), ', '), setup)}
          </Glossed>
          {strokes.length > MOST_STROKES && ` and ${strokes.length - MOST_STROKES} more`}
        </li>
      ))}
      {left.length > MOST_ROUTINES && <li>And {left.length - MOST_ROUTINES} more.</li>}
    </ul>
  );
}
