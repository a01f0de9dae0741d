import type { MouseEvent, ReactNode } from 'react';
import type { Move } from '../../../core/game/setup';
import { joined, type Text } from '../../../core/messages/text';
import { worded } from '../../../core/messages/wording';
import { comingTurn, fateOf, intentsOf } from '../../../core/modes/raid/classic/foresight';
import { SCRIPT } from '../../../core/modes/raid/classic/words/messages';
import { isHealer, rosterOf, type Seat } from '../../../core/modes/raid/classic/roster';
import { routinesOf } from '../../../core/modes/raid/classic/routines';
import { isAlive, type Deed } from '../../../core/modes/raid/classic/rules';
import { classes } from '../../ui/classes';
import type { RaidGame } from './aim';
import { Frame } from './Frame';
import styles from './Frames.module.css';
import { Pager, usePage } from './Pager';

const MOST_INTENTS = 4;
const PAGE = { bosses: 4, party: 8 };

function inOneLine(intents: readonly Text[]): Text {
  const shown =
    intents.length > MOST_INTENTS ? [...intents.slice(0, MOST_INTENTS), SCRIPT.more] : intents;
  return joined(
    shown.map((intent, place) => (place > 0 ? SCRIPT.then({ intent }) : intent)),
    ', ',
  );
}

/** At most two rows, for as long as that can be read. */
function columnsFor(count: number): number {
  return count < 4 ? count : Math.min(4, Math.ceil(count / 2));
}

interface FramesProps {
  readonly side: 'bosses' | 'party';
  readonly game: RaidGame;
  readonly forecast: readonly Deed[];
  readonly moves: ReadonlyMap<Seat, Move>;
  readonly play: (move: Move) => void;
}

export function Frames({ side, game, forecast, moves, play }: FramesProps): ReactNode {
  const { position, setup } = game;
  const { phase, actor, battle } = position;
  const roster = rosterOf(setup.content);
  const page = usePage(
    roster[side].length,
    PAGE[side],
    side === 'party' ? actor - roster.bosses.length : 0,
  );
  const fighters = roster[side].slice(page.from, page.to);
  const playClicked = ({ target }: MouseEvent): void => {
    const move = (target as Element).closest<HTMLElement>('[data-move]')?.dataset.move;
    if (move) play(move);
  };
  return (
    <div>
      <ul
        aria-label={side === 'party' ? 'Party' : 'Bosses'}
        tabIndex={0}
        className={classes(styles.frames, styles[side])}
        style={{ '--columns': columnsFor(roster[side].length) }}
        onClick={playClicked}
      >
        {fighters.map((fighter) => {
          const { seat, isBoss, startMana } = fighter;
          const target = roster.fighters[battle.target[seat] ?? -1];
          const usesMana = startMana > 0 && (!isBoss || isHealer(fighter, roster));
          return (
            <Frame
              key={seat}
              fighter={fighter}
              setup={setup}
              hp={battle.hp[seat] ?? 0}
              mana={usesMana ? battle.mana[seat] : undefined}
              target={target?.name}
              isTargetDead={target !== undefined && !isAlive(battle, target.seat)}
              isActing={phase === 'choosing' && actor === seat}
              fate={fateOf(forecast, seat)}
              move={moves.get(seat)}
              {...(isBoss && {
                intent: worded(inOneLine(intentsOf(forecast, seat, roster)), setup),
                routines: routinesOf(setup.content)[seat],
                turn: comingTurn(position),
              })}
            />
          );
        })}
      </ul>
      <Pager page={page} of={side === 'party' ? 'members' : side} />
    </div>
  );
}
