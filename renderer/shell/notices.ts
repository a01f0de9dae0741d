import { createSignal } from './signal';

interface Notice {
  readonly text: string;
  /** It goes when the player moves to another screen; any other stays until it is dismissed. */
  readonly passing?: true;
  readonly action?: { readonly label: string; readonly run: () => void };
}

let posted = 0;
export const notices = createSignal<readonly (Notice & { readonly id: number })[]>([]);
/** Why nothing is being saved, while that lasts. */
export const savingFailure = createSignal<string | null>(null);

export function notify(notice: Notice): void {
  const isOutdated = ({ text, passing, action }: Notice): boolean =>
    !action && (passing ?? text === notice.text);
  notices.set([
    ...notices.get().filter((other) => !isOutdated(other)),
    { ...notice, id: ++posted },
  ]);
}

export function dismissPassing(): void {
  const staying = notices.get().filter(({ passing }) => !passing);
  if (staying.length < notices.get().length) notices.set(staying);
}

export function dismiss(notice: Notice): void {
  notices.set(notices.get().filter((other) => other !== notice));
}
