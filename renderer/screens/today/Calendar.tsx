import { GregorianCalendar, parseDate, type CalendarDate } from '@internationalized/date';
import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { counted } from '../../../core/game/words';
import { resultsOn } from '../../../core/records/days';
import { useScores } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { classes } from '../../ui/classes';
import { dateLocale } from '../../ui/dates';
import styles from './Today.module.css';

function Day({ date }: { readonly date: CalendarDate }): ReactNode {
  const results = resultsOn(useScores(), date.toString());
  const late = results.filter(({ daysLate }) => daysLate > 0).length;
  const done = compact([
    results.length > 0 && `${counted(results.length, 'game')} done`,
    late > 0 && `${late} late`,
  ]);
  return (
    <Aria.CalendarCell
      date={date}
      className={classes(styles.date)}
      render={(props) => <div {...props} aria-label={[props['aria-label'], ...done].join(', ')} />}
    >
      {date.day}
      <span>
        {results.map(({ gameId, mode, daysLate }) => (
          <i key={gameId} data-late={daysLate > 0} style={{ '--hue': findDoor(mode)?.hue }} />
        ))}
      </span>
    </Aria.CalendarCell>
  );
}

interface CalendarProps {
  readonly today: string;
  readonly date: string;
  readonly onChange: (date: string) => void;
}

/** Each game that was ended leaves a dot on its day, a hollow one if it was late. */
export function Calendar({ today, date, onChange }: CalendarProps): ReactNode {
  return (
    <Aria.I18nProvider locale={dateLocale()}>
      <Aria.Calendar
        aria-label="Days"
        createCalendar={() => new GregorianCalendar()}
        value={parseDate(date)}
        maxValue={parseDate(today)}
        onChange={(chosen) => onChange(chosen.toString())}
      >
        <div className={styles.month}>
          <Aria.Button slot="previous" aria-label="Earlier month">
            ‹
          </Aria.Button>
          <Aria.Heading level={2} />
          <Aria.Button slot="next" aria-label="Later month">
            ›
          </Aria.Button>
        </div>
        <Aria.CalendarGrid weekdayStyle="short" className={classes(styles.weeks)}>
          {(day) => <Day date={day} />}
        </Aria.CalendarGrid>
      </Aria.Calendar>
    </Aria.I18nProvider>
  );
}
