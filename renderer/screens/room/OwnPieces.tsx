import { useId, useState, type ReactNode } from 'react';
import Scroll from '~icons/game-icons/scroll-quill';
import { progressIn } from '../../../core/records/scores';
import {
  editionName,
  keyOf,
  piecesOf,
  type Edition,
  type Shelf,
} from '../../../core/records/shelf';
import { useApp, useScores, useSend } from '../../app-context';
import { progressText } from '../../game/starter';
import { Button } from '../../ui/Button';
import { SwitchField } from '../../ui/fields';
import styles from './OwnPieces.module.css';

function nameOf(shelf: Shelf, edition: Edition): string {
  return [edition.title, editionName(shelf, edition)].filter(Boolean).join(', ');
}

interface RowProps {
  readonly edition: Edition;
  readonly onRemove: () => void;
}

function Row({ edition, onRemove }: RowProps): ReactNode {
  const { mode, author, blurb, label, tables } = edition;
  const send = useSend();
  const scores = useScores();
  const name = useApp(({ context }) => nameOf(context.shelf, edition));
  const progress = progressIn(scores, { mode, variant: { key: tables[0] ?? '', label } });
  return (
    <li className={styles.piece}>
      <Button icon={Scroll} onPress={() => send({ type: 'openEdition', edition })}>
        <span>
          <bdi>{name}</bdi> {author && <i>by {author}</i>} {blurb && <span>{blurb}</span>}{' '}
          <small>{progressText(progress)}</small>
        </span>
      </Button>
      <Button once look="quiet" aria-label={`Remove ${name}`} onPress={onRemove}>
        Remove
      </Button>
    </li>
  );
}

/** What the player has opened before for this mode. */
export function OwnPieces({ modeId }: { readonly modeId: string }): ReactNode {
  const send = useSend();
  const shelf = useApp(({ context }) => context.shelf);
  const [showsEarlier, setShowsEarlier] = useState(false);
  const [removed, setRemoved] = useState<Edition>();
  const headingId = useId();
  const removalId = useId();
  const pieces = piecesOf(shelf, modeId);
  if (pieces.length === 0 && !removed) return null;
  const mark = (type: 'unshelve' | 'reshelve', edition: Edition): void => {
    send({ type: 'task', task: { type, edition } });
    setRemoved(type === 'unshelve' ? edition : undefined);
  };
  return (
    <section aria-labelledby={headingId} className={styles.own}>
      <h3 id={headingId}>Your own</h3>
      <ul>
        {pieces
          .flatMap((editions) => (showsEarlier ? editions : editions.slice(0, 1)))
          .map((edition) => (
            <Row
              key={keyOf(edition)}
              edition={edition}
              onRemove={() => mark('unshelve', edition)}
            />
          ))}
      </ul>
      {pieces.some((editions) => editions.length > 1) && (
        <SwitchField label="Earlier editions" value={showsEarlier} onChange={setShowsEarlier} />
      )}
      {removed && (
        <p key={keyOf(removed)} className={styles.removed}>
          <span id={removalId}>
            Removed <bdi>{nameOf(shelf, removed)}</bdi>. Its games and scores are kept.
          </span>
          {/* The button that had the focus has gone. */}
          <Button
            once
            autoFocus
            aria-describedby={removalId}
            onPress={() => mark('reshelve', removed)}
          >
            Undo
          </Button>
        </p>
      )}
    </section>
  );
}
