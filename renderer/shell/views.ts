import { views } from '../modes/registry';
import type { ModeView } from '../table/mode-view';

export const modeOptions = views.map(({ mode }) => ({ value: mode.id, label: mode.title }));

/** Nothing for a save of a mode that this version does not have. */
export function findView(modeId: string): ModeView | undefined {
  return views.find(({ mode }) => mode.id === modeId);
}

export function viewOf({ mode }: { readonly mode: { readonly id: string } }): ModeView {
  const view = findView(mode.id);
  if (!view) throw new Error(`The mode "${mode.id}" has no view.`);
  return view;
}
