import { createContext, use } from 'react';
import type { Path, Problem } from '../../../core/content/source';
import type { Guide } from '../../../core/workshop/guide';
import type { Thing } from '../../../core/workshop/names';
import type { Edit } from '../../../core/workshop/text/edits';

/** What a form is about, and how it changes that. */
export interface Sheet {
  readonly guide: Guide;
  readonly piece: unknown;
  /** The piece as it was when more than its prose last changed. */
  readonly things?: unknown;
  readonly problems: readonly Problem[];
  /** Whose page it is. */
  readonly thing?: Thing | undefined;
  readonly isElsewhere?: (path: Path) => boolean;
  readonly edit: (...edits: Edit[]) => void;
  /** Sets a fixed word, which may give a thing another type. */
  readonly pick?: (path: Path, word: string) => void;
  /** Once the field has been drawn. */
  readonly focus: (path: Path) => void;
}

export const SheetContext = createContext<Sheet | undefined>(undefined);

export function useSheet(): Sheet {
  const sheet = use(SheetContext);
  if (!sheet) throw new Error('This part belongs inside a form.');
  return sheet;
}

/** For a field's `data-path`. */
export function addressOf(path: Path): string {
  return JSON.stringify(path);
}

/** Gives the focus to the field at this path, or to the nearest thing around it that is shown. */
export function focusField(path: Path): void {
  const row = document.querySelector<HTMLElement>(`[data-path="${CSS.escape(addressOf(path))}"]`);
  if (!row) return path.length > 0 ? focusField(path.slice(0, -1)) : undefined;
  row.closest('details')?.setAttribute('open', '');
  const control =
    row.querySelector<HTMLElement>(
      'input:not([tabindex="-1"]), textarea, [aria-haspopup], [data-control]',
    ) ?? row;
  control.focus();
  if (control instanceof HTMLInputElement) control.select();
}
