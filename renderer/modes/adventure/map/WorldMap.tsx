import { Way, WayCost } from './Way';
import { createElement, use, useEffect, useRef, useState, type ReactNode } from 'react';
import Sheep from '~icons/game-icons/sheep';
import { unstressed } from '../../../../core/content/emphasis';
import type { Move } from '../../../../core/game/setup';
import { asItStands } from '../../../../core/modes/adventure/content/placeholders';
import type { Room, World } from '../../../../core/modes/adventure/content/world';
import { routeOf, toJourneyEvent, travelTo } from '../../../../core/modes/adventure/moves';
import type { Position } from '../../../../core/modes/adventure/position';
import { useMarks } from '../../../game/game-context';
import { useKeys, useLooking, type Glance } from '../../../input/keys';
import { SettlingContext } from '../../../table/hand/settling';
import { MoveArrow } from '../../../table/MoveArrow';
import { useKeyShortcuts } from '../../../ui/key-names';
import { isThemed, lookOfHero } from '../looks';
import { knownLand, type Landmark, type MapReading } from './landmarks';
import { Legend, Marker } from './Marker';
import { CompassRose } from './sketches';
import { Terrain } from './Terrain';
import styles from './WorldMap.module.css';

interface WorldMapProps {
  readonly world: World;
  readonly position: Position;
  readonly rules: MapReading;
  readonly play: (move: Move) => void;
  /** The move whose card is pointed at. */
  readonly pointed?: Move | undefined;
  /** Shown under the title. */
  readonly children?: ReactNode;
}

/** Beyond this, the land needs the corner where the mapmaker doodled. */
const ROOMY_COLUMNS = 5;

/** Left and right go through the rooms in reading order; up and down to the nearest in another row. */
function nextToRead(
  landmarks: readonly Landmark[],
  from: Landmark,
  { across, down }: Glance,
): Landmark | undefined {
  if (across !== 0) return landmarks[landmarks.indexOf(from) + across];
  return landmarks
    .filter(({ y }) => (y - from.y) * down > 0)
    .sort(
      (one, other) =>
        (one.y - other.y) * down || Math.abs(one.x - from.x) - Math.abs(other.x - from.x),
    )[0];
}

export function WorldMap({
  world,
  position,
  rules,
  play,
  pointed,
  children,
}: WorldMapProps): ReactNode {
  const land = knownLand(world, position, rules);
  const isCharted = rules.chart !== undefined;
  const { landmarks, columns, rows } = land;
  const isSettling = use(SettlingContext);
  const hero = landmarks.find(({ index }) => index === position.room);
  const viewport = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<number>();
  const [hovered, setHovered] = useState<number>();
  const endOf = (move: Move): number | undefined => {
    const event = toJourneyEvent(move);
    return event && routeOf(world, position, event).at(-1);
  };
  const bound = hovered ?? focused ?? (pointed === undefined ? undefined : endOf(pointed));
  const way = rules.isAfoot && bound !== undefined ? rules.chart?.wayTo(bound) : undefined;
  const tabStop = landmarks.find(({ index }) => index === focused) ?? hero;

  const focusOn = (landmark?: Landmark): void =>
    viewport.current?.querySelector<HTMLElement>(`[data-room='${landmark?.index ?? ''}']`)?.focus();
  useKeys([{ keys: ['m'], press: () => focusOn(hero) }]);
  const shortcuts = useKeyShortcuts(['m']);
  useLooking(viewport, (way) => focusOn(tabStop && nextToRead(landmarks, tabStop, way)));

  // Keeps the hero in the middle of a map that is too large to show whole.
  useEffect(() => {
    const view = viewport.current;
    if (!view || hero?.x === undefined) return;
    const observer = new ResizeObserver(() =>
      view.scrollTo({
        left: (view.scrollWidth * (hero.x + 0.5)) / columns - view.clientWidth / 2,
        top: (view.scrollHeight * (hero.y + 0.5)) / rows - view.clientHeight / 2,
      }),
    );
    observer.observe(view);
    return () => observer.disconnect();
  }, [hero?.x, hero?.y, columns, rows]);

  const middleOf = ({ x, y }: Landmark) =>
    [(100 * (x + 0.5)) / columns, (100 * (y + 0.4)) / rows] as const;
  const arrows = useMarks().map(({ kind, move }) => {
    const end = endOf(move);
    const to = landmarks.find(({ index }) => index === end);
    return (
      hero && to && <MoveArrow key={kind} kind={kind} from={middleOf(hero)} to={middleOf(to)} />
    );
  });

  const describe = ({ description }: Room): string =>
    (world.markup ? unstressed : String)(asItStands(description, position, world));

  const cell = (landmark: Landmark): ReactNode => (
    <div
      key={landmark.index}
      role="gridcell"
      aria-colindex={landmark.x + 1}
      className={styles.cell}
      style={{ '--x': landmark.x, '--y': landmark.y }}
    >
      <button
        type="button"
        data-room={landmark.index}
        aria-label={landmark.reading}
        aria-current={landmark === hero ? 'location' : undefined}
        aria-disabled={!landmark.canWalkTo || undefined}
        data-tip={
          landmark.sight === 'visited'
            ? `${landmark.reading}\n\n${describe(landmark.room)}`
            : landmark.isCharted
              ? landmark.reading
              : undefined
        }
        tabIndex={landmark === tabStop ? 0 : -1}
        onClick={() => isSettling || play(travelTo(landmark.index))}
        onPointerEnter={() => setHovered(landmark.index)}
        onPointerLeave={() => setHovered(undefined)}
        onFocus={() => setFocused(landmark.index)}
        onBlur={() => setFocused(undefined)}
      >
        <Marker landmark={landmark} />
      </button>
    </div>
  );

  return (
    <div className={styles.map} data-charted={isCharted || undefined}>
      <CompassRose aria-hidden className={styles.compass} />
      {columns <= ROOMY_COLUMNS && !isCharted && !isThemed(world) && (
        <span aria-hidden className={styles.warning}>
          <Sheep />
        </span>
      )}
      <header className={styles.head}>
        <h2 className={styles.title}>{world.title}</h2>
        {children}
      </header>
      <div ref={viewport} className={styles.viewport}>
        <div className={styles.land} style={{ '--columns': columns, '--rows': rows }}>
          <Terrain world={world} land={land} />
          {way && <Way way={way} from={position.room} land={land} />}
          <div
            role="grid"
            aria-label="Map"
            aria-keyshortcuts={shortcuts}
            aria-colcount={columns}
            aria-rowcount={rows}
          >
            {[...new Set(landmarks.map(({ room }) => room.row))].map((row) => {
              const inRow = landmarks.filter(({ room }) => room.row === row);
              return (
                <div key={row} role="row" aria-rowindex={(inRow[0]?.y ?? 0) + 1}>
                  {inRow.map(cell)}
                </div>
              );
            })}
          </div>
          <span
            aria-hidden
            className={styles.hero}
            style={{ '--hero-x': hero?.x, '--hero-y': hero?.y }}
          >
            {createElement(lookOfHero(world))}
          </span>
          {arrows}
        </div>
      </div>
      {way && <WayCost way={way} />}
      <div className={styles.foot}>
        <Legend isCharted={isCharted} />
      </div>
    </div>
  );
}
