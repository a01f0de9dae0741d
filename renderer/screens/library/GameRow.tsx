import { useId, type ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import type { AppEvent } from '../../../core/app/app.types';
import { titleOf } from '../../../core/app/errands/tasks';
import type { Summary } from '../../../core/game/saves/save';
import { isFork } from '../../../core/game/saves/save-merge';
import { counted } from '../../../core/game/words';
import { useSend } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { Portrait } from '../../table/Portrait';
import { Button, ButtonRow } from '../../ui/Button';
import { formatTime } from '../../ui/dates';
import styles from './Library.module.css';

/** Each button's label, and the event that it sends. */
type Buttons = Record<string, AppEvent>;

export interface RowButtons {
  /** The first stands out, unless the game is finished. */
  readonly actions: Buttons;
  readonly tasks?: Buttons;
}

export function GameRow({
  game,
  actions,
  tasks,
}: RowButtons & { readonly game: Summary }): ReactNode {
  const { overview } = game;
  const door = findDoor(game.mode);
  const send = useSend();
  const titleId = useId();
  const facts = [
    game.name && titleOf({ ...game, name: '' }),
    formatTime(game.playedAt),
    counted(game.cursor, 'move'),
    game.assisted && 'assisted',
    isFork(game.id) && 'as played elsewhere',
  ];
  // When a row goes, the next takes its place under the pointer, so every button acts only once.
  const button = (
    [label, event]: [string, AppEvent],
    look: 'primary' | 'plain' | 'quiet',
  ): ReactNode => (
    <Button key={label} once look={look} aria-describedby={titleId} onPress={() => send(event)}>
      {label}
    </Button>
  );
  return (
    <div className={styles.game} style={{ '--hue': door?.hue }}>
      <Portrait
        look={{ icon: door?.emblem ?? Bookshelf, hue: door?.hue ?? 0 }}
        className={styles.emblem}
      />
      <div>
        <h2 id={titleId}>{titleOf(game)}</h2>
        <p>
          <b data-outcome={overview.outcome?.kind}>{overview.outcome?.title ?? 'Unfinished'}</b> ·{' '}
          {overview.description}
        </p>
        <p className={styles.facts}>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <ButtonRow>
        {Object.entries(actions).map((action, place) =>
          button(action, place === 0 && !overview.finished ? 'primary' : 'plain'),
        )}
      </ButtonRow>
      {tasks && (
        <ButtonRow className={styles.tasks}>
          {Object.entries(tasks).map((task) => button(task, 'quiet'))}
        </ButtonRow>
      )}
    </div>
  );
}
