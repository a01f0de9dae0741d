import { compact } from 'es-toolkit';
import { createContext, use } from 'react';
import type { Choices } from '../../core/app/app.types';
import { usesSeed, type Mode } from '../../core/game/mode';
import { progressIn, type TableProgress } from '../../core/records/scores';
import { useScores, useSend } from '../app-context';

/** The mode whose room, or whose opened files, are on the screen. */
export const StarterContext = createContext<Mode | undefined>(undefined);

interface Starter {
  readonly mode: Mode;
  /** Any seed that is blank, or would change nothing, is left out. */
  readonly start: (choices: Choices) => void;
  /** How far the player has got in one of the mode's tables. */
  readonly progressOf: (tableKey: string) => TableProgress;
}

export function useStarter(): Starter {
  const mode = use(StarterContext);
  const send = useSend();
  const scores = useScores();
  if (!mode) throw new Error('This part belongs inside a room.');
  return {
    mode,
    start(choices) {
      const seed = (usesSeed(mode, choices.options) && choices.seed?.trim()) || undefined;
      send({
        type: 'play',
        source: { from: 'form', modeId: mode.id, choices: { ...choices, seed } },
      });
    },
    progressOf: (key) => progressIn(scores, { mode: mode.id, variant: { key, label: '' } }),
  };
}

/** The line at the foot of a card. */
export function progressText({ best, wins, played }: TableProgress): string {
  if (played === 0 && !best) return 'No result yet';
  return compact([played > 0 && `Won ${wins} of ${played}`, best && `Best: ${best.label}`]).join(
    '. ',
  );
}
