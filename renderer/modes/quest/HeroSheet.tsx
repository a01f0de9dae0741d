import type { ReactNode } from 'react';
import Coins from '~icons/game-icons/two-coins';
import { giftsInWords } from '../../../core/quest/gifts';
import { BOONS } from '../../../core/quest/stock/boons';
import { COMPANIONS } from '../../../core/quest/stock/companions';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import styles from './HeroSheet.module.css';
import type { QuestProps } from './quest-game';

export function Life({ game: { position } }: QuestProps): ReactNode {
  const { life, maxLife } = position.hero;
  return <Meter label="Life" value={life} max={maxLife} className={styles.life} />;
}

export function HeroSheet({ game }: QuestProps): ReactNode {
  const { gold, boons, companions, isScouting } = game.position.hero;
  const kit = [...companions.map((id) => COMPANIONS[id]), ...boons.map((id) => BOONS[id])];
  return (
    <Panel aria-label="Hero" className={styles.sheet}>
      <div className={styles.figures}>
        <h2>
          <bdi>{game.setup.options.name}</bdi>
        </h2>
        <Life game={game} />
        <span>
          <Coins aria-hidden /> {gold} gold
        </span>
      </div>
      <ul className={styles.kit}>
        {kit.map((each) => (
          <li
            key={each.name}
            title={giftsInWords(each.gifts).join(', ')}
            data-companion={'calling' in each}
          >
            {each.name} {'calling' in each && <small>{each.calling}</small>}
            <span className="visually-hidden">{giftsInWords(each.gifts).join(', ')}</span>
          </li>
        ))}
        {isScouting && <li>Scouted ahead</li>}
      </ul>
    </Panel>
  );
}
