import { createElement, Fragment, type ReactNode } from 'react';
import { worded } from '../../../core/messages/wording';
import { ACTIONS, SCRIPT } from '../../../core/modes/raid/classic/words/messages';
import type { RaidSetup } from '../../../core/modes/raid/classic/position';
import type { Routine } from '../../../core/modes/raid/classic/routines';
import styles from './Frames.module.css';
import { VERB_ICONS } from './portraits';

const MOST_ROUTINES = 6;
const MOST_STROKES = 5;
const VERB_NAMES = { attack: 'Attack', heal: 'Heal', defend: 'Taunt' };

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
          <i>{worded(condition, setup)}:</i>{' '}
          {strokes.slice(0, MOST_STROKES).map(({ verb, whom, power, times }, place) => (
            <Fragment key={place}>
              <span>
                {createElement(VERB_ICONS[verb], { role: 'img', 'aria-label': VERB_NAMES[verb] })}{' '}
                {verb === 'defend' ? worded(ACTIONS.taunts, setup) : <b>{power}</b>}
                {times > 1 && ` ×${times}`}{' '}
                {worded(verb === 'defend' ? whom : SCRIPT.to({ whom }), setup)}
                {place < strokes.length - 1 && ','}
              </span>{' '}
            </Fragment>
          ))}
          {strokes.length > MOST_STROKES && `and ${strokes.length - MOST_STROKES} more`}
        </li>
      ))}
      {left.length > MOST_ROUTINES && <li>And {left.length - MOST_ROUTINES} more, in New game.</li>}
    </ul>
  );
}
