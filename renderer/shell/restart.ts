import { bridge } from '../bridge';
import { notify } from './notices';

const CAUSE = 'restart-cause';
/** A fault this soon after a restart would only repeat. */
const SETTLED_MS = 1000;
const earlierCause = sessionStorage.getItem(CAUSE);

/** The last resort after a fault in the page. Every move is saved already, so nothing is lost. */
export function restartInHall(error: unknown): void {
  console.error(error);
  if (earlierCause !== null && performance.now() < SETTLED_MS) return;
  sessionStorage.setItem(CAUSE, error instanceof Error ? error.message : String(error));
  void bridge.ask('rememberPlace', null).then(() => location.reload());
}

export function reportRestart(): void {
  if (earlierCause === null) return;
  sessionStorage.removeItem(CAUSE);
  notify({
    text: `Something went wrong, and your games are as they were before it: ${earlierCause}`,
  });
}
