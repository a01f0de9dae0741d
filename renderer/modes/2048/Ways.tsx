import { partition } from 'es-toolkit';
import { useState, type ReactNode, type SVGProps } from 'react';
import Padlock from '~icons/game-icons/padlock';
import { tableOfSize } from '../../../core/modes/2048/classic/ruleset';
import { DANGERS, type Danger } from '../../../core/modes/2048/lock/content';
import type { Options } from '../../../core/modes/2048/lock/position';
import { tableOfLock } from '../../../core/modes/2048/lock/scoring';
import { SIZES } from '../../../core/modes/2048/position';
import type { RoomProps } from '../../game/mode-screens';
import { RoomLayout } from '../../screens/room/RoomLayout';
import { TierField } from '../../screens/room/TierField';
import type { WayToPlay } from '../../screens/room/WayCard';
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

function boardWay({ size, icon }: (typeof BOARDS)[number]): WayToPlay {
  return {
    title: `${size}×${size}`,
    blurb: BLURBS[size],
    look: { icon, hue: 15 + 20 * size, isThing: true },
    options: { size },
    table: tableOfSize(size).key,
  };
}

export function Ways({ last }: RoomProps<Options>): ReactNode {
  const [lock, setLock] = useState<Danger>(last?.lock ?? 1);
  const [[original], others] = partition(BOARDS, ({ size }) => size === 4);
  return (
    <RoomLayout
      best={{
        title: 'A Lock',
        blurb:
          'A puzzle with no luck in it: make one tile in so many slides, with every coming tile in view. Gold is the fewest possible.',
        look: { icon: Padlock, hue: 170 - 30 * lock, isThing: true },
        options: { size: 4, lock },
        table: tableOfLock(lock).key,
        fields: (
          <TierField
            label="Difficulty"
            tiers={DANGERS}
            open={DANGERS}
            about={`${LOCKS[lock]}.`}
            value={lock}
            onChange={setLock}
          />
        ),
      }}
      original={original && { ...boardWay(original), title: '2048' }}
      others={others.map(boardWay)}
    />
  );
}
