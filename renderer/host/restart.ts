import type { App } from '../../core/app/app.machine';
import { bridge } from './bridge';

/** A fault this soon after a restart would only repeat. */
const SETTLED_MS = 1000;
/** The history's state outlasts a reload, and unlike session storage opens no database at launch. */
const earlierCause = history.state as string | null;

/** The last resort after a fault in the page. Every move is saved already, so nothing is lost. */
export function restartInHall(error: unknown): void {
  console.error(error);
  if (earlierCause !== null && performance.now() < SETTLED_MS) return;
  history.replaceState(error instanceof Error ? error.message : String(error), '');
  const forgetting = [bridge.ask('rememberPlace', null), bridge.ask('enterDraft', null)];
  void Promise.all(forgetting).then(() => location.reload());
}

export function reportRestart(app: App): void {
  if (earlierCause === null) return;
  history.replaceState(null, '');
  const text = `Something went wrong, and your games are as they were before it: ${earlierCause}`;
  app.send({ type: 'notice', notice: { text } });
}
