import { type ReactNode } from 'react';
import Bat from '~icons/game-icons/bat';
import BattleAxe from '~icons/game-icons/battle-axe';
import Broadsword from '~icons/game-icons/broadsword';
import Campfire from '~icons/game-icons/campfire';
import Crystals from '~icons/game-icons/crystal-cluster';
import Mushrooms from '~icons/game-icons/mushrooms';
import Run from '~icons/game-icons/run';
import Stalactites from '~icons/game-icons/stalactites';
import StonePile from '~icons/game-icons/stone-pile';
import Swordman from '~icons/game-icons/swordman';
import Troll from '~icons/game-icons/brute';
import { ATTACK, QUESTION } from '../../../core/modes/troll/commands';
import {
  FULL_HEALTH,
  type Happening,
  type Options,
  type Position,
} from '../../../core/modes/troll/position';
import { isTrollDown } from '../../../core/modes/troll/rules';
import { Actions } from '../../game/Actions';
import { GameLayout } from '../../game/GameLayout';
import type { ScreenProps } from '../../game/mode-screens';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import { Figure, Floater, Scene, Scenery, type Placing } from '../../ui/Scene';
import styles from './Screen.module.css';

type Props = ScreenProps<Options, null, Position, Happening>;

const CAVE: Placing[] = [
  { icon: Stalactites, x: 16, y: 44, size: 50, depth: 'far' },
  { icon: Stalactites, x: 50, y: 32, size: 40, depth: 'far', flipped: true },
  { icon: Stalactites, x: 86, y: 46, size: 54, depth: 'far' },
  { icon: Bat, x: 30, y: 44, size: 9, depth: 'near' },
  { icon: Crystals, x: 93, y: 78, size: 20, depth: 'far' },
  { icon: StonePile, x: 6, y: 76, size: 22, depth: 'far' },
  { icon: Campfire, x: 33, y: 96, size: 12, depth: 'fire' },
];
const FOREGROUND: Placing[] = [
  { icon: Mushrooms, x: 5, y: 102, size: 18, depth: 'near' },
  { icon: StonePile, x: 95, y: 105, size: 28, depth: 'near' },
];

function Fighters({ game: { position, happened } }: Pick<Props, 'game'>): ReactNode {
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

export function Screen({ game }: Props): ReactNode {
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
          <Meter label="The troll's health" value={trollHealth} max={FULL_HEALTH} tone="bad" />
        </Panel>
      }
      actions={
        <>
          {phase === 'asking' && <p className={styles.question}>{QUESTION}</p>}
          <Actions iconOf={({ move }) => (move === ATTACK ? Broadsword : Run)} />
        </>
      }
    />
  );
}
