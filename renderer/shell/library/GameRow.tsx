import { useId, type ReactNode } from 'react';
import type { Summary } from '../../../core/game/save';
import { counted } from '../../../core/game/words';
import { Button, ButtonRow } from '../../ui/Button';
import { formatTime } from '../dates';
import { openDialog } from '../dialogs/open-dialog';
import { resumeGame, watchGame } from '../games';
import { loadGame } from '../persistence';
import { findView } from '../views';
import { copySeed, deleteGame, exportGame, keepCopy, titleOf } from './keeping';
import styles from './Library.module.css';

export function GameRow({ game }: { readonly game: Summary }): ReactNode {
  const { id, overview, seed } = game;
  const view = findView(game.mode);
  const titleId = useId();
  const facts = [
    formatTime(game.playedAt),
    counted(game.cursor, 'move'),
    game.assisted && 'assisted',
  ];
  const chores = {
    Name: () => openDialog.set({ kind: 'rename', game }),
    'Keep a copy': () => void keepCopy(game),
    Export: () => void loadGame(id).then(exportGame),
    ...(!view?.mode.seedless && { [`Copy seed ${seed}`]: () => void copySeed(seed) }),
    Delete: () => void deleteGame(game),
  };
  return (
    <li className={styles.game} style={{ '--hue': view?.hue }} aria-labelledby={titleId}>
      <span aria-hidden className={styles.emblem}>
        {view && <view.emblem />}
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
          onPress={() => void resumeGame(id)}
        >
          {overview.finished ? 'Open' : 'Continue'}
        </Button>
        <Button aria-describedby={titleId} onPress={() => void watchGame(id)}>
          Replay
        </Button>
      </ButtonRow>
      <ButtonRow className={styles.chores}>
        {Object.entries(chores).map(([label, run]) => (
          <Button key={label} look="quiet" aria-describedby={titleId} onPress={run}>
            {label}
          </Button>
        ))}
      </ButtonRow>
    </li>
  );
}
