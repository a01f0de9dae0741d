import { useId, type ReactNode } from 'react';
import type { AppEvent } from '../../../core/app/app.types';
import { titleOf } from '../../../core/app/chores';
import type { Summary } from '../../../core/game/save';
import { counted } from '../../../core/game/words';
import { useSend } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { Button, ButtonRow } from '../../ui/Button';
import { formatTime } from '../../ui/dates';
import styles from './Library.module.css';

export function GameRow({ game }: { readonly game: Summary }): ReactNode {
  const { id, overview, seed } = game;
  const door = findDoor(game.mode);
  const send = useSend();
  const titleId = useId();
  const facts = [
    formatTime(game.playedAt),
    counted(game.cursor, 'move'),
    game.assisted && 'assisted',
  ];
  const source = { from: 'library', id } as const;
  const chores: Record<string, AppEvent> = {
    Name: { type: 'showDialog', dialog: { kind: 'rename', summary: game } },
    'Keep a copy': { type: 'chore', chore: { type: 'copy', summary: game } },
    Export: { type: 'chore', chore: { type: 'exportSaved', id } },
    ...(!door?.seedless && {
      [`Copy seed ${seed}`]: { type: 'chore', chore: { type: 'copySeed', seed } },
    }),
    Delete: { type: 'chore', chore: { type: 'delete', summary: game } },
  };
  return (
    <li className={styles.game} style={{ '--hue': door?.hue }} aria-labelledby={titleId}>
      <span aria-hidden className={styles.emblem}>
        {door && <door.emblem />}
      </span>
      <div>
        <h2 id={titleId}>{titleOf(game)}</h2>
        <p>
          <b data-outcome={overview.outcome?.kind}>{overview.outcome?.title ?? 'Unfinished'}</b> ·{' '}
          {overview.description}
        </p>
        <p className={styles.facts}>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <ButtonRow>
        <Button
          look={overview.finished ? 'plain' : 'primary'}
          aria-describedby={titleId}
          onPress={() => send({ type: 'play', source })}
        >
          {overview.finished ? 'Open' : 'Continue'}
        </Button>
        <Button aria-describedby={titleId} onPress={() => send({ type: 'study', source })}>
          Replay
        </Button>
      </ButtonRow>
      <ButtonRow className={styles.chores}>
        {Object.entries(chores).map(([label, event]) => (
          <Button key={label} look="quiet" aria-describedby={titleId} onPress={() => send(event)}>
            {label}
          </Button>
        ))}
      </ButtonRow>
    </li>
  );
}
