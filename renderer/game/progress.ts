import type { TableProgress } from '../../core/records/scores';

/** The line at the foot of a card. */
export function progressText({ best, wins, played }: TableProgress): string {
  if (played === 0 && !best) return 'Not played yet';
  return [played > 0 && `Won ${wins} of ${played}`, best && `Best: ${best.label}`]
    .filter(Boolean)
    .join('. ');
}
