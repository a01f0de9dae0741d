import type { Settings } from '../../core/settings';
import { launch } from './launch';
import { createSignal } from './signal';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersContrast = matchMedia('(prefers-contrast: more)');
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

export const shownSettings = createSignal<Settings>(launch.settings);

function dress(): void {
  const { theme, textSize, motion } = shownSettings.get();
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
  dress();
  shownSettings.subscribe(dress);
  for (const preference of [prefersLight, prefersContrast, prefersStillness]) {
    preference.addEventListener('change', dress);
  }
}
