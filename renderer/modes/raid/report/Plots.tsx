import type { ReactNode } from 'react';
import Picture from '~icons/game-icons/wood-frame';
import { counted } from '../../../../core/game/words';
import { LISTS } from '../../../../core/modes/raid/log/log';
import { exportFile } from '../../../host/files';
import { Button } from '../../../ui/Button';
import { LinePlot, type Point } from '../../../ui/LinePlot';
import { LIST_NAMES, type Character, type Part } from './battles';
import { pictureOf } from './picture';
import styles from './Report.module.css';

const MOST_POINTS = 500;
const X_LABEL = 'Turns played';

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

const PLOTS: readonly [title: string, draw: (part: Part) => Point[]][] = [
  ['Health', ({ hp }) => pointsOf(hp.map((value) => Math.max(0, value)))],
  ...LISTS.map((list, column): (typeof PLOTS)[number] => [
    LIST_NAMES[list],
    ({ sums }) => stepsOf(sums.map((turn) => turn[column] ?? 0)),
  ]),
];

interface PlotsProps {
  readonly cast: readonly Character[];
  readonly turns: number;
  /** Says which battle is which, where there are two. */
  readonly note: string | undefined;
}

export function Plots({ cast, turns, note }: PlotsProps): ReactNode {
  return (
    <div className={styles.plots}>
      {PLOTS.map(([title, draw]) => {
        const series = cast.map(({ name, own, other }) => ({
          name,
          points: own ? draw(own) : [],
          echo: other && draw(other),
        }));
        const save = async (): Promise<void> => {
          await exportFile(
            `${title}.png`,
            await pictureOf({ title, series, note, xLabel: X_LABEL }),
          );
        };
        return (
          <div key={title}>
            <div className={styles.title}>
              <h3>{title}</h3>
              <Button
                look="quiet"
                icon={Picture}
                aria-label={`Save picture: ${title}`}
                onPress={() => void save()}
              >
                Save picture
              </Button>
            </div>
            <LinePlot
              summary={`${title} over ${counted(turns, 'turn')}${note ? ', with another battle' : ''}. The table has the figures.`}
              xLabel={X_LABEL}
              series={series}
            />
          </div>
        );
      })}
    </div>
  );
}
