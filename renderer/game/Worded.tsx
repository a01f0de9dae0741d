import { use, type ReactNode } from 'react';
import { plain } from '../../core/messages/grammar';
import type { Text } from '../../core/messages/text';
import { worded } from '../../core/messages/wording';
import { GameContext } from './game-context';
/** Gives a text as the player sees it, in the words of the piece that is being played. */
export function useWording(): (text: Text) => string {
  const setup = use(GameContext)?.game.setup;
  return (text) => (setup ? worded(text, setup) : plain(text));
}

export function Worded({ children }: { readonly children: Text | false | undefined }): ReactNode {
  const word = useWording();
  return children && word(children);
}
