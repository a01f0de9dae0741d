import type { ReactNode } from 'react';
import { powerOf } from '../../../core/modes/dungeon/power-words';
import { levelOf, packOf, sheetOf } from '../../../core/modes/dungeon/hero';
import { describeItem } from '../../../core/modes/dungeon/power-words';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import type { GameProps } from './dungeon-game';
import styles from './HeroSheet.module.css';
import { artOfItem, PICTURES } from './pictures';
import { Stat, Stats } from './Stats';

export function HeroSheet({ game: { position, setup } }: GameProps): ReactNode {
  const { hero } = position;
  const { ap, dp } = sheetOf(hero, setup.content);
  const level = levelOf(hero.xp, setup.content);
  const nextLevel = setup.content.levels[level - 1];
  return (
    <Panel aria-label="Hero" className={styles.sheet}>
      <header>
        <h2 title={setup.options.name}>{setup.options.name}</h2>
        <p>Level {level}</p>
      </header>
      <Meter label="Your health" caption="HP" value={hero.hp} max={hero.maxHp} />
      <Meter
        label="Experience"
        caption="XP"
        value={hero.xp}
        max={nextLevel?.xp ?? hero.xp}
        tone="mana"
        className={styles.xp}
      />
      <Stats>
        <Stat name="AP" value={ap} />
        <Stat name="DP" value={dp} />
        <Stat name="GP" value={hero.gp} />
      </Stats>
    </Panel>
  );
}

export function Pack({ game: { position, setup } }: GameProps): ReactNode {
  const stacks = packOf(position.hero, setup.content);
  const { weapon, armour } = sheetOf(position.hero, setup.content);
  return (
    // It scrolls when it is very full, so the keyboard must be able to reach it.
    <Panel aria-label="Pack" tabIndex={0} className={styles.pack}>
      <h2>Pack</h2>
      {stacks.length === 0 && <p>Nothing but lint.</p>}
      <ul className={styles.items}>
        {stacks.map(({ item, count }) => {
          const Picture = PICTURES[artOfItem(item)];
          const isWorn = item === weapon || item === armour;
          return (
            <li key={item.id} title={describeItem(item)}>
              <Picture aria-hidden />
              {item.name} {count > 1 && <b>×{count}</b>} {isWorn && <b>{powerOf(item)}</b>}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
