import type { App, AppSnapshot } from '../../../core/app/app.machine';

/**
 * While a page so much as listens for a gamepad, Chromium looks for one 250 times a second. So the
 * page listens only in Settings, where a press turns the gamepad on, and from then on.
 */
export function watchForGamepads(app: App): void {
  let watch: AbortController | undefined;
  const play = async (signal: AbortSignal): Promise<void> => {
    const { pollGamepads } = await import('./poll');
    pollGamepads(app, signal);
  };
  const follow = (snapshot: AppSnapshot): void => {
    const { settings, isAway } = snapshot.context;
    const isWanted =
      !isAway && (settings.gamepad || snapshot.matches({ dialog: { open: 'settings' } }));
    if (!isWanted) {
      watch?.abort();
      watch = undefined;
    } else if (!watch) {
      const { signal } = (watch = new AbortController());
      window.addEventListener('gamepadconnected', () => void play(signal), { signal });
      if (navigator.getGamepads().some(Boolean)) void play(signal);
    }
  };
  app.subscribe({ next: follow, error: () => undefined });
}
