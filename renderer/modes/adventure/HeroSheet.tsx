import type { ReactNode } from 'react';
import Broadsword from '~icons/game-icons/broadsword';
import Shield from '~icons/game-icons/checked-shield';
import Clover from '~icons/game-icons/clover';
import Footsteps from '~icons/game-icons/footsteps';
import Jelly from '~icons/game-icons/jelly';
import Key from '~icons/game-icons/key';
import Quill from '~icons/game-icons/quill-ink';
import { counted } from '../../../core/game/words';
import { DUSK } from '../../../core/modes/adventure/expedition/rules';
import { holdOf } from '../../../core/modes/adventure/expedition/sword';
import { describeWord } from '../../../core/modes/adventure/expedition/wording';
import { describePowers, strengthOf } from '../../../core/modes/adventure/hero';
import { keysFrom } from '../../../core/modes/adventure/keys';
import type { Position } from '../../../core/modes/adventure/position';
import { prizeAt, type Enhancement, type World } from '../../../core/modes/adventure/world';
import { useWording } from '../../game/Worded';
import type { Icon } from '../../ui/icon';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import styles from './HeroSheet.module.css';
import { toneOf } from './health';
import { swordOr, trifleOr, useWorld } from './looks';
import { knacksOf, lookOf } from './words';

function Word({
  enhancement,
  meaning,
}: {
  readonly enhancement: Enhancement;
  readonly meaning: string;
}): ReactNode {
  const { icon: Emblem, power } = lookOf(useWorld(), enhancement);
  return (
    <>
      <span className={styles.word} data-power={power} title={meaning}>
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
  const { carried, health, trifles, steps, daylight } = position;
  const words = carried.map((word) => prizeAt(world, word));
  const describe = daylight === undefined ? describePowers : describeWord;
  const hero = strengthOf(world, carried);
  const worded = useWording();
  const sword = worded(carried.length === 0 ? 'Just a sword' : 'sword');
  // With the entry "{1} sword: fonendo {1}", a language puts the noun first.
  const leads = worded('1 sword').endsWith('1');
  const figures: [Icon, string | false][] = [
    [swordOr(world, Broadsword), `${hero.damage} damage`],
    [Shield, hero.armour > 0 && `${hero.armour} armour`],
    [Clover, hero.luck > 0 && `${hero.luck} luck`],
    [trifleOr(world, Jelly), trifles > 0 && counted(trifles, 'trifle')],
    daylight === undefined
      ? [Footsteps, counted(steps, 'step')]
      : [Quill, `${carried.length} of ${counted(holdOf(world), 'word')}`],
    ...keysFrom(world, position.done).map((key): [Icon, string] => [Key, key]),
  ];
  return (
    <Panel aria-label="Your hero" className={styles.sheet}>
      <div className={styles.meters}>
        <Meter
          label="Your health"
          caption={worded(daylight === undefined ? 'Your health' : 'Health')}
          value={health}
          max={hero.health}
          tone={toneOf(health, hero.health)}
        />
        {daylight !== undefined && (
          <Meter
            label={worded('Daylight')}
            value={daylight}
            max={Math.max(daylight, world.daylight ?? 0)}
            tone={daylight > DUSK.late ? 'accent' : 'bad'}
            className={daylight > DUSK.late ? styles.daylight : undefined}
          />
        )}
      </div>
      <div
        role="group"
        aria-label="Your sword"
        tabIndex={0}
        className={styles.sword}
        style={{ '--words': carried.length }}
      >
        <p>
          {leads && `${sword} `}
          {words.map((word, place) => (
            <Word key={carried[place]} enhancement={word} meaning={worded(describe(word))} />
          ))}
          {!leads && sword}
        </p>
      </div>
      <ul className={styles.figures}>
        {figures.map(
          ([Emblem, text], index) =>
            text && (
              <li key={index}>
                <Emblem aria-hidden /> {worded(text)}
              </li>
            ),
        )}
        {knacksOf(world, carried).map(([Emblem, text], index) => (
          <li key={`knack ${index}`} className={styles.knack}>
            <Emblem aria-hidden /> {worded(text)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
