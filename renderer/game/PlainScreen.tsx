import { lowerCase } from 'es-toolkit';
import type { ReactNode } from 'react';
import { offersOf } from '../../core/game/situation';
import { capitalised } from '../../core/game/words';
import { Felt } from '../table/Felt';
import { GameLayout } from './GameLayout';
import type { ScreenProps } from './mode-screens';
import styles from './PlainScreen.module.css';

/** Enough to play any rules: where the game stands, the figures in its view, the story and the moves. */
export function PlainScreen({ game }: ScreenProps): ReactNode {
  const { rules, position, setup } = game;
  const offers = offersOf(game);
  const figures = Object.entries(rules.view(position, setup)).filter(
    (entry): entry is [string, string | number] => ['string', 'number'].includes(typeof entry[1]),
  );
  return (
    <GameLayout
      kind="room"
      typingExample={offers[0]?.keys?.[0] ?? ''}
      hand={{ kind: 'choices', cards: offers }}
      stage={
        <Felt className={styles.plain}>
          <h2>{rules.describe(position, setup)}</h2>
          <dl>
            {figures.map(([name, value]) => (
              <div key={name}>
                <dt>{capitalised(lowerCase(name))}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </Felt>
      }
    />
  );
}
