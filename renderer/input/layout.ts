import { useEffect, useState } from 'react';

/** What each key types on the player's keyboard, by its code. */
export type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

declare global {
  interface Navigator {
    readonly keyboard: { getLayoutMap(): Promise<Layout> };
  }
}

/** Asked for only where keys go by position, and again whenever the player comes back to the window. */
export function useLayout(isNeeded: boolean): Layout | undefined {
  const [layout, setLayout] = useState<Layout>();
  useEffect(() => {
    if (!isNeeded) return;
    const ask = (): void => void navigator.keyboard.getLayoutMap().then(setLayout, () => undefined);
    ask();
    window.addEventListener('focus', ask);
    return () => window.removeEventListener('focus', ask);
  }, [isNeeded]);
  return layout;
}

/** A position, such as `KeyW`, as the character that is printed there. */
export function onLayout(key: string, layout: Layout | undefined): string {
  const typed = key.startsWith('Key') ? layout?.get(key) : undefined;
  return typed && /^[\p{ASCII}\p{Script=Latin}]$/u.test(typed) ? typed : key;
}
