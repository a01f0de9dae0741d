import './bridge';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { app, launch } from './shell/actor';
import { followAppearance } from './shell/appearance';
import { resumeGame } from './shell/games';
import { listenToHost } from './shell/host';
import { listenToKeyboard } from './shell/keyboard';
import { acceptDrops } from './shell/opening';
import { persistChanges } from './shell/persistence';
import { reportRestart, restartInHall } from './shell/restart';
import { keepFocusInPage } from './ui/focus';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root.');

app.subscribe({ error: restartInHall });
followAppearance();
persistChanges();
reportRestart();
if (launch.place) await resumeGame(launch.place);

keepFocusInPage();
listenToKeyboard();
acceptDrops();
createRoot(root, { onUncaughtError: restartInHall }).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
listenToHost();
