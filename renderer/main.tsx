import './host/bridge';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createActor, waitFor } from 'xstate';
import { appWith } from '../core/app/provide';
import { App } from './App';
import { AppContext } from './app-context';
import { followAppearance } from './host/appearance';
import { followAttention } from './host/attention';
import { ports } from './host/ports';
import { reportRestart, restartInHall } from './host/restart';
import { playSounds } from './host/sounds';
import { acceptDrops } from './input/drops';
import { watchForGamepads } from './input/gamepad/watch';
import { listenToKeyboard } from './input/keyboard';
import { takeCommands } from './input/menu';
import { keepFocusInPage } from './ui/focus';
import { handFocusToApplication } from './ui/handover';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no root.');

const app = createActor(appWith(ports));
app.subscribe({ error: restartInHall });
app.start();
for (const connect of [
  reportRestart,
  followAttention,
  playSounds,
  listenToKeyboard,
  watchForGamepads,
  takeCommands,
  acceptDrops,
]) {
  connect(app);
}
keepFocusInPage();
handFocusToApplication();

// Nothing is drawn before the player's own theme is known.
await waitFor(app, (snapshot) => !snapshot.matches({ screen: 'starting' }));
followAppearance(app);
createRoot(container, { onUncaughtError: restartInHall }).render(
  <StrictMode>
    <AppContext value={app}>
      <App />
    </AppContext>
  </StrictMode>,
);
