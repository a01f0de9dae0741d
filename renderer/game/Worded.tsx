import { use, type ReactNode } from 'react';
import { reworded } from '../../core/content/wording';
import { GameContext } from './game-context';

/** Puts a label of the screen in the words of the piece that is being played. */
export function useWording(): (text: string) => string {
  const setup = use(GameContext)?.game.setup;
  return (text) => (setup ? reworded(text, setup) : text);
}

/** The same for text between tags, which may be in several parts. */
export function Worded({ children }: { children: Part | readonly Part[] }): ReactNode {
  return useWording()(
    [children]
      .flat()
      .filter((part) => part !== false)
      .join(''),
  );
}

type Part = string | number | false | undefined;
