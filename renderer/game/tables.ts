import { use } from 'react';
import { progressIn, type TableProgress } from '../../core/records/scores';
import { useScores } from '../app-context';
import { StarterContext } from './StartForm';

export { progressText } from './progress';

/** For a new-game form: how far the player has got in any of its mode's tables, by variant key. */
export function useTable(): (variantKey: string) => TableProgress {
  const scores = useScores();
  const mode = use(StarterContext)?.mode.id ?? '';
  return (key) => progressIn(scores, { mode, variant: { key, label: '' } });
}
