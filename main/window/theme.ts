import { nativeTheme } from 'electron';
import type { Settings } from '../../core/settings';

/** Makes the menu, the title bar and the page's `prefers-color-scheme` follow the setting. */
export function applyTheme({ theme }: Settings): void {
  nativeTheme.themeSource = theme === 'contrast' ? 'dark' : theme;
}

/** The page's own background, painted before it loads so that the window never flashes white. */
export function backgroundColor({ theme }: Settings): string {
  if (theme === 'contrast') return '#000000';
  return nativeTheme.shouldUseDarkColors ? '#140e0b' : '#f1e5cc';
}
