import type { ReactNode } from 'react';
import Beech from '~icons/game-icons/beech';
import Daisy from '~icons/game-icons/daisy';
import Grass from '~icons/game-icons/grass';
import PineTree from '~icons/game-icons/pine-tree';
import Sheep from '~icons/game-icons/sheep';
import { seedRandom, takeDice, type Dice } from '../../../../core/game/random';
import type { World } from '../../../../core/modes/adventure/content/world';
import { isThemed, lookOfRoom } from '../looks';
import type { KnownLand, Landmark, Trail } from './landmarks';
import styles from './Terrain.module.css';

const DOODLES = [Beech, PineTree, Grass, Beech, PineTree, Grass, Daisy, Beech, Sheep];

/** An unsteady hand that always shakes the same way at the same place. */
function handAt(...landmarks: Landmark[]): Dice {
  return takeDice(seedRandom(landmarks.map(({ room }) => `${room.row},${room.column}`).join()));
}

/** In hundredths of a cell. */
function curve({ from, to }: Trail): string {
  const hand = handAt(from, to);
  const point = (share: number, sway: number): string => {
    const x = 100 * (from.x + (to.x - from.x) * share) + 50 + (from.x === to.x ? sway : 0);
    const y = 100 * (from.y + (to.y - from.y) * share) + 40 + (from.y === to.y ? sway : 0);
    return `${x.toFixed()} ${y.toFixed()}`;
  };
  const sway = hand.pick([-1, 1]) * hand.between(12, 24);
  return `M${point(0, 0)} C${point(0.4, sway)} ${point(0.6, -sway)} ${point(1, 0)}`;
}

function Ground({
  world,
  landmark,
}: {
  readonly world: World;
  readonly landmark: Landmark;
}): ReactNode {
  const hand = handAt(landmark);
  const radii = (): string => [0, 1, 2, 3].map(() => `${hand.between(35, 60)}%`).join(' ');
  const doodles = [hand.between(4, 12), hand.between(88, 96)].map((across) => ({
    Art: hand.pick(DOODLES),
    style: { left: `${across}%`, top: `${hand.between(4, 16)}%`, scale: hand.between(8, 12) / 10 },
  }));
  return (
    <div
      className={styles.ground}
      data-sight={landmark.sight}
      style={{ '--x': landmark.x, '--y': landmark.y }}
    >
      <i
        className={styles.wash}
        style={{
          '--tint': landmark.tint ?? lookOfRoom(world, landmark.room).hue,
          borderRadius: `${radii()} / ${radii()}`,
        }}
      />
      {!isThemed(world) &&
        doodles
          .slice(hand.between(0, 1))
          .map(({ Art, style }, index) => (
            <Art key={index} className={styles.doodle} style={style} />
          ))}
    </div>
  );
}

/** The drawing under the rooms: a wash of colour where the hero has been, and the trails between. */
export function Terrain({
  world,
  land,
}: {
  readonly world: World;
  readonly land: KnownLand;
}): ReactNode {
  return (
    <div aria-hidden className={styles.terrain}>
      {land.landmarks.map(
        (landmark) =>
          (landmark.sight === 'visited' || landmark.tint !== undefined) && (
            <Ground key={landmark.index} world={world} landmark={landmark} />
          ),
      )}
      <svg
        className={styles.trails}
        viewBox={`0 0 ${land.columns * 100} ${land.rows * 100}`}
        preserveAspectRatio="none"
      >
        {land.trails.map((trail) => {
          const isTrodden = trail.from.sight === 'visited' && trail.to.sight === 'visited';
          const d = curve(trail);
          return (
            <g key={`${trail.from.index},${trail.to.index}`}>
              {isTrodden && <path d={d} className={styles.verge} />}
              {isTrodden && <path d={d} className={styles.lane} />}
              <path d={d} className={isTrodden ? styles.trodden : styles.untrodden} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
