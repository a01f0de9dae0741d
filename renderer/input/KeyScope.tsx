import { useMemo, type ReactNode } from 'react';
import { chosenKeys, type KeyChoices, type KeyTopic } from '../../core/keymap';
import { useApp } from '../app-context';
import type { ModeDoor } from '../game/mode-screens';
import { KeymapContext, type Keymap } from '../ui/key-names';
import { memoize } from '../../core/memoize';
import { buttonLike } from './gamepad/buttons';
import { usePad } from './gamepad/in-use';
import { APP_KEYS } from './key-topics';
import { onLayout, useLayout } from './layout';

export const topicOf = memoize(({ id, title, help }: ModeDoor): KeyTopic => ({
  id,
  title,
  keys: help.keys,
}));

export function useKeyChoices(): KeyChoices {
  const keys = useApp(({ context }) => context.settings.keys);
  const viKeys = useApp(({ context }) => context.settings.viKeys);
  return useMemo(() => ({ keys, viKeys }), [keys, viKeys]);
}

interface KeyScopeProps {
  readonly topic?: KeyTopic;
  readonly children: ReactNode;
}

/** Whatever binds or shows a key inside this follows the player's choices for that topic. */
export function KeyScope({ topic = APP_KEYS, children }: KeyScopeProps): ReactNode {
  const choices = useKeyChoices();
  const layout = useLayout(topic.keys.some(([keys]) => keys.some((key) => key.startsWith('Key'))));
  const make = usePad((pad) => pad?.make);
  const buttons = useApp(({ context }) => context.settings.padButtons);
  const keymap = useMemo((): Keymap => {
    const bound = (usual: readonly string[]): string[] => chosenKeys(choices, topic, usual);
    const shown = (usual: readonly string[]): string[] =>
      bound(usual).map((key) => onLayout(key, layout));
    const drawn = (usual: readonly string[]): string | undefined =>
      make ? usual.map((key) => buttonLike(key, make, buttons)).find(Boolean) : shown(usual)[0];
    return { bound, shown, drawn };
  }, [choices, topic, layout, make, buttons]);
  return <KeymapContext value={keymap}>{children}</KeymapContext>;
}
