import type { Settings } from '../../core/settings';
import { app } from './actor';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersContrast = matchMedia('(prefers-contrast: more)');
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

function dress({ theme, textSize, motion }: Settings): void {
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
export function followAppearance(): void {
  let { settings } = app.getSnapshot().context;
  dress(settings);
  app.subscribe({
    next({ context }) {
      if (context.settings !== settings) dress((settings = context.settings));
    },
    error: () => undefined,
  });
  for (const preference of [prefersLight, prefersContrast, prefersStillness]) {
    preference.addEventListener('change', () => dress(settings));
  }
}
