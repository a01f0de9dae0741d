import { useMemo, useState, type ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import Folder from '~icons/game-icons/open-folder';
import Sparkles from '~icons/game-icons/sparkles';
import { titleOf } from '../../../core/app/chores';
import { counted, folded } from '../../../core/game/words';
import { useApp } from '../../app-context';
import { modeOptions } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { ChoiceField, TextField } from '../../ui/fields';
import { CommandButton, Frame } from '../Frame';
import { Empty, ListPage } from '../ListPage';
import { GameRow } from './GameRow';
import styles from './Library.module.css';

/** Rows are drawn a page at a time, so a large library opens as fast as a small one. */
const PAGE = 12;
const ALL = 'all';

export function Library(): ReactNode {
  const games = useApp(({ context }) => context.games);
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
      .sort((one, other) => other.playedAt - one.playedAt);
  }, [games, mode, search]);

  return (
    <Frame
      title="Library"
      subtitle={counted(games.length, 'game')}
      end={
        <>
          <CommandButton command="openFiles" label="Import" icon={Folder} />
          <CommandButton command="newGame" label="New game" icon={Sparkles} />
        </>
      }
    >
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
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
        ) : (
          <Empty
            icon={Bookshelf}
            title={games.length > 0 ? 'No such game' : 'The shelves are bare'}
          >
            Every game you begin is kept here, finished or not. Drop a saved game on the window to
            import it.
          </Empty>
        )}
        {found.length > shown && (
          <Button onPress={() => setShown(shown * 2)}>
            Show more ({found.length - shown} left)
          </Button>
        )}
      </ListPage>
    </Frame>
  );
}
