import { lowerCase } from 'es-toolkit';
import type { ReactNode } from 'react';
import { capitalised } from '../../core/game/words';
import { Panel } from '../ui/Panel';
import { GameLayout } from './GameLayout';
import type { ScreenProps } from './mode-screens';
import styles from './PlainScreen.module.css';

/** Enough to play any rules: where the game stands, the figures in its view, the story and the moves. */
export function PlainScreen({ game: { rules, position, setup } }: ScreenProps): ReactNode {
  const figures = Object.entries(rules.view(position, setup)).filter(
    (entry): entry is [string, string | number] => ['string', 'number'].includes(typeof entry[1]),
  );
  return (
    <GameLayout
      typingExample={rules.offers(position, setup)[0]?.keys?.[0] ?? ''}
      stage={
        <Panel className={styles.plain}>
          <h2>{rules.describe(position, setup)}</h2>
          <dl>
            {figures.map(([name, value]) => (
              <div key={name}>
                <dt>{capitalised(lowerCase(name))}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      }
    />
  );
}
