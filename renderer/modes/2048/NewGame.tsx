import { useState, type ReactNode, type SVGProps } from 'react';
import Lockpicks from '~icons/game-icons/lockpicks';
import type { ScoreTable } from '../../../core/game/scoring';
import { tableOfSize } from '../../../core/modes/2048/classic/ruleset';
import { DANGERS, type Danger } from '../../../core/modes/2048/lock/content';
import type { Options } from '../../../core/modes/2048/lock/position';
import { tableOfLock } from '../../../core/modes/2048/lock/ruleset';
import { SIZES } from '../../../core/modes/2048/position';
import type { NewGameProps } from '../../game/mode-screens';
import { StartForm } from '../../game/StartForm';
import { progressText, useTable } from '../../game/tables';
import { CardField } from '../../ui/CardField';
import type { Icon } from '../../ui/icon';

type Size = Options['size'];

const BLURBS: Record<Size, string> = {
  3: 'Cramped and quick. 512 is a triumph.',
  4: 'The classic. Make 2048, and keep going.',
  5: 'Room to make mistakes, and very large tiles.',
  6: 'Hard to lose. Bring sandwiches.',
};
const LOCKS: Record<Danger, string> = {
  1: 'A diary',
  2: 'A garden shed',
  3: 'A strongbox',
  4: 'A dungeon door',
  5: 'A treasury',
};

/** A board of this size, with its tiles warming towards one corner. */
function gridOf(size: Size): Icon {
  return function Grid(props: SVGProps<SVGSVGElement>) {
    return (
      <svg viewBox={`0 0 ${size} ${size}`} width="1em" height="1em" {...props}>
        {Array.from({ length: size * size }, (_, cell) => {
          const x = cell % size;
          const y = Math.floor(cell / size);
          const opacity = 0.25 + (0.75 * (size - 1 - x + y)) / (2 * size - 2);
          return (
            <rect
              key={cell}
              x={x + 0.06}
              y={y + 0.06}
              width={0.88}
              height={0.88}
              rx={0.14}
              fill="currentColor"
              opacity={opacity}
            />
          );
        })}
      </svg>
    );
  };
}

const BOARDS = SIZES.map((size) => ({ size, icon: gridOf(size) }));

export function NewGame({ current }: NewGameProps<Options, unknown>): ReactNode {
  const [options, setOptions] = useState<Options>(current?.options ?? { size: 4 });
  const tableOf = useTable();
  const progressIn = ({ key }: ScoreTable): string => progressText(tableOf(key));
  return (
    <StartForm options={options}>
      <CardField
        label="Board size"
        cards={BOARDS.map(({ size, icon }) => ({
          value: size,
          title: `${size}×${size}`,
          icon,
          blurb: BLURBS[size],
          progress: progressIn(tableOfSize(size)),
        }))}
        value={options.lock ? undefined : options.size}
        onChange={(size) => setOptions({ size })}
      />
      <CardField
        compact
        label="Or pick a lock: one tile to make, in so many slides"
        cards={DANGERS.map((lock) => ({
          value: lock,
          title: `${lock}. ${LOCKS[lock]}`,
          icon: Lockpicks,
          hue: 170 - 30 * lock,
          progress: progressIn(tableOfLock(lock)),
        }))}
        value={options.lock}
        onChange={(lock) => setOptions({ size: 4, lock })}
      />
    </StartForm>
  );
}
