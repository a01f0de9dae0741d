import type { ReactNode } from 'react';
import Broadsword from '~icons/game-icons/broadsword';
import Shield from '~icons/game-icons/checked-shield';
import Clover from '~icons/game-icons/clover';
import Footsteps from '~icons/game-icons/footsteps';
import Hearts from '~icons/game-icons/hearts';
import Jelly from '~icons/game-icons/jelly';
import { counted } from '../../../core/game/words';
import { describePowers, POWERS, strengthOf, type Power } from '../../../core/modes/adventure/hero';
import type { Position } from '../../../core/modes/adventure/position';
import { prizeAt, type Enhancement, type World } from '../../../core/modes/adventure/world';
import type { Icon } from '../../ui/icon';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import styles from './HeroSheet.module.css';

const EMBLEMS: Record<Power, Icon> = {
  damage: Broadsword,
  health: Hearts,
  armour: Shield,
  luck: Clover,
};

function Word({ enhancement }: { readonly enhancement: Enhancement }): ReactNode {
  const power = POWERS.find((candidate) => enhancement[candidate]) ?? 'damage';
  const Emblem = EMBLEMS[power];
  return (
    <>
      <span className={styles.word} data-power={power} title={describePowers(enhancement)}>
        <Emblem aria-hidden />
        {enhancement.word}
      </span>{' '}
    </>
  );
}

export function HeroSheet({
  world,
  position,
}: {
  readonly world: World;
  readonly position: Position;
}): ReactNode {
  const { carried, health, trifles, steps } = position;
  const hero = strengthOf(world, carried);
  const figures: [Icon, string | false][] = [
    [Broadsword, `${hero.damage} damage`],
    [Shield, hero.armour > 0 && `${hero.armour} armour`],
    [Clover, hero.luck > 0 && `${hero.luck} luck`],
    [Jelly, trifles > 0 && counted(trifles, 'trifle')],
    [Footsteps, counted(steps, 'step')],
  ];
  return (
    <Panel aria-label="Your hero" className={styles.sheet}>
      <Meter label="Your health" value={health} max={hero.health} />
      <div
        role="group"
        aria-label="Your sword"
        tabIndex={0}
        className={styles.sword}
        style={{ '--words': carried.length }}
      >
        <p>
          {carried.length === 0 && 'Just a '}
          {carried.map((room) => (
            <Word key={room} enhancement={prizeAt(world, room)} />
          ))}
          sword
        </p>
      </div>
      <ul className={styles.figures}>
        {figures.map(
          ([Emblem, text], index) =>
            text && (
              <li key={index}>
                <Emblem aria-hidden /> {text}
              </li>
            ),
        )}
      </ul>
    </Panel>
  );
}
