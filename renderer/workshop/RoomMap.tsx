import { clamp } from 'es-toolkit';
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { isFull } from '../../core/workshop/changes';
import type { MapRules, Square } from '../../core/workshop/kinds/kind';
import {
  beside,
  mapOf,
  plotTowards,
  SIDE_NAMES,
  SIDES,
  type Plot,
  type Side,
} from '../../core/workshop/map';
import {
  building,
  isFree,
  joining,
  placing,
  tidying,
  togglingWall,
  wallsOf,
} from '../../core/workshop/map-changes';
import type { Page } from '../../core/workshop/pages';
import { isSamePath, itemsOf, valueAt } from '../../core/workshop/values';
import { announce } from '../ui/announce';
import { classes } from '../ui/classes';
import { useEditor, useEditorActor, useKind, useProblems, useThings } from './editor-context';
import { arrowOf, sheetFor } from './map-geometry';
import { pictureOf } from './pictures';
import styles from './RoomMap.module.css';
import { RoomTile } from './RoomTile';

const ARROWS: Partial<Record<string, Side>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};
const ZOOM = { least: 0.15, usual: 0.78, most: 1.3, step: 1.3 };

const indexOf = ({ room }: Plot): number => Number(room.path.at(-1));

interface RoomMapProps {
  readonly rules: MapRules;
  readonly current: Page;
}

