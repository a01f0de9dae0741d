import type { ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { present } from '../../../core/present';
import { PUZZLE_KINDS, type PuzzleKind } from '../../../core/puzzles/kinds';
import { ideasIn, ratedTries, ratingIn } from '../../../core/records/ratings';
import { useApp, useScores, useSend } from '../../app-context';
import { useKeys } from '../../input/keys';
import { findDoor } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { Frame } from '../Frame';
import { ListPage } from '../ListPage';
import styles from './Puzzles.module.css';

const ABOUT: Partial<Record<string, string>> = {
  raid: 'Win a small battle in so many turns. Nothing is hidden, and nothing is rolled.',
  '2048': 'Make one tile in so many slides. You can see every tile that is to fall.',
};

function Kind({
  kind: { modeId, title, ideas },
  hotkey,
}: {
  readonly kind: PuzzleKind;
  readonly hotkey: string;
}): ReactNode {
  const send = useSend();
  const scores = useScores();
  const tries = ratedTries(scores, modeId);
  const play = (idea?: string): void =>
    send({ type: 'play', source: { from: 'puzzles', modeId, idea } });
  useKeys([{ keys: [hotkey], press: () => play() }]);
  const { hue, emblem } = present(findDoor(modeId));
  const met = ideasIn(scores, modeId);
  return (
    <Panel aria-label={title} className={styles.kind} style={{ '--hue': hue }}>
      <h2>{title}</h2>
      <p>{ABOUT[modeId]}</p>
      <p className={styles.rating}>
        <b>{Math.round(ratingIn(scores, modeId).rating)}</b>{' '}
        {tries.length > 0
          ? `Your rating. ${tries.filter(({ state }) => state === 'solved').length} of ${tries.length} solved at the first try.`
          : 'Your rating to begin with.'}
      </p>
      <Button look="primary" icon={emblem} keys={[hotkey]} onPress={() => play()}>
        Play {title.toLowerCase()}
      </Button>
      {met.length > 0 && <h3>Practise an idea, your weakest first</h3>}
      <ul>
        {met.map(({ idea, tried, solved }) => (
          <li key={idea}>
            <Button look="quiet" data-tip={ideas[idea]?.about} onPress={() => play(idea)}>
              {ideas[idea]?.name ?? idea}{' '}
              <small>
                {solved} of {tried}
              </small>
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function Puzzles(): ReactNode {
  const send = useSend();
  const due = useApp(({ context }) => context.puzzles.length);
  return (
    <Frame title="Puzzles" subtitle="A minute or two each, chosen to suit you">
      <ListPage>
        <div className={styles.kinds}>
          {PUZZLE_KINDS.map((kind, place) => (
            <Kind key={kind.modeId} kind={kind} hotkey={String(place + 1)} />
          ))}
        </div>
        <p>
          Only your first try at a puzzle moves your rating, and only without a hint. Taking a move
          back ends that try. A puzzle’s own rating is an estimate: no person has rated it.
        </p>
        <Panel aria-label="Your mistakes" className={styles.kind}>
          <h2>Your mistakes</h2>
          <p>
            {due > 0
              ? `${counted(due, 'position')} from your own games ${due > 1 ? 'are' : 'is'} waiting for a better move.`
              : 'None is due. Study a game once it is over, and its clear mistakes come back here.'}
          </p>
          {due > 0 && (
            <Button onPress={() => send({ type: 'drillMistakes' })}>Find the better moves</Button>
          )}
        </Panel>
      </ListPage>
    </Frame>
  );
}
