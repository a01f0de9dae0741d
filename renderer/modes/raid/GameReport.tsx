import { useMemo, type ReactNode } from 'react';
import { logOf } from '../../../core/modes/raid/log/record';
import { rosterOf } from '../../../core/modes/raid/roster';
import type { RaidGame } from './aim';
import { Report } from './Report';

export function GameReport({ game }: { readonly game: RaidGame }): ReactNode {
  const log = useMemo(() => logOf(game), [game]);
  const { fighters } = rosterOf(game.setup.content);
  return <Report log={log} startHp={fighters.map(({ startHp }) => startHp)} />;
}
