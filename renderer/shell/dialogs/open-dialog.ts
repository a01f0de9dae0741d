import type { Problem, SourceFile } from '../../../core/content/source';
import type { Game } from '../../../core/game/game';
import type { Mode } from '../../../core/game/mode';
import type { Summary } from '../../../core/game/save';
import { createSignal } from '../signal';

export type OpenDialog =
  | { readonly kind: 'settings' | 'about' | 'chooseMode' }
  | { readonly kind: 'help'; readonly mode?: Mode }
  | { readonly kind: 'newGame'; readonly mode: Mode; readonly files?: readonly SourceFile[] }
  | { readonly kind: 'problems'; readonly problems: readonly Problem[] }
  | { readonly kind: 'review'; readonly game: Game }
  | { readonly kind: 'rename'; readonly game: Summary };

export const openDialog = createSignal<OpenDialog | undefined>(undefined);

export function closeDialog(): void {
  openDialog.set(undefined);
}
