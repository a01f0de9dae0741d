import type { ReactNode } from 'react';
import type { Text } from '../../../core/messages/text';
import { TERMS } from '../../../core/modes/dungeon/classic/words/messages';
import { Worded } from '../../game/Worded';
import { PICTURES } from './pictures';
import styles from './Stats.module.css';

const STATS = {
  AP: { Picture: PICTURES.sword, meaning: 'Attack' },
  DP: { Picture: PICTURES.shield, meaning: 'Defense' },
  GP: { Picture: PICTURES.coins, meaning: 'Gold' },
};

interface StatProps {
  readonly name: keyof typeof STATS;
  readonly value: number;
  readonly note?: Text | false;
}

export function Stat({ name, value, note }: StatProps): ReactNode {
  const { Picture, meaning } = STATS[name];
  return (
    <li title={meaning}>
      <Picture aria-hidden />
      <Worded>{TERMS.units[name]}</Worded> <b>{value}</b>{' '}
      {note && (
        <em>
          <Worded>{note}</Worded>
        </em>
      )}
    </li>
  );
}

export function Stats({ children }: { readonly children: ReactNode }): ReactNode {
  return <ul className={styles.stats}>{children}</ul>;
}

/** What relics and skills have left on one side of a fight. */
export function Tallies({ words }: { readonly words: readonly Text[] }): ReactNode {
  return words.map((each, place) => (
    <span key={place} className={styles.tally}>
      <Worded>{each}</Worded>
    </span>
  ));
}
