import type { ReactNode } from 'react';
import { moveAt } from '../../../core/modes/dungeon/blows';
import type { Monster } from '../../../core/modes/dungeon/campaign';
import { THREATS } from '../../../core/modes/dungeon/narrate';
import type { Fight } from '../../../core/modes/dungeon/position';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import styles from './Foe.module.css';
import { Stat, Stats } from './Stats';

interface FoeProps {
  readonly monster: Monster;
  readonly fight: Fight;
  readonly isOver: boolean;
}

export function Foe({ monster, fight, isOver }: FoeProps): ReactNode {
  const move = moveAt(monster, fight.step);
  const { name, meaning } = THREATS[move];
  return (
    <Panel aria-label="Monster" className={styles.foe}>
      <Meter
        label={`Health of ${monster.name}`}
        caption={monster.name}
        value={fight.hp}
        max={monster.hp}
        tone="bad"
      />
      <Stats>
        <Stat name="AP" value={monster.ap} />
        <Stat name="DP" value={monster.dp} note={fight.guard > 0 && `+${fight.guard} guard`} />
      </Stats>
      <p className={styles.threat} data-move={move} hidden={isOver}>
        <b>Next: {name}</b> <span>({meaning})</span>
      </p>
    </Panel>
  );
}
