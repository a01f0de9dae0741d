import type { ReactNode } from 'react';
import Trophy from '~icons/game-icons/trophy-cup';
import { waitingGame } from '../../../core/game/waiting';
import { assistedBestOf, bestOf, tablesOf } from '../../../core/records/scores';
import { useApp, useScores } from '../../app-context';
import styles from './Door.module.css';

/** The best of the variant that waits behind a door, or else of the one last scored in. */
export function Best({ mode }: { readonly mode: string }): ReactNode {
  const scores = useScores();
  const games = useApp(({ context }) => context.games);
  const variant = waitingGame(games, mode)?.overview.variant;
  const { best, helped } =
    [...(variant ? [{ mode, variant }] : []), ...tablesOf(scores, mode)]
      .map((table) => ({ best: bestOf(scores, table), helped: assistedBestOf(scores, table) }))
      .find((bests) => bests.best ?? bests.helped) ?? {};
  const label = (best ?? helped)?.variant.label;
  return (
    <span className={styles.best}>
      {label && <small title={label}>{label}</small>} <Trophy aria-hidden />{' '}
      {best ? `Best: ${best.label}` : !helped && 'No best yet'}{' '}
      {helped && <span>Assisted: {helped.label}</span>}
    </span>
  );
}
