import type { ReactNode } from 'react';
import { worded } from '../../../../core/messages/wording';
import { labelOf, waitOf } from '../../../../core/modes/raid/classic/commands';
import { isTooLate, repeatTurn } from '../../../../core/modes/raid/classic/foresight';
import { toAction } from '../../../../core/modes/raid/classic/moves';
import { rosterOf } from '../../../../core/modes/raid/classic/roster';
import { SCREEN } from '../../../../core/modes/raid/classic/words/messages';
import { useGame } from '../../../game/game-context';
import { Worded } from '../../../game/Worded';
import { useKeys } from '../../../input/keys';
import { Button } from '../../../ui/Button';
import type { Aim, RaidGame } from './aim';

/** Short cuts for a long battle, and the way to the moves that are seldom wanted. */
export function Repeats({
  game: { position, setup },
  aim,
}: {
  readonly game: RaidGame;
  readonly aim: Aim;
}): ReactNode {
  const { play, session } = useGame();
  const roster = rosterOf(setup.content);
  const lastMove = position.lastMoves[position.actor];
  const done = lastMove ? toAction(lastMove) : undefined;
  const lastAction = done && !isTooLate(done, position.battle) ? done : undefined;
  const wholeTurn = session ? repeatTurn(position, roster) : [];
  const repeatAction = (): void => {
    if (lastMove && lastAction) play(lastMove);
  };
  const repeatAll = (): void => session?.send({ type: 'run', moves: wholeTurn });
  const toggleSides = (): void => aim.change({ takesBothSides: !aim.takesBothSides });
  useKeys([
    { keys: aim.takesBothSides ? ['o', 'Escape'] : ['o'], press: toggleSides },
    { keys: ['Enter'], press: repeatAction },
    { keys: ['r'], press: repeatAll },
  ]);
  const last =
    lastAction &&
    worded(lastMove === waitOf(position) ? SCREEN.wait : labelOf(lastAction, roster), setup);
  return (
    <>
      <Button
        keys={['Enter']}
        unavailable={!last}
        about={last ?? 'Repeats this member’s last action'}
        onPress={repeatAction}
      >
        <Worded>{SCREEN.again}</Worded> <span className="visually-hidden">{last}</span>
      </Button>
      <Button
        keys={['r']}
        about="Everyone who has yet to act does what they did last turn. It stops at anyone whose target has fallen"
        unavailable={wholeTurn.length === 0}
        onPress={repeatAll}
      >
        <Worded>{SCREEN.repeatTurn}</Worded>
      </Button>
      <Button
        keys={['o']}
        about="Lets you attack a friend, heal a boss, or play a card that does nothing"
        aria-pressed={aim.takesBothSides}
        onPress={toggleSides}
      >
        <Worded>{SCREEN.bothSides}</Worded>
      </Button>
    </>
  );
}
