import './bridge';
import './ui/base.css';
import { StrictMode, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { app, launch } from './shell/actor';
import { followAppearance } from './shell/appearance';
import { firstFrame } from './shell/first-frame';
import { resumeGame } from './shell/games';
import { listenToHost } from './shell/host';
import { listenToKeyboard } from './shell/keyboard';
import { acceptDrops } from './shell/opening';
import { persistChanges } from './shell/persistence';
import { reportRestart, restartInHall } from './shell/restart';
import { keepFocusInPage } from './ui/focus';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no root.');
const root = createRoot(container, { onUncaughtError: restartInHall });

function show(page: ReactNode): void {
  flushSync(() => root.render(<StrictMode>{page}</StrictMode>));
}

function listen(): void {
  keepFocusInPage();
  listenToKeyboard();
  acceptDrops();
  listenToHost();
}

/** The hall needs little of the page's code, so it is drawn, and takes keys, before the rest loads. */
async function openInHall(): Promise<void> {
  listen();
  show(<App />);
  await firstFrame();
  show(<App beyond={await import('./shell/Beyond')} />);
}

async function openInGame(id: string): Promise<void> {
  const [beyond] = await Promise.all([import('./shell/Beyond'), resumeGame(id)]);
  listen();
  show(<App beyond={beyond} />);
}

app.subscribe({ error: restartInHall });
followAppearance();
persistChanges();
reportRestart();
(launch.place ? openInGame(launch.place) : openInHall()).then(
  () => performance.mark('loaded'),
  restartInHall,
);
