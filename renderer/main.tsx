import './bridge';
import './ui/base.css';
import { StrictMode, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { followAppearance } from './shell/appearance';
import { firstFrame } from './shell/first-frame';
import { listenToKeyboard } from './shell/keyboard';
import { launch } from './shell/launch';
import { reportRestart, restartInHall } from './shell/restart';
import { beginTurns } from './shell/turns';
import { keepFocusInPage } from './ui/focus';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no root.');
const root = createRoot(container, { onUncaughtError: restartInHall });

function show(page: ReactNode): void {
  flushSync(() => root.render(<StrictMode>{page}</StrictMode>));
}

/** The hall needs little of the page's code, so it is drawn, and takes keys, before the rest loads. */
async function open(): Promise<void> {
  if (!launch.place) {
    show(<App />);
    await firstFrame();
  }
  const beyond = await import('./shell/Beyond');
  await beyond.start();
  show(<App beyond={beyond} />);
  beginTurns(beyond);
  performance.mark('loaded');
}

followAppearance();
reportRestart();
keepFocusInPage();
listenToKeyboard();
open().catch(restartInHall);
