import { useMemo, useState, type ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import { titleOf } from '../../../core/app/errands/tasks';
import type { Summary } from '../../../core/game/saves/save';
import { latestFirst } from '../../../core/game/waiting';
import { folded } from '../../../core/game/words';
import { modeOptions } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { ChoiceField, TextField } from '../../ui/fields';
import { Empty, ListPage } from '../ListPage';
import { GameRow, type RowButtons } from './GameRow';
import styles from './Library.module.css';

/** Rows are drawn a page at a time, so a large library opens as fast as a small one. */
const PAGE = 12;
const ALL = 'all';

interface GameListProps {
  readonly games: readonly Summary[];
  readonly buttonsOf: (game: Summary) => RowButtons;
  readonly emptyTitle: string;
  /** What the list is for, shown while it has no rows. */
  readonly children: ReactNode;
}

export function GameList({ games, buttonsOf, emptyTitle, children }: GameListProps): ReactNode {
  const [mode, setMode] = useState(ALL);
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE);
  const found = useMemo(() => {
    const wanted = folded(search);
    return games
      .filter((game) => mode === ALL || game.mode === mode)
      .filter(
        (game) =>
          !wanted ||
          folded(`${titleOf(game)} ${game.overview.description} ${game.seed}`).includes(wanted),
      )
      .sort(latestFirst);
  }, [games, mode, search]);

  return (
    <ListPage>
      {games.length > 0 && (
        <div className={styles.filters}>
          <ChoiceField
            label="Game"
            options={[{ value: ALL, label: 'All' }, ...modeOptions]}
            value={mode}
            onChange={setMode}
          />
          <TextField
            label="Find"
            placeholder="A name or a seed"
            value={search}
            onChange={setSearch}
          />
        </div>
      )}
      {found.length > 0 ? (
        <ul aria-label="Games" className={styles.games}>
          {found.slice(0, shown).map((game) => (
            <GameRow key={game.id} game={game} {...buttonsOf(game)} />
          ))}
        </ul>
      ) : (
        <Empty icon={Bookshelf} title={games.length > 0 ? 'No such game' : emptyTitle}>
          {children}
        </Empty>
      )}
      {found.length > shown && (
        <Button onPress={() => setShown(shown * 2)}>Show more ({found.length - shown} left)</Button>
      )}
    </ListPage>
  );
}
