import { range, uniq } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import CampingTent from '~icons/game-icons/camping-tent';
import Conversation from '~icons/game-icons/conversation';
import DeathSkull from '~icons/game-icons/death-skull';
import Shop from '~icons/game-icons/shop';
import type { Move } from '../../../core/game/setup';
import { listed } from '../../../core/game/words';
import { present } from '../../../core/present';
import { numbered } from '../../../core/quest/commands';
import { GAME_TITLES } from '../../../core/quest/gifts';
import type { Position } from '../../../core/quest/position';
import { actAt, stopAt, villainIn, type Road, type Spot } from '../../../core/quest/road';
import { rowOf, waysOn } from '../../../core/quest/rules';
import { dangerOf } from '../../../core/quest/stakes';
import { ACTS } from '../../../core/quest/stock/story';
import { actTitleOf, stakesOf, titleOf } from '../../../core/quest/wording';
import { useGame } from '../../game/game-context';
import { useKeys } from '../../input/keys';
import { Portrait } from '../../table/Portrait';
import { RouteMap, type Standing, type Waypoint } from '../../table/RouteMap';
import { Button } from '../../ui/Button';
import { Countryside } from './Countryside';
import { GAMES } from './games';
import { lookOfHero, lookOfVillain } from './looks';
import type { QuestProps } from './quest-game';
import styles from './RoadMap.module.css';

const LOOK_KEY = 'm';
const START = 'start';
const VILLAIN = 'villain';

const HALT_ICONS = {
  camp: CampingTent,
  merchant: Shop,
  scene: Conversation,
  postman: Conversation,
};

const idOfSpot = ({ row, place }: Spot): string => `${row} ${place}`;

function standingOf(spot: Spot, position: Position, road: Road): Standing {
  if (spot.row >= rowOf(position, road)) return 'ahead';
  const visit = position.trail.findLast((step) => idOfSpot(step) === idOfSpot(spot));
  return !visit ? 'missed' : visit === position.trail.at(-1) ? 'here' : 'passed';
}

function waypointOf(
  spot: Spot,
  fork: number,
  { position, setup: { content: road } }: QuestProps['game'],
  play: (move: Move) => void,
): Waypoint {
  const { game, name, halt, next } = stopAt(road, spot);
  const way = waysOn(position, road).map(idOfSpot).indexOf(idOfSpot(spot));
  const move = numbered('go', way);
  const standing = way >= 0 ? 'open' : standingOf(spot, position, road);
  const isBehind = standing === 'here' || standing === 'passed';
  const result =
    isBehind && (position.trail.findLast(({ row }) => row === spot.row)?.isWon ? 'Won' : 'Lost');
  const { emblem, hue } = GAMES[game].door;
  const Halt = halt && HALT_ICONS[halt.kind];
  const terms = `${titleOf(road, spot)}. ${result || stakesOf(spot, position, road).join(' ')}`;
  return {
    id: idOfSpot(spot),
    next: road.rows[spot.row + 1]?.[0]?.isRound
      ? [VILLAIN]
      : next.map((place) => idOfSpot({ row: spot.row + 1, place })),
    x: 20 + 19 * fork,
    y: 47 + (spot.place - 1) * 28,
    look: { icon: emblem, hue, isThing: true },
    standing,
    name,
    caption: result || (
      <>
        {range(dangerOf(spot, position, road)).map((skull) => (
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

/** The act's villain, with their rule and the games that they are fought in. */
function VillainCard({
  road,
  act,
  here,
}: {
  readonly road: Road;
  readonly act: number;
  readonly here: number;
}): ReactNode {
  const { name, rule } = villainIn(road, act);
  const rounds = road.rows.flatMap((stops, row) =>
    stops[0]?.isRound && stops[0].act === act
      ? { row, games: uniq(stops.map(({ game }) => GAME_TITLES[game])) }
      : [],
  );
  return (
    <section aria-label="Villain" tabIndex={0} className={styles.villain}>
      <Portrait look={lookOfVillain(present(road.villains[act]))} className={styles.face} />
      <h3>{name}</h3>
      <p>{rule}</p>
      <ol>
        {rounds.map(({ row, games }, round) => (
          <li key={row} aria-current={row === here || undefined}>
            {round + 1}. {listed(games, 'or')}
            {row < here && ' ✓'}
          </li>
        ))}
      </ol>
    </section>
  );
}

interface RoadMapProps extends QuestProps {
  readonly pointed: Move | undefined;
  readonly onPoint: (move: Move | undefined) => void;
}

/** One act, from left to right: the hero's own, unless the player looks further. */
export function RoadMap({ game, pointed, onPoint }: RoadMapProps): ReactNode {
  const { play } = useGame();
  const road = game.setup.content;
  const here = rowOf(game.position, road);
  const [actsAhead, setActsAhead] = useState(0);
  const act = Math.min(actAt(road, here) + actsAhead, ACTS.length - 1);
  const isLast = act === ACTS.length - 1;
  const look = (): void => setActsAhead(isLast ? 0 : actsAhead + 1);
  useKeys([{ keys: [LOOK_KEY], press: look }]);

  const first = road.rows.findIndex((stops) => stops[0]?.act === act);
  const spots = road.rows.flatMap((stops, row) =>
    stops.flatMap((stop, place) => (stop.act === act && !stop.isRound ? { row, place } : [])),
  );
  const start: Waypoint = {
    id: START,
    x: 6,
    y: 47,
    look: lookOfHero(road.hero),
    reading: 'The start of the act',
    standing: here === first ? 'here' : here > first ? 'passed' : 'ahead',
    next: spots.filter(({ row }) => row === first).map(idOfSpot),
  };
  const villain: Waypoint = {
    id: VILLAIN,
    x: 86,
    y: 47,
    look: lookOfVillain(present(road.villains[act])),
    standing: 'ahead',
    next: [],
    reading: `At the end of the act: ${villainIn(road, act).name}`,
  };
  return (
    <div className={styles.road}>
      <RouteMap
        label="Map"
        waypoints={[
          start,
          ...spots.map((spot) => waypointOf(spot, spot.row - first, game, play)),
          villain,
        ]}
        pointed={pointed}
        onPoint={onPoint}
        className={styles.map}
      >
        <Countryside act={act} />
        <h2>{actTitleOf(act)}</h2>
      </RouteMap>
      <VillainCard road={road} act={act} here={here} />
      {actAt(road, here) < ACTS.length - 1 && (
        <Button keys={[LOOK_KEY]} onPress={look}>
          {isLast ? 'Back to this act' : 'Look further'}
        </Button>
      )}
    </div>
  );
}
