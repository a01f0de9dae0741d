import { useMemo, useState, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import Bookshelf from '~icons/game-icons/bookshelf';
import { titleOf } from '../../../core/app/errands/tasks';
import type { Summary } from '../../../core/game/saves/save';
import { latestFirst } from '../../../core/game/waiting';
import { folded } from '../../../core/game/words';
import { modeOptions } from '../../modes/registry';
import { classes } from '../../ui/classes';
import { ChoiceField, TextField } from '../../ui/fields';
import { Empty } from '../ListPage';
import { GameRow, type RowButtons } from './GameRow';
import styles from './Library.module.css';

const ALL = 'all';
const LAYOUT = { estimatedRowHeight: 120, gap: 10 };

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
    <>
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
        // Only the rows in view are drawn, so a large library opens as fast as a small one.
        <Aria.Virtualizer layout={Aria.ListLayout} layoutOptions={LAYOUT} shouldObserveItemSize>
          <Aria.GridList
            aria-label="Games"
            items={found}
            keyboardNavigationBehavior="tab"
            className={classes(styles.games)}
          >
            {(game) => (
              <Aria.GridListItem textValue={titleOf(game)} className={classes(styles.row)}>
                <GameRow game={game} {...buttonsOf(game)} />
              </Aria.GridListItem>
            )}
          </Aria.GridList>
        </Aria.Virtualizer>
      ) : (
        <Empty icon={Bookshelf} title={games.length > 0 ? 'No such game' : emptyTitle}>
          {children}
        </Empty>
      )}
    </>
  );
}
