import { useMemo, useState, type ReactNode } from 'react';
import Scroll from '~icons/game-icons/scroll-unfurled';
import { counted } from '../../../core/game/words';
import { LISTS, sumsOf, type BattleLog, type List } from '../../../core/modes/raid/log/log';
import { hpSeries, listSeries } from '../../../core/modes/raid/log/series';
import { toExcelCsv, toJson, toNpy } from '../../../core/modes/raid/log/write';
import { Button, ButtonRow } from '../../ui/Button';
import { exportFile } from '../../host/files';
import { ChoiceField } from '../../ui/fields';
import { LinePlot, type Point } from '../../ui/LinePlot';
import { SelectField } from '../../ui/SelectField';
import { FigureTable } from './FigureTable';
import styles from './Report.module.css';

const EVERYONE = -1;
const ROWS_A_PAGE = 200;
const MOST_POINTS = 500;

const LIST_NAMES: Record<List, string> = {
  Attacks: 'Attacks',
  Defends: 'Defends',
  Heals: 'Heals',
  DamageReceived: 'Damage received',
  HealingRecieved: 'Healing received',
};
const VIEWS = ['Plots', 'Table'] as const;
const EXPORTS = [
  ['JSON log', 'battlelog.txt', toJson],
  ['CSV', 'battlelog.csv', toExcelCsv],
  ['.npy', 'battlelog.npy', toNpy],
] as const;

interface Shown {
  readonly log: BattleLog;
  /** The characters to show, each with their place in the log and their HP over time. */
  readonly cast: readonly { name: string; seat: number; hp: readonly number[] }[];
}

/** A very long battle is drawn from evenly spaced turns, and its last. */
function pointsOf(values: readonly number[]): Point[] {
  const stride = Math.ceil(values.length / MOST_POINTS);
  return values.flatMap((value, x): Point[] =>
    x % stride === 0 || x === values.length - 1 ? [[x, value]] : [],
  );
}

/** A turn's sum holds for the width of that turn, so that even one turn draws a line. */
function stepsOf(values: readonly number[]): Point[] {
  return pointsOf(values).flatMap(([x, y], index, points): Point[] => [
    [x, y],
    [points[index + 1]?.[0] ?? x + 1, y],
  ]);
}

function Plots({ log, cast }: Shown): ReactNode {
  const plots = [
    {
      title: 'HP',
      series: cast.map(({ name, hp }) => ({
        name,
        points: pointsOf(hp.map((value) => Math.max(0, value))),
      })),
    },
    ...LISTS.map((list) => {
      const sums = listSeries(log, list);
      return {
        title: LIST_NAMES[list],
        series: cast.map(({ name, seat }) => ({ name, points: stepsOf(sums[seat] ?? []) })),
      };
    }),
  ];
  return (
    <div className={styles.plots}>
      {plots.map(({ title, series }) => (
        <div key={title}>
          <h3>{title}</h3>
          <LinePlot
            summary={`${title} over ${counted(log.turns.length, 'turn')}. The table has the figures.`}
            xLabel="Turn"
            series={series}
          />
        </div>
      ))}
    </div>
  );
}

function Sums({ log, cast }: Shown): ReactNode {
  const [page, setPage] = useState(0);
  const length = Math.max(1, Math.floor(ROWS_A_PAGE / cast.length));
  const pages = Math.ceil(log.turns.length / length);
  const first = page * length;
  const rows = log.turns
    .slice(first, first + length)
    .flatMap(({ turn, ledgers }, index) =>
      cast.map(({ name, seat, hp }) => [
        String(turn),
        name,
        ...sumsOf(ledgers[seat]),
        hp[first + index + 1] ?? 0,
      ]),
    );
  return (
    <>
      {pages > 1 && (
        <ButtonRow>
          <Button unavailable={page === 0} onPress={() => setPage(page - 1)}>
            Earlier
          </Button>
          <Button unavailable={page === pages - 1} onPress={() => setPage(page + 1)}>
            Later
          </Button>
          <Button unavailable={page === pages - 1} onPress={() => setPage(pages - 1)}>
            Last
          </Button>
          <span role="status">
            Page {page + 1} of {pages}
          </span>
        </ButtonRow>
      )}
      <FigureTable
        label="Sums by turn"
        headings={['Turn', 'Character', ...Object.values(LIST_NAMES), 'HP after']}
        rows={rows}
      />
    </>
  );
}

export function Report({
  log,
  startHp,
}: {
  readonly log: BattleLog;
  readonly startHp: readonly number[];
}): ReactNode {
  const [view, setView] = useState<(typeof VIEWS)[number]>('Plots');
  const [whom, setWhom] = useState(EVERYONE);
  const everyone = useMemo(
    () =>
      hpSeries(log, startHp).map((hp, seat) => ({
        seat,
        hp,
        name: log.names[seat] || '(no name)',
      })),
    [log, startHp],
  );
  if (log.turns.length === 0 || everyone.length === 0) {
    return <p>No turn has been fought yet. Each one adds everyone’s HP, blows and heals here.</p>;
  }
  const cast = everyone.filter(({ seat }) => whom === EVERYONE || seat === whom);
  const characters = everyone.map(({ seat, name }) => ({ value: seat, label: name }));
  return (
    <>
      <div className={styles.controls}>
        <ChoiceField
          label="View"
          options={VIEWS.map((value) => ({ value, label: value }))}
          value={view}
          onChange={setView}
        />
        <SelectField
          label="Character"
          options={[{ value: EVERYONE, label: 'Everyone' }, ...characters]}
          value={whom}
          onChange={setWhom}
        />
        <ButtonRow role="group" aria-label="Export">
          {EXPORTS.map(([label, name, write]) => (
            <Button
              key={name}
              icon={Scroll}
              aria-label={`Export ${label}`}
              title={`Export ${label}`}
              onPress={() => void exportFile(name, write(log))}
            >
              {label}
            </Button>
          ))}
        </ButtonRow>
      </div>
      {view === 'Plots' ? (
        <Plots log={log} cast={cast} />
      ) : (
        <Sums key={whom} log={log} cast={cast} />
      )}
    </>
  );
}
