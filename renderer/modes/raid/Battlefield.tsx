import { Fragment, useMemo, type ComponentProps, type ReactNode } from 'react';
import Ruins from '~icons/game-icons/castle-ruins';
import Columns from '~icons/game-icons/ancient-columns';
import Raven from '~icons/game-icons/crow-dive';
import Brazier from '~icons/game-icons/fire-bowl';
import Stones from '~icons/game-icons/stone-pile';
import { received, shareIn } from '../../../core/modes/raid/classic/foresight';
import { SCREEN } from '../../../core/modes/raid/classic/words/messages';
import { isDeed } from '../../../core/modes/raid/classic/position';
import { rosterOf, type Fighter } from '../../../core/modes/raid/classic/roster';
import { isAlive, type Battle, type Deed } from '../../../core/modes/raid/classic/rules';
import type { Scenario } from '../../../core/modes/raid/content/scenario';
import { useWording } from '../../game/Worded';
import { Backdrop } from '../../ui/Backdrop';
import { classes } from '../../ui/classes';
import { ownPicture } from '../../ui/own-picture';
import { Figure, Floater, Scene, Scenery, type Placing } from '../../ui/Scene';
import type { RaidGame } from './aim';
import { Aims } from './Aims';
import styles from './Battlefield.module.css';
import { portraitOf } from './portraits';

/** The frames list everyone; the field has room for this many a side. */
const MOST_FIGURES = 8;

const HALL: Placing[] = [
  { icon: Ruins, x: 13, y: 66, size: 46, depth: 'far' },
  { icon: Columns, x: 88, y: 66, size: 44, depth: 'far' },
  { icon: Raven, x: 76, y: 22, size: 8, depth: 'near' },
  { icon: Brazier, x: 5, y: 78, size: 12, depth: 'fire' },
  { icon: Brazier, x: 95, y: 78, size: 12, depth: 'fire' },
];
const FOREGROUND: Placing[] = [
  { icon: Stones, x: 2, y: 106, size: 26, depth: 'near' },
  { icon: Stones, x: 98, y: 108, size: 30, depth: 'near', flipped: true },
];

type Stand = Placing & { readonly fighter: Fighter };

/** Bosses loom at the back, and the party stands in a row before them. */
function standsOf(scenario: Scenario): Stand[] {
  const { bosses, party } = rosterOf(scenario);
  const row = (side: readonly Fighter[], y: number, largest: number, room: number): Stand[] =>
    side.slice(0, MOST_FIGURES).map((fighter, place, { length }) => ({
      fighter,
      icon: ownPicture(scenario, fighter) ?? portraitOf(fighter),
      x: 50 + (place - (length - 1) / 2) * Math.min(largest * 0.8, 80 / length),
      y,
      size: Math.min(largest, room / length),
    }));
  return [...row(bosses, 68, 62, 116), ...row(party, 96, 23, 120)];
}

function motionOf(
  { seat }: Fighter,
  x: number,
  battle: Battle,
  deeds: readonly Deed[],
): ComponentProps<typeof Figure>['motion'] {
  if (!isAlive(battle, seat)) return 'fall';
  if (received(deeds, seat, 'attack')) return 'struck';
  const attacks = shareIn(deeds, seat).acts.some(({ type }) => type === 'attack');
  return attacks ? (x < 50 ? 'lungeRight' : 'lungeLeft') : undefined;
}

function Floaters({ stand, deeds }: { stand: Stand; deeds: readonly Deed[] }): ReactNode {
  const { fighter, x, y, size } = stand;
  const { attack: damage, heal: healing, isTaunted } = shareIn(deeds, fighter.seat);
  const word = useWording();
  const top = y - size * 0.65;
  return (
    <>
      {damage !== undefined && (
        <Floater
          text={damage > 0 ? `−${damage}` : '0'}
          tone={damage > 0 ? 'bad' : 'accent'}
          x={x}
          y={top}
        />
      )}
      {healing !== undefined && <Floater text={`+${healing}`} tone="good" x={x} y={top + 12} />}
      {isTaunted && <Floater text={word(SCREEN.taunted)} tone="accent" x={x} y={top - 12} />}
    </>
  );
}

/** A line from each boss to its target, which the frames also give in words. */
function Gazes({ stands, battle }: { stands: readonly Stand[]; battle: Battle }): ReactNode {
  const living = stands.filter(({ fighter }) => isAlive(battle, fighter.seat));
  return (
    <svg className={styles.gazes} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
      {living.map(({ fighter: { seat, isBoss }, x, y }) => {
        const to = living.find(({ fighter }) => fighter.seat === battle.target[seat]);
        if (!isBoss || !to) return null;
        return (
          <g key={seat}>
            <path d={`M${x} ${y - 6}Q${to.x} ${y - 6} ${to.x} ${to.y - to.size}`} />
            <ellipse cx={to.x} cy={to.y} rx={6} ry={2.5} />
          </g>
        );
      })}
    </svg>
  );
}

export function Battlefield({ game }: { readonly game: RaidGame }): ReactNode {
  const { battle, phase, actor } = game.position;
  const scenario = game.setup.content;
  const stands = standsOf(scenario);
  const isThemed = (scenario.backdrop ?? scenario.image) !== undefined;
  const deeds = useMemo(() => game.happened.filter(isDeed), [game.happened]);
  return (
    <Scene className={styles.field}>
      {isThemed ? (
        <Backdrop name={scenario.backdrop} picture={ownPicture(scenario, scenario)} />
      ) : (
        <Scenery figures={HALL} />
      )}
      <Gazes stands={stands} battle={battle} />
      {stands.map((stand) => {
        const { fighter, ...placing } = stand;
        const { seat } = fighter;
        return (
          // The dead keep one key, so that they fall once.
          <Fragment key={seat}>
            <Figure
              key={isAlive(battle, seat) ? game.cursor : 'dead'}
              {...placing}
              motion={motionOf(fighter, placing.x, battle, deeds)}
              className={classes(
                !fighter.isBoss && styles.member,
                phase === 'choosing' && seat === actor && styles.acting,
              )}
            />
            <Floaters key={`after ${game.cursor}`} stand={stand} deeds={deeds} />
          </Fragment>
        );
      })}
      {!isThemed && <Scenery figures={FOREGROUND} />}
      <Aims
        position={game.position}
        placeOf={(seat) => stands.find(({ fighter }) => fighter.seat === seat)}
      />
    </Scene>
  );
}