/** The rooms of a dungeon's floor or of a world, to choose, to move and to build on to. */
export function RoomMap({ rules, current }: RoomMapProps): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const piece = useThings();
  const problems = useProblems();
  const fates = useEditor(({ context }) => context.verdict?.rooms);
  const heroIn = useEditor(
    ({ context: { trial } }) => trial && kind.trial?.roomOf(trial.position, trial.setup.content),
  );
  const [zoom, setZoom] = useState(ZOOM.usual);
  const [dragged, setDragged] = useState<{ index: number; square?: Square; onto?: Plot }>();
  /** The room that the keyboard is joining to another. */
  const [joined, setJoined] = useState<number>();
  const paper = useRef<HTMLDivElement>(null);

  const map = mapOf(kind, rules, piece, current.path);
  const { plots, ways } = map;
  const sheet = sheetFor(plots, rules.firstSquare);
  const chosen = plots.find(({ room }) => isSamePath(room.path, current.path));
  const troubled = new Set(
    problems.map(({ path }) => path?.slice(0, plots[0]?.room.path.length).join()),
  );
  const tileOf = (index: number): HTMLElement | null | undefined =>
    paper.current?.querySelector(`[data-room="${index}"]`);
  const plotOf = ({ target }: { target: EventTarget }): Plot | undefined =>
    plots[Number((target as Element).closest('[data-room]')?.getAttribute('data-room') ?? NaN)];
  const position = (square: Square): { left: string; top: string } => {
    const [x, y] = sheet.centreOf(square);
    return { left: `${x}em`, top: `${y}em` };
  };

  const where = chosen && `${chosen.room.path.join()} ${chosen.square.join()}`;
  useEffect(() => {
    paper.current
      ?.querySelector('[aria-current=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [where, zoom]);

  const moveTo = (plot: Plot, square: Square): void => {
    if (isFree(rules, map, square)) send({ type: 'edit', edits: placing(rules, plot, square) });
  };
  const join = (from: Plot, to: Plot): void => {
    if (indexOf(from) !== indexOf(to))
      send({
        type: 'edit',
        edits: joining(rules, from, to),
        goTo: [
          ...from.room.path,
          'choices',
          itemsOf(valueAt(from.room.value, ['choices'])).length,
          'label',
        ],
      });
  };

  const fit = (): void => {
    const { clientWidth = 0, clientHeight = 0 } = paper.current?.parentElement ?? {};
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    setZoom(
      clamp(
        Math.min(clientWidth / sheet.width, clientHeight / sheet.height) / rem,
        ZOOM.least,
        ZOOM.most,
      ),
    );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const plot = plotOf(event);
    const side = ARROWS[event.key];
    if (plot && event.key.toLowerCase() === 'j' && rules.choiceTo) {
      const from = plots[joined ?? NaN];
      setJoined(from ? undefined : indexOf(plot));
      return from
        ? join(from, plot)
        : announce(`Joining ${plot.room.title}. Go to another room, and press J again.`);
    }
    if (!plot || (!side && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!side) return send({ type: 'goTo', path: plot.room.path });
    if (event.shiftKey) return moveTo(plot, beside(plot.square, side));
    const next = plotTowards(map, plot, side) ?? plot;
    send({ type: 'select', path: next.room.path });
    tileOf(indexOf(next))?.focus();
  };
  const onPointerDown = (event: PointerEvent): void => {
    const plot = plotOf(event);
    if (!plot || event.button !== 0) return;
    tileOf(indexOf(plot))?.setPointerCapture(event.pointerId);
    setDragged({ index: indexOf(plot) });
  };
  const onPointerMove = ({ clientX, clientY, currentTarget }: PointerEvent): void => {
    if (!dragged) return;
    const box = currentTarget.getBoundingClientRect();
    const em = box.width / sheet.width;
    const square = sheet.squareAt([(clientX - box.left) / em, (clientY - box.top) / em]);
    setDragged({
      ...dragged,
      square: isFree(rules, map, square) ? square : undefined,
      onto: rules.choiceTo && map.at(square),
    });
  };
  const onPointerUp = (): void => {
    const plot = dragged && plots[dragged.index];
    if (plot && dragged.square) moveTo(plot, dragged.square);
    else if (plot && dragged.onto) join(plot, dragged.onto);
  };

  const halfway = ({ square: [column, row] }: Plot, side: Side, share = 0.5): Square => [
    column + share * SIDES[side][0],
    row + share * SIDES[side][1],
  ];
  const wall = (plot: Plot, side: Side): ReactNode => {
    const neighbour = map.at(beside(plot.square, side));
    if (!neighbour) return null;
    return (
      <button
        key={`${indexOf(plot)} ${side}`}
        type="button"
        title="Build or remove a wall"
        aria-label={`Wall between ${plot.room.title} and ${neighbour.room.title}`}
        aria-pressed={wallsOf(map, plot, side).length > 0}
        tabIndex={chosen === plot || chosen === neighbour ? 0 : -1}
        className={classes(styles.wall, side === 'south' && styles.across)}
        style={position(halfway(plot, side))}
        onClick={() => send({ type: 'edit', edits: togglingWall(kind, piece, map, plot, side) })}
      />
    );
  };
  // In a world any free square will do. In a dungeon a new room is joined to the chosen one.
  const canBuild = plots[0] && !isFull(kind, piece, plots[0].room.path.slice(0, -1));
  const sites = new Map<string, [Plot, Side]>();
  for (const plot of canBuild
    ? [...(rules.choiceTo ? [] : plots), ...(chosen ? [chosen] : [])]
    : []) {
    for (const side of SIDE_NAMES) {
      const square = beside(plot.square, side);
      if (isFree(rules, map, square)) sites.set(square.join(), [plot, side]);
    }
  }
  const site = (plot: Plot, side: Side): ReactNode => {
    const square = beside(plot.square, side);
    const build = (): void => {
      const { edits, path } = building(kind, rules, piece, plot, square);
      send({ type: 'edit', edits, goTo: [...path, 'name'] });
    };
    const label = `New room ${side} of ${plot.room.title}`;
    return (
      <button
        key={square.join()}
        tabIndex={plot === chosen ? 0 : -1}
        type="button"
        title={label}
        aria-label={label}
        className={styles.site}
        style={position(halfway(plot, side, rules.choiceTo ? 0.66 : 1))}
        onClick={build}
      />
    );
  };
  const ghost = dragged?.square ?? dragged?.onto?.square ?? plots[joined ?? NaN]?.square;

  const arrows = (isOwn: boolean): string =>
    ways
      .filter(({ from }) => (from === chosen) === isOwn)
      .map((way) => arrowOf(way, sheet))
      .join('');

  return (
    <div role="group" aria-label="Map" className={styles.map}>
      <div
        className={styles.scroller}
        title={rules.choiceTo && 'Drag a room onto another to join them, or press J on each'}
        onPointerMove={({ buttons, currentTarget, movementX, movementY }) =>
          buttons === 1 && !dragged && currentTarget.scrollBy(-movementX, -movementY)
        }
      >
        <div
          ref={paper}
          className={styles.paper}
          style={{
            width: `${sheet.width}em`,
            height: `${sheet.height}em`,
            fontSize: `${zoom}rem`,
          }}
          onKeyDown={onKeyDown}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerUp}
          onLostPointerCapture={() => setDragged(undefined)}
          onClick={(event) => {
            const plot = plotOf(event);
            if (plot) send({ type: 'select', path: plot.room.path });
          }}
        >
          <svg aria-hidden viewBox={`0 0 ${sheet.width} ${sheet.height}`} className={styles.ways}>
            <path d={arrows(false)} />
            <path d={arrows(true)} className={styles.own} />
          </svg>
          {plots.map((plot, index) => {
            const { room, square } = plot;
            const [x, y] = sheet.centreOf(square);
            return (
              <RoomTile
                key={index}
                index={index}
                x={x}
                y={y}
                title={room.title}
                picture={pictureOf(kind.name, piece, room)}
                note={rules.noteOn(room)}
                isCurrent={plot === chosen}
                isTabStop={plot === (chosen ?? plots[0])}
                hasProblem={troubled.size > 0 && troubled.has(room.path.join())}
                hasHero={room.id === heroIn}
                fate={fates && (fates.get(room.id) ?? null)}
              />
            );
          })}
          {[...sites.values()].map(([plot, side]) => site(plot, side))}
          {!rules.choiceTo && plots.flatMap((plot) => [wall(plot, 'east'), wall(plot, 'south')])}
          {ghost && <span className={styles.ghost} style={position(ghost)} />}
        </div>
      </div>
      <div className={styles.zoom}>
        <Tool
          label="Zoom out"
          sign="−"
          onPress={() => setZoom(Math.max(ZOOM.least, zoom / ZOOM.step))}
        />
        <Tool
          label="Zoom in"
          sign="+"
          onPress={() => setZoom(Math.min(ZOOM.most, zoom * ZOOM.step))}
        />
        <Tool label="Fit the whole map" sign="Fit" onPress={fit} />
        {/* A world's squares are its rules, so only a dungeon can be tidied. */}
        {rules.choiceTo && (
          <Tool
            label="Tidy the map"
            sign="Tidy"
            onPress={() => send({ type: 'edit', edits: tidying(kind, rules, piece, current.path) })}
          />
        )}
      </div>
    </div>
  );
}

function Tool({
  label,
  sign,
  onPress,
}: {
  readonly label: string;
  readonly sign: string;
  readonly onPress: () => void;
}): ReactNode {
  return (
    <button type="button" title={label} aria-label={label} onClick={onPress}>
      {sign}
    </button>
  );
}
