import type { ReactNode } from 'react';
import { groupsOf } from '../../../core/groups';
import { present } from '../../../core/present';
import { actAt, stopAt, villainIn } from '../../../core/quest/road';
import { actTitleOf, titleOf } from '../../../core/quest/wording';
import { Portrait } from '../../table/Portrait';
import { Tokens } from '../../table/Token';
import { GAMES } from './games';
import { lookOfFate, lookOfVillain } from './looks';
import type { QuestProps } from './quest-game';
import styles from './Recap.module.css';

/** The road that an ended quest took, act by act. */
export function Recap({
  game: {
    position,
    setup: { content: road },
  },
}: QuestProps): ReactNode {
  return (
    <section aria-label="The road taken" className={styles.recap}>
      {position.fate && <Portrait look={lookOfFate(position.fate)} className={styles.fate} />}
      {groupsOf(position.trail, ({ row }) => actAt(road, row)).map((steps, act) => (
        <div key={act}>
          <h2>
            {actTitleOf(act)}, and {villainIn(road, act).name}
          </h2>
          <Tokens
            label={actTitleOf(act)}
            tokens={steps.map((step) => {
              const { game, isRound } = stopAt(road, step);
              const { emblem, hue } = GAMES[game].door;
              const look = isRound
                ? lookOfVillain(present(road.villains[act]))
                : { icon: emblem, hue, isThing: true };
              return {
                look,
                name: titleOf(road, step),
                about: step.isFine ? 'a fine win' : step.isWon ? 'won' : 'lost',
                badge: step.isFine ? '★' : !step.isWon && '✕',
                state: !step.isWon && 'spent',
              };
            })}
          />
        </div>
      ))}
    </section>
  );
}
