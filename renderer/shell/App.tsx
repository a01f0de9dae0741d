import { useEffect, type ReactNode } from 'react';
import { useApp } from './actor';
import styles from './App.module.css';
import { Dialogs } from './dialogs/Dialogs';
import { Play } from './game/Play';
import { Replay } from './game/Replay';
import { Hall } from './hall/Hall';
import { Library } from './library/Library';
import { NoticeBoard } from './NoticeBoard';
import { dismissPassing } from './notices';
import { Scores } from './scores/Scores';

function Screen(): ReactNode {
  const state = useApp(({ value }) => value);
  const game = useApp(({ context }) => context.game);
  useEffect(dismissPassing, [state, game?.id]);
  if (state === 'library') return <Library />;
  if (state === 'scores') return <Scores />;
  if (!game) return <Hall />;
  return state === 'replay' ? (
    <Replay key={game.id} game={game} />
  ) : (
    <Play key={game.id} game={game} />
  );
}

export function App(): ReactNode {
  return (
    <div className={styles.app}>
      <Screen />
      <NoticeBoard />
      <Dialogs />
    </div>
  );
}
