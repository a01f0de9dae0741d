import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { dateAfter } from '../../../core/game/daily';
import { counted } from '../../../core/game/words';
import { resultsOn } from '../../../core/records/days';
import { useScores } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { formatDate } from '../../ui/dates';
import styles from './Today.module.css';

const A_MONDAY = '2024-01-01';
const WEEK = Array.from({ length: 7 }, (_, day) => dateAfter(A_MONDAY, day));

function monthOf(date: string): string[] {
  const month = date.slice(0, 7);
  const days = Array.from({ length: 31 }, (_, day) => dateAfter(`${month}-01`, day));
  return days.filter((day) => day.startsWith(month));
}

function Day({ date, isToCome }: { readonly date: string; readonly isToCome: boolean }): ReactNode {
  const results = resultsOn(useScores(), date);
  const late = results.filter(({ daysLate }) => daysLate > 0).length;
  const name = [
    formatDate(date, { dateStyle: 'long' }),
    results.length > 0 && `${counted(results.length, 'game')} done`,
    late > 0 && `${late} late`,
  ];
  return (
    <Aria.RadioField
      value={date}
      isDisabled={isToCome}
      aria-label={name.filter(Boolean).join(', ')}
      style={{ gridColumn: new Date(date).getUTCDay() || 7 }}
    >
      <Aria.RadioButton className={classes(styles.date)}>
        {Number(date.slice(-2))}
        <span>
          {results.map(({ mode, daysLate }) => (
            <i key={mode} data-late={daysLate > 0} style={{ '--hue': findDoor(mode)?.hue }} />
          ))}
        </span>
      </Aria.RadioButton>
    </Aria.RadioField>
  );
}

interface CalendarProps {
  readonly today: string;
  readonly date: string;
  readonly onChange: (date: string) => void;
}

/** The month of the chosen day. Each game that was ended leaves a dot, a hollow one if it was late. */
export function Calendar({ today, date, onChange }: CalendarProps): ReactNode {
  const days = monthOf(date);
  const before = dateAfter(days[0] ?? date, -1);
  const after = dateAfter(days.at(-1) ?? date, 1);
  const month = formatDate(date, { month: 'long', year: 'numeric' });
  return (
    <>
      <div className={styles.month}>
        <Button look="quiet" aria-label="Earlier month" onPress={() => onChange(before)}>
          ‹
        </Button>
        <h2>{month}</h2>
        <Button
          look="quiet"
          aria-label="Later month"
          unavailable={after > today}
          onPress={() => onChange(after)}
        >
          ›
        </Button>
      </div>
      <div aria-hidden className={styles.week}>
        {WEEK.map((day) => (
          <small key={day}>{formatDate(day, { weekday: 'short' })}</small>
        ))}
      </div>
      <Aria.RadioGroup
        aria-label={`Days of ${month}`}
        className={classes(styles.week)}
        value={date}
        onChange={onChange}
      >
        {days.map((day) => (
          <Day key={day} date={day} isToCome={day > today} />
        ))}
      </Aria.RadioGroup>
    </>
  );
}
