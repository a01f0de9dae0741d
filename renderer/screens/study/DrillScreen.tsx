import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import Laurels from '~icons/game-icons/laurels-trophy';
import type { Drill } from '../../../core/app/session/drill.machine';
import type { Move } from '../../../core/game/setup';
import { offersOf } from '../../../core/game/situation';
import { useApp, useSend } from '../../app-context';
import { useKeys } from '../../input/keys';
import { Button, ButtonRow } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { Empty, ListPage } from '../ListPage';
import { GameScreen } from '../play/GameScreen';
import { Lines, type Branch } from './Lines';
import styles from './Study.module.css';

const HELPS = [
  { label: 'Hint', key: '?', type: 'hint' },
  { label: 'Answer', key: 'v', type: 'reveal' },
  { label: 'Skip', key: 'x', type: 'next' },
] as const;

function Result({ solved, total }: { solved: number; total: number }): ReactNode {
  const send = useSend();
  const isPractice = useApp((snapshot) => snapshot.matches({ screen: 'mistakes' }));
  return (
    <ListPage>
      <Empty icon={Laurels} title={`${solved} of ${total} at the first try`}>
        {isPractice
          ? 'Each comes back after a few days, until you have solved it three times.'
          : 'The clear ones wait in Puzzles, off the hall, to be tried again another day.'}
      </Empty>
      <ButtonRow className={styles.centred}>
        <Button
          look="primary"
          autoFocus
          onPress={() => send({ type: isPractice ? 'practice' : 'browse' })}
        >
          {isPractice ? 'Back to Puzzles' : 'Back to the study'}
        </Button>
      </ButtonRow>
    </ListPage>
  );
}

/** The game's own screen and controls, with a move judged in place of being played. */
export function DrillScreen({ drill }: { readonly drill: Drill }): ReactNode {
  const { value: state, context } = useSelector(drill, (snapshot) => snapshot);
  const { left, total, solved, tries, isHinted } = context;
  const isAsking = state === 'asking';
  useKeys(
    isAsking
      ? HELPS.map(({ key, type }) => ({ keys: [key], press: () => drill.send({ type }) }))
      : [],
  );
  const [branch, setBranch] = useState<Branch & { of: typeof context }>();
  const shown = branch?.of === context ? branch : undefined;
  const [puzzle] = left;
  if (!puzzle) return <Result solved={solved} total={total} />;

  const { game, mistake } = puzzle;
  const { played, best } = mistake;
  const labelOf = (move: Move): string =>
    offersOf(game).find((offer) => offer.move === move)?.label ?? 'That';
  const last = tries.at(-1);
  const found = state === 'found' && last !== best.move ? last : undefined;
  const miss =
    last === played.move ? 'That is what you played.' : last && `“${labelOf(last)}” is not it.`;
  const praise = found
    ? `Yes. ${labelOf(found)} is nearly as good as ${best.label}.`
    : `Yes: ${best.label}.`;

  const question = (
    <Panel aria-label="Find the better move" className={styles.panel}>
      <h2>
        Find the better move{' '}
        <small>
          {total - left.length + 1} of {total}
        </small>
      </h2>
      <div role="status" className={styles.words}>
        {isAsking ? (
          <>
            <p>
              {mistake.where}: you played <b>{played.label}</b>. What was better?
            </p>
            {miss && (
              <p key={tries.length} className={styles.played}>
                {miss} Try another.
              </p>
            )}
            {isHinted && (
              <p>
                <i>{mistake.hint}</i>
              </p>
            )}
          </>
        ) : (
          <>
            <p className={styles.better}>
              <b>{state === 'found' ? praise : `The answer is ${best.label}.`}</b>
            </p>
            <p>
              You had played {played.label}. {mistake.reason}{' '}
            </p>{' '}
          </>
        )}
        {(!isAsking || last) && (
          <Lines
            game={game}
            worse={isAsking && last ? { move: last, label: labelOf(last) } : played}
            better={isAsking ? undefined : best}
            shown={shown}
            onShow={(next) => setBranch(next && { ...next, of: context })}
          />
        )}
      </div>
      {isAsking ? (
        <div className={styles.row}>
          {HELPS.map(({ label, key, type }) => (
            <Button
              key={key}
              keys={[key]}
              unavailable={type === 'hint' && isHinted}
              onPress={() => drill.send({ type })}
            >
              {label}
            </Button>
          ))}
        </div>
      ) : (
        <Button
          look="primary"
          keys={['Enter']}
          autoFocus
          onPress={() => drill.send({ type: 'next' })}
        >
          {left.length > 1 ? 'Next' : 'Finish'}
        </Button>
      )}
    </Panel>
  );
  return (
    <GameScreen
      key={left.length}
      game={shown?.game ?? game}
      play={(move) => (shown ? setBranch(undefined) : drill.send({ type: 'try', move }))}
      marks={shown ? {} : { played: played.move, better: isAsking ? undefined : best.move }}
      coach={question}
      controls={isAsking ? undefined : false}
    />
  );
}
