import type { ReactNode } from 'react';
import { supposing } from '../../../core/modes/dungeon/classic/battle/battle';
import { talliesInWords } from '../../../core/modes/dungeon/classic/words/battle-words';
import { levelOf, sheetOf } from '../../../core/modes/dungeon/classic/hero';
import { SCREEN, TERMS } from '../../../core/modes/dungeon/classic/words/messages';
import { useWording, Worded } from '../../game/Worded';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import type { GameProps } from './dungeon-game';
import styles from './HeroSheet.module.css';
import { Stat, Stats, Tallies } from './Stats';

/** The hero's side of a fight. It stands over the actions, which are chosen by it. */
export function Stance({ game: { position, setup } }: GameProps): ReactNode {
  const bout = supposing(position, setup.content);
  const { focus, sides } = bout;
  if (sides.kit.isPlain) return null;
  return (
    <p className={styles.stance}>
      {sides.kit.mostFocus > 0 && (
        <span
          role="img"
          aria-label={`Focus: ${focus} of ${sides.kit.mostFocus}`}
          className={styles.focus}
        >
          <Worded>{SCREEN.focus}</Worded>
          {Array.from({ length: sides.kit.mostFocus }, (_, index) => (
            <i key={index} data-held={index < focus || undefined} />
          ))}
        </span>
      )}
      <Tallies words={talliesInWords(bout).ofHero} />
    </p>
  );
}

export function HeroSheet({ game: { position, setup } }: GameProps): ReactNode {
  const word = useWording();
  const { hero } = position;
  const { ap, dp } = sheetOf(hero, setup.content);
  const level = levelOf(hero.xp, setup.content);
  const { title } = setup.content.hero;
  const nextLevel = setup.content.levels[level - 1];
  return (
    <Panel aria-label="Hero" className={styles.sheet}>
      <header>
        <h2 title={setup.options.name}>{setup.options.name}</h2>
        <p>
          <Worded>{title ? SCREEN.titledLevel({ title, level }) : SCREEN.level({ level })}</Worded>
        </p>
      </header>
      <Meter label="Your health" caption={word(TERMS.units.HP)} value={hero.hp} max={hero.maxHp} />
      <Meter
        label="Experience"
        caption={word(TERMS.units.XP)}
        value={hero.xp}
        max={nextLevel?.xp ?? hero.xp}
        figure={
          nextLevel ? undefined : `${hero.xp}${level > 1 ? `, ${word(SCREEN.topLevel)}` : ''}`
        }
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
