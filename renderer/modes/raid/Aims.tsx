import type { ReactNode } from 'react';
import { toAction } from '../../../core/modes/raid/classic/moves';
import type { Position } from '../../../core/modes/raid/classic/position';
import type { Seat } from '../../../core/modes/raid/classic/roster';
import { useMarks } from '../../game/game-context';
import { MoveArrow } from '../../ui/MoveArrow';
import type { Placing } from '../../ui/Scene';

/** Keeps two lines to one receiver apart. */
const SHIFT = { played: -2.5, better: 2.5 };

interface AimsProps {
  readonly position: Position;
  readonly placeOf: (seat: Seat) => Placing | undefined;
}

/** A line from the acting member to the receiver of each marked move. */
export function Aims({ position: { actor, battle }, placeOf }: AimsProps): ReactNode {
  return useMarks().map(({ kind, move }) => {
    const action = toAction(move);
    if (!action || action === 'pass') return null;
    const receiver = action.whom === 'target' ? battle.target[actor] : action.whom;
    const from = placeOf(actor);
    const to = placeOf(receiver ?? -1);
    if (!from || !to) return null;
    const shift = SHIFT[kind];
    const top = from.y - from.size;
    const isInRow = from.y === to.y;
    // Along the party's row the line runs over their heads, and to themselves it comes from above.
    const [start, end] =
      from === to
        ? ([
            [from.x + shift, top - 16],
            [from.x + shift, top - 4],
          ] as const)
        : isInRow
          ? ([
              [from.x, top - 3 + shift],
              [to.x, top - 3 + shift],
            ] as const)
          : ([
              [from.x + shift, top],
              [to.x + shift, to.y - to.size / 2],
            ] as const);
    return <MoveArrow key={kind} kind={kind} from={start} to={end} />;
  });
}
