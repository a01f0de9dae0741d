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
import { finishField } from './input/focus';
import { watchForGamepads } from './input/gamepad/watch';
import { listenToKeyboard } from './input/keyboard';
import { takeCommands } from './input/menu';
import { writeDatesAsIn } from './ui/dates';
import { keepFocusInPage } from './ui/focus';
import { handFocusToApplication } from './ui/handover';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no root.');

// Before the chart hears of it, so that this edit is among those that closing waits for.
ports.bridge.listen(({ type }) => type === 'closing' && finishField());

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
writeDatesAsIn(app.getSnapshot().context.locale);
createRoot(container, { onUncaughtError: restartInHall }).render(
  <StrictMode>
    <AppContext value={app}>
      <App />
    </AppContext>
  </StrictMode>,
);
