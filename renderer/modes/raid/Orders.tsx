import type { ReactNode } from 'react';
import Cycle from '~icons/game-icons/cycle';
import { labelOf, verbsOf, waitOf } from '../../../core/modes/raid/classic/commands';
import { repeatTurn } from '../../../core/modes/raid/classic/foresight';
import { ACTIONS, SCREEN } from '../../../core/modes/raid/classic/words/messages';
import { toAction } from '../../../core/modes/raid/classic/moves';
import { fighterAt, rosterOf } from '../../../core/modes/raid/classic/roster';
import { useSend } from '../../app-context';
import { ActionGroup, Actions } from '../../game/Actions';
import { useGame } from '../../game/game-context';
import { Worded } from '../../game/Worded';
import { Button } from '../../ui/Button';
import { shortcutOf } from '../../ui/key-names';
import { useKeys } from '../../input/keys';
import type { Aim, RaidGame } from './aim';
import styles from './Orders.module.css';
import { Pager, usePage } from './Pager';
import { VERB_ICONS } from './portraits';
import { DIGITS, Receivers } from './Receivers';

export function Briefing(): ReactNode {
  const send = useSend();
  const { whole, isCompact } = useGame();
  return (
    <>
      <p className={styles.primer}>
        <Worded>{SCREEN.primer}</Worded>
      </p>
      <Actions iconOf={() => VERB_ICONS.attack} />
      {!whole && !isCompact && (
        <Button keys={[shortcutOf('newGame')]} onPress={() => send({ type: 'newGame' })}>
          Choose another raid
        </Button>
      )}
    </>
  );
}

export function Orders({ game, aim }: { readonly game: RaidGame; readonly aim: Aim }): ReactNode {
  const { play, session } = useGame();
  const { position, setup, cursor } = game;
  const roster = rosterOf(setup.content);
  const member = fighterAt(roster, position.actor);
  const page = usePage(aim.moves.size, DIGITS);
  const verbs = verbsOf(member);
  const lastMove = position.lastMoves[member.seat];
  const lastAction = lastMove ? toAction(lastMove) : undefined;
  const wholeTurn = session ? repeatTurn(position, roster) : [];

  const repeatAction = (): void => {
    if (lastMove) play(lastMove);
  };
  const repeatAll = (): void => session?.send({ type: 'run', moves: wholeTurn });
  const wait = (): void => play(waitOf(position));
  const toggleSides = (): void => aim.change({ takesBothSides: !aim.takesBothSides });
  useKeys([
    ...verbs.map((verb) => ({ keys: [verb.charAt(0)], press: () => aim.change({ verb }) })),
    { keys: ['o'], press: toggleSides },
    { keys: ['w'], press: wait },
    { keys: ['Enter'], press: repeatAction },
    { keys: ['r'], press: repeatAll },
  ]);

  return (
    <div className={styles.orders}>
      <div className={styles.prompt}>
        <p role="status" aria-live="off">
          <Worded>{SCREEN.acts(member)}</Worded>
        </p>
        <Button look="quiet" keys={['w']} onPress={wait}>
          <Worded>{SCREEN.wait}</Worded>
        </Button>
        <Button look="quiet" keys={['o']} aria-pressed={aim.takesBothSides} onPress={toggleSides}>
          <Worded>{SCREEN.bothSides}</Worded>
        </Button>
      </div>
      <div role="group" aria-label="Verb" className={styles.verbs}>
        {verbs.map((verb) => (
          <Button
            key={verb}
            keys={[verb.charAt(0)]}
            aria-pressed={verb === aim.verb}
            onPress={() => aim.change({ verb })}
          >
            <Worded>{ACTIONS.verbs[verb]}</Worded>
          </Button>
        ))}
      </div>
      <ActionGroup>
        {/* Drawn anew at each move, which hands the focus to the group: Enter then repeats. */}
        <Receivers key={cursor} game={game} aim={aim} page={page} />
        <Pager page={page} of="receivers" />
        <div className={styles.repeats}>
          <Button keys={['Enter']} unavailable={!lastAction} onPress={repeatAction}>
            <span>
              <Worded>{SCREEN.again}</Worded>{' '}
              {lastAction && (
                <small>
                  <Worded>
                    {lastMove === waitOf(position) ? SCREEN.wait : labelOf(lastAction, roster)}
                  </Worded>
                </small>
              )}
            </span>
          </Button>
          <Button
            icon={Cycle}
            keys={['r']}
            unavailable={wholeTurn.length === 0}
            onPress={repeatAll}
          >
            <Worded>{SCREEN.repeatTurn}</Worded>
          </Button>
        </div>
      </ActionGroup>
    </div>
  );
}
