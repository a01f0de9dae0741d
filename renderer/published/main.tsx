import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createActor, waitFor } from 'xstate';
import { isBehindDialog } from '../../core/app/app.machine';
import { unprovided } from '../../core/app/ports';
import { appWith } from '../../core/app/provide';
import { present } from '../../core/present';
import { AppContext } from '../app-context';
import { followAppearance } from '../host/appearance';
import { focusedField } from '../input/focus';
import { intentOf } from '../input/key-match';
import { bindingFor, pressBinding } from '../input/keys';
import type { Intent } from '../../core/app/app.types';
import '../ui/base.css';
import { keepFocusInPage } from '../ui/focus';
import { isMac } from '../ui/key-names';
import { startWorker } from './absent';
import { bridge, keptGame } from './bridge';
import { Page } from './Page';
import { mode } from './piece';

// The app's own chart, on ports that know one piece.
const app = createActor(
  appWith({
    bridge,
    launching: bridge.ask('launch', undefined),
    loadMode: () => Promise.resolve(mode),
    loadWorkshop: unprovided,
    startWorker,
    now: () => Date.now(),
    // `randomUUID` is missing on a host without HTTPS.
    randomId: () => crypto.getRandomValues(new Uint32Array(2)).join(''),
  }),
).start();

/** The browser keeps all of its shortcuts but undo and redo. */
function hear(event: KeyboardEvent): void {
  const snapshot = app.getSnapshot();
  if (isBehindDialog(snapshot) || focusedField() || event.defaultPrevented) return;
  const intent = intentOf(event, { isMac, choices: snapshot.context.settings, isTyping: false });
  if (intent?.type !== 'press' && intent?.type !== 'undo' && intent?.type !== 'redo') return;
  if (intent.type === 'press' && !bindingFor(intent)) return;
  event.preventDefault();
  flushSync(() => app.send({ type: 'input', intent: intent as Intent }));
}

window.addEventListener('keydown', hear);
app.on('press', pressBinding);
keepFocusInPage();

await waitFor(app, (snapshot) => !snapshot.matches({ screen: 'starting' }));
followAppearance(app);
const game = keptGame();
if (game) app.send({ type: 'play', source: { from: 'memory', game } });
createRoot(present(document.getElementById('root') ?? undefined)).render(
  <StrictMode>
    <AppContext value={app}>
      <Page />
    </AppContext>
  </StrictMode>,
);
