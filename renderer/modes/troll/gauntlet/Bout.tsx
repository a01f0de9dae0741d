import type { ReactNode } from 'react';
import { boutOf } from '../../../../core/modes/troll/gauntlet/position';
import { characterOf } from '../../../../core/modes/troll/gauntlet/trolls';
import { Meter } from '../../../ui/Meter';
import { Panel } from '../../../ui/Panel';
import styles from './Bout.module.css';
import { Dice } from './Dice';
import type { GauntletProps } from './game';

/** All that bears on the next blow: both healths, the troll's habit, and the dice. */
export function Bout({ game: { position, setup } }: GauntletProps): ReactNode {
  const bout = boutOf(position, setup.content);
  const { name, habit } = characterOf(bout.troll);
  return (
    <Panel className={styles.bout}>
      <Meter label="Your health" value={position.heroHealth} max={bout.hero.health} />
      <Meter
        key={bout.troll.id}
        label="The troll's health"
        caption={name}
        value={bout.trollHealth}
        max={bout.troll.health}
        tone="bad"
      />
      <p className={styles.habit}>
        <b>{habit.name}.</b> {habit.rule}
      </p>
      <div>
        <Dice bout={bout} heroHealth={position.heroHealth} />
      </div>
    </Panel>
  );
}
