import { createSignal } from './signal';

export interface Notice {
  readonly text: string;
  /** A passing notice makes way for the next one; any other stays until it is dismissed. */
  readonly passing?: true;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const notices = createSignal<readonly Notice[]>([]);
/** Why nothing is being saved, while that lasts. */
export const savingFailure = createSignal<string | null>(null);

export function notify(notice: Notice): void {
  const staying = notices.get().filter(({ text, passing }) => !passing && text !== notice.text);
  notices.set([...staying, notice]);
}

export function dismiss(notice: Notice): void {
  notices.set(notices.get().filter((other) => other !== notice));
}
