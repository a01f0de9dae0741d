import { range } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import CampingTent from '~icons/game-icons/camping-tent';
import Conversation from '~icons/game-icons/conversation';
import DeathSkull from '~icons/game-icons/death-skull';
import Shop from '~icons/game-icons/shop';
import type { Move } from '../../../core/game/setup';
import { numbered } from '../../../core/quest/commands';
import { actTitleOf } from '../../../core/quest/narrate';
import type { Position } from '../../../core/quest/position';
import {
  actNumberOf,
  actOf,
  isSetPiece,
  nameOf,
  ROWS_IN_ACT,
  stopAt,
  type Spot,
} from '../../../core/quest/road';
import { rowOf, waysOn } from '../../../core/quest/rules';
import { ACTS } from '../../../core/quest/stock/story';
import { stakesOf, titleOf } from '../../../core/quest/wording';
import { useGame } from '../../game/game-context';
import { useKeys } from '../../input/keys';
import { RouteMap, type Standing, type Waypoint } from '../../table/RouteMap';
import { Button } from '../../ui/Button';
import { Countryside } from './Countryside';
import { GAMES } from './games';
import { HERO_LOOK, lookOfVillain } from './looks';
import type { QuestProps } from './quest-game';
import styles from './RoadMap.module.css';

const LOOK_KEY = 'm';
const START = 'start';
const VILLAIN = 'villain';
const HALT_ICONS = { camp: CampingTent, merchant: Shop, scene: Conversation };

const idOfSpot = ({ row, place }: Spot): string => `${row} ${place}`;

function standingOf(spot: Spot, position: Position, isOpen: boolean): Standing {
  if (isOpen) return 'open';
  if (spot.row >= rowOf(position)) return 'ahead';
  const visit = position.trail.findLast((step) => idOfSpot(step) === idOfSpot(spot));
  return !visit ? 'missed' : visit === position.trail.at(-1) ? 'here' : 'passed';
}

function waypointOf(
  spot: Spot,
  { position, setup }: QuestProps['game'],
  play: (move: Move) => void,
): Waypoint {
  const road = setup.content;
  const { game, danger, halt, next } = stopAt(road, spot);
  const way =
    position.phase === 'fork' ? waysOn(position, road).map(idOfSpot).indexOf(idOfSpot(spot)) : -1;
  const move = numbered('go', way);
  const standing = standingOf(spot, position, way >= 0);
  const isBehind = standing === 'here' || standing === 'passed';
  const result =
    isBehind && (position.trail.findLast(({ row }) => row === spot.row)?.isWon ? 'Won' : 'Lost');
  const { emblem, hue } = GAMES[game].door;
  const Halt = halt && HALT_ICONS[halt.kind];
  const terms = `${titleOf(road, spot)}. ${result || stakesOf(spot, position.hero, setup)}`;
  const fork = spot.row % ROWS_IN_ACT;
  return {
    id: idOfSpot(spot),
    next: isSetPiece(spot.row)
      ? [VILLAIN]
      : next.map((place) => idOfSpot({ row: spot.row + 1, place })),
    x: 20 + 17.5 * fork,
    y: 45 + (spot.place - ((road.rows[spot.row]?.length ?? 1) - 1) / 2) * 29,
    look: { icon: emblem, hue, isThing: true },
    standing,
    name: nameOf(road, spot),
    caption: result || (
      <>
        {range(danger).map((skull) => (
          <DeathSkull key={skull} />
        ))}{' '}
        {Halt && <Halt className={styles.halt} />}
      </>
    ),
    tip: terms,
    reading: `Fork ${fork + 1}, ${standing}: ${terms}`,
    ...(way >= 0 && { move, keyName: String(way + 1), press: () => play(move) }),
  };
}

interface RoadMapProps extends QuestProps {
  readonly pointed: Move | undefined;
  readonly onPoint: (move: Move | undefined) => void;
}

/** One act, from left to right: the hero's own, unless the player looks further. */
export function RoadMap({ game, pointed, onPoint }: RoadMapProps): ReactNode {
  const { play } = useGame();
  const here = rowOf(game.position);
  const [actsAhead, setActsAhead] = useState(0);
  const act = Math.min(actNumberOf(here) + actsAhead, ACTS.length - 1);
  const first = act * ROWS_IN_ACT;
  const isLast = act === ACTS.length - 1;
  const look = (): void => setActsAhead(isLast ? 0 : actsAhead + 1);
  useKeys([{ keys: [LOOK_KEY], press: look }]);
  const spots = game.setup.content.rows.flatMap((stops, row) =>
    actNumberOf(row) === act ? stops.map((_, place) => ({ row, place })) : [],
  );
  const { rival } = actOf(first);
  const start: Waypoint = {
    id: START,
    x: 6,
    y: 45,
    look: HERO_LOOK,
    reading: 'The start of the act',
    standing: here === first ? 'here' : here > first ? 'passed' : 'ahead',
    next: spots.filter(({ row }) => row === first).map(idOfSpot),
  };
  const villain: Waypoint = {
    id: VILLAIN,
    x: 90,
    y: 45,
    look: lookOfVillain(first),
    isLarge: true,
    standing: 'ahead',
    next: [],
    name: rival,
    reading: `At the end of the act: ${rival}`,
  };
  return (
    <div className={styles.road}>
      <RouteMap
        label="Map"
        waypoints={[start, ...spots.map((spot) => waypointOf(spot, game, play)), villain]}
        pointed={pointed}
        onPoint={onPoint}
        className={styles.map}
      >
        <Countryside act={act} />
        <h2>{actTitleOf(first)}</h2>
      </RouteMap>
      {actNumberOf(here) < ACTS.length - 1 && (
        <Button keys={[LOOK_KEY]} onPress={look}>
          {isLast ? 'Back to this act' : 'Look further'}
        </Button>
      )}
    </div>
  );
}
