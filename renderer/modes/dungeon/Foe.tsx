import type { ReactNode } from 'react';
import { joined } from '../../../core/messages/text';
import { supposing } from '../../../core/modes/dungeon/classic/battle/battle';
import {
  talliesInWords,
  threatInFigures,
} from '../../../core/modes/dungeon/classic/words/battle-words';
import { patternOf } from '../../../core/modes/dungeon/classic/battle/blows';
import {
  furyOf,
  monsterAp,
  monsterDp,
  shownMove,
  type Bout,
} from '../../../core/modes/dungeon/classic/battle/bout';
import { SCREEN, THREATS } from '../../../core/modes/dungeon/classic/words/messages';
import { isCharted } from '../../../core/modes/dungeon/classic/routes';
import { useWording, Worded } from '../../game/Worded';
import { classes } from '../../ui/classes';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import type { GameProps } from './dungeon-game';
import styles from './Foe.module.css';
import { Stat, Stats, Tallies } from './Stats';

function Pattern({ bout: { sides, step } }: { readonly bout: Bout }): ReactNode {
  const word = useWording();
  const fury = furyOf(sides.monster, sides.kit);
  return (
    <ol aria-label="Its moves" className={styles.pattern}>
      {patternOf(sides.monster, step).map(({ move, isNext }, index) => (
        <li
          key={index}
          aria-current={isNext ? 'step' : undefined}
          title={word(THREATS[move].meaning)}
        >
          <Worded>{THREATS[move].name}</Worded>
        </li>
      ))}
      {fury > 0 && (
        <li className={styles.fury}>
          <Worded>{SCREEN.fury({ amount: fury })}</Worded>
        </li>
      )}
    </ol>
  );
}

/** On a charted floor nothing about a monster is hidden, and its panel has the middle of the stage. */
export function Foe({ game: { position, setup } }: GameProps): ReactNode {
  const bout = supposing(position, setup.content);
  const { monster } = bout.sides;
  const isOpen = isCharted(position, setup.content);
  const move = shownMove(bout);
  const { name, meaning } = bout.stunned ? SCREEN.stunned : THREATS[move];
  const figures = isOpen ? threatInFigures(position, setup.content) : undefined;
  const spikes = isOpen && monster.spikes && SCREEN.spikes({ amount: monster.spikes });
  return (
    <Panel aria-label="Monster" className={classes(styles.foe, isOpen && styles.open)}>
      <Meter
        label={`Health of ${monster.name}`}
        caption={monster.name}
        value={bout.monsterHp}
        max={monster.hp}
        tone="bad"
      />
      <div className={styles.figures}>
        <Stats>
          <Stat name="AP" value={monsterAp(bout)} />
          <Stat
            name="DP"
            value={monsterDp(bout)}
            note={bout.guard > 0 && joined([SCREEN.guard({ amount: bout.guard }), spikes], ', ')}
          />
        </Stats>
        <Tallies words={talliesInWords(bout).ofMonster} />
        {isOpen && <Pattern bout={bout} />}
      </div>
      <p className={styles.threat} data-move={move} hidden={position.phase !== 'fighting'}>
        <b>
          <Worded>{SCREEN.next({ name })}</Worded>
        </b>{' '}
        <span>
          {figures ? (
            <Worded>{SCREEN.forFigures({ figures })}</Worded>
          ) : (
            <>
              (<Worded>{meaning}</Worded>)
            </>
          )}
        </span>
      </p>
    </Panel>
  );
}
