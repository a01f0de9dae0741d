import type { App } from '../../core/app/app.machine';

/** Tells the app whenever the player turns to another window, or back. */
export function followAttention(app: App): void {
  let hasFocus = document.hasFocus();
  const tell = (focus = hasFocus): void => {
    hasFocus = focus;
    app.send({ type: 'attention', isAway: !hasFocus || document.hidden });
  };
  window.addEventListener('focus', () => tell(true));
  window.addEventListener('blur', () => tell(false));
  document.addEventListener('visibilitychange', () => tell());
  tell();
}
