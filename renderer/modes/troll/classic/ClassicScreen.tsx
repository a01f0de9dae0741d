import type { ReactNode } from 'react';
import BattleAxe from '~icons/game-icons/battle-axe';
import Broadsword from '~icons/game-icons/broadsword';
import Run from '~icons/game-icons/run';
import Swordman from '~icons/game-icons/swordman';
import Troll from '~icons/game-icons/brute';
import { plain } from '../../../../core/messages/grammar';
import { ATTACK } from '../../../../core/modes/troll/classic/commands';
import { SAY } from '../../../../core/modes/troll/classic/messages';
import {
  FULL_HEALTH,
  type Happening,
  type Options,
  type Position,
} from '../../../../core/modes/troll/classic/position';
import { isTrollDown } from '../../../../core/modes/troll/classic/rules';
import { Actions } from '../../../game/Actions';
import { GameLayout } from '../../../game/GameLayout';
import type { ScreenProps } from '../../../game/mode-screens';
import { Meter } from '../../../ui/Meter';
import { Panel } from '../../../ui/Panel';
import { Figure, Floater, Scene, Scenery } from '../../../ui/Scene';
import { CAVE, FOREGROUND } from '../cave';
import styles from './ClassicScreen.module.css';

export type ClassicProps = ScreenProps<Options, null, Position, Happening>;

function Fighters({ game: { position, happened } }: Pick<ClassicProps, 'game'>): ReactNode {
  const hit = happened.find((happening) => happening.type === 'hit');
  const missed = happened.some(({ type }) => type === 'missed');
  const trollMotion = isTrollDown(position)
    ? 'fall'
    : hit
      ? 'struck'
      : missed
        ? 'lungeLeft'
        : undefined;
  const heroEnd = position.phase === 'death' ? 'fall' : position.phase === 'flight' && 'flee';
  return (
    <>
      <Figure
        icon={BattleAxe}
        className={styles.axe}
        x={70}
        y={86}
        size={25}
        motion={trollMotion}
        flipped
      />
      <Figure icon={Troll} x={70} y={86} size={66} motion={trollMotion} />
      <Figure
        icon={Swordman}
        className={styles.hero}
        flipped
        x={18}
        y={90}
        size={32}
        motion={heroEnd || (hit && 'lungeRight')}
      />
      {hit && <Floater text={`−${hit.damage}`} tone="bad" x={68} y={30} />}
      {missed && <Floater text="Miss!" tone="bad" x={24} y={50} />}
    </>
  );
}

export function ClassicScreen({ game }: ClassicProps): ReactNode {
  const { heroHealth, trollHealth, phase } = game.position;
  return (
    <GameLayout
      typingExample="yes, no"
      stage={
        <Scene>
          <Scenery figures={CAVE} />
          <Fighters key={game.cursor} game={game} />
          <Scenery figures={FOREGROUND} />
        </Scene>
      }
      below={
        <Panel className={styles.levels}>
          <Meter label="Your health" value={heroHealth} max={FULL_HEALTH} />
          <Meter
            label="The troll's health"
            value={Math.max(0, trollHealth)}
            max={FULL_HEALTH}
            tone="bad"
          />
        </Panel>
      }
      actions={
        <>
          {phase === 'asking' && <p className={styles.question}>{plain(SAY.question)}</p>}
          <Actions iconOf={({ move }) => (move === ATTACK ? Broadsword : Run)} />
        </>
      }
    />
  );
}
