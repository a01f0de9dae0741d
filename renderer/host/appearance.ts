import type { App } from '../../core/app/app.machine';
import type { Settings } from '../../core/settings';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersContrast = matchMedia('(prefers-contrast: more)');
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

function applyAppearance({ theme, textSize, motion }: Settings): void {
  const systemTheme = prefersContrast.matches
    ? 'contrast'
    : prefersLight.matches
      ? 'light'
      : 'dark';
  const systemMotion = prefersStillness.matches ? 'reduced' : 'full';
  Object.assign(document.documentElement.dataset, {
    theme: theme === 'system' ? systemTheme : theme,
    motion: motion === 'system' ? systemMotion : motion,
    textSize,
  });
}

/** Keeps the page's root marked with the theme, text size and motion that the styles go by. */
export function followAppearance(app: App): void {
  let { settings } = app.getSnapshot().context;
  const apply = (): void => applyAppearance(settings);
  apply();
  app.subscribe({
    next({ context }) {
      if (context.settings === settings) return;
      ({ settings } = context);
      apply();
    },
    error: () => undefined,
  });
  for (const preference of [prefersLight, prefersContrast, prefersStillness]) {
    preference.addEventListener('change', apply);
  }
}
