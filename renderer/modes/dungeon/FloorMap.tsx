import { compact } from 'es-toolkit';
import { use, type ReactNode } from 'react';
import Uncertainty from '~icons/game-icons/uncertainty';
import type { Move } from '../../../core/game/setup';
import { listed } from '../../../core/game/words';
import { plain } from '../../../core/messages/grammar';
import { moveToChoose } from '../../../core/modes/dungeon/classic/moves';
import type { DungeonSetup, Position } from '../../../core/modes/dungeon/classic/position';
import {
  nameOfStop,
  SIGN_NAMES,
  stopBehind,
  stopsAround,
  stopsPassed,
  type Stop,
} from '../../../core/modes/dungeon/classic/routes';
import { possibleChoices } from '../../../core/modes/dungeon/classic/rules';
import { describeMonster } from '../../../core/modes/dungeon/classic/terms';
import type { Campaign, Sign } from '../../../core/modes/dungeon/content/campaign';
import { useGame } from '../../game/game-context';
import { SettlingContext } from '../../table/hand/settling';
import type { Look } from '../../table/look';
import { RouteMap, type Standing, type Waypoint } from '../../table/RouteMap';
import type { GameProps } from './dungeon-game';
import styles from './FloorMap.module.css';
import { lookOfMonster } from './looks';
import { PICTURES } from './pictures';

const SIGN_LOOKS: Record<Sign, Look> = {
  stairs: { icon: PICTURES.stairs, hue: 80, isThing: true },
  fight: { icon: PICTURES.sword, hue: 65, isThing: true },
  elite: { icon: PICTURES.sword, hue: 25, isThing: true },
  event: { icon: Uncertainty, hue: 300, isThing: true },
  shop: { icon: PICTURES.coins, hue: 100, isThing: true },
  rest: { icon: PICTURES.campfire, hue: 150, isThing: true },
  boss: { icon: PICTURES.sword, hue: 25, isThing: true },
};

function standingsOf(
  stops: ReadonlyMap<string, Stop>,
  passed: readonly Stop[],
): (stop: Stop) => Standing {
  const here = passed.at(-1);
  // The loop also visits the stops that it adds.
  const ahead = new Set(here?.next ?? stops.keys());
  for (const id of ahead) for (const next of stops.get(id)?.next ?? []) ahead.add(next);
  return (stop) => {
    if (passed.includes(stop)) return stop === here ? 'here' : 'passed';
    return ahead.has(stop.id) ? 'ahead' : 'missed';
  };
}

/** The move that goes to each stop, and its number among the choices. */
function doorsOf(
  position: Position,
  setup: DungeonSetup,
): Map<Stop, { move: Move; keyName: string }> {
  const open = position.phase === 'exploring' ? possibleChoices(position, setup) : [];
  return new Map(
    open.flatMap(({ choice, index }, place) => {
      const stop = stopBehind(choice, position, setup.content);
      return stop
        ? [[stop, { move: moveToChoose(index), keyName: String(place + 1) }] as const]
        : [];
    }),
  );
}

export function lookOfStop(campaign: Campaign, { sign, monster }: Stop): Look {
  return monster ? lookOfMonster(campaign, monster) : SIGN_LOOKS[sign];
}

function inDetail(stop: Stop): string {
  const { monster } = stop;
  if (!monster) return nameOfStop(stop);
  return `${nameOfStop(stop)} (${plain(describeMonster(monster))}; worth ${monster.gp} gold and ${monster.xp} experience)`;
}

const SPOKEN: Partial<Record<Standing, string>> = {
  here: ', where you are',
  passed: ', behind you',
  missed: ', out of reach',
};

interface FloorMapProps extends GameProps {
  /** Only a map that is pointed at is large, with names, and takes a press. */
  readonly pointing?: readonly [Move | undefined, (move: Move | undefined) => void];
}

/** A charted floor. */
export function FloorMap({ game: { position, setup }, pointing }: FloorMapProps): ReactNode {
  const { play } = useGame();
  const isSettling = use(SettlingContext);
  const stops = stopsAround(position, setup.content);
  const all = [...stops.values()];
  const standingOf = standingsOf(stops, stopsPassed(position, setup.content));
  const doors = doorsOf(position, setup);
  const columns = 1 + Math.max(0, ...all.map(({ column }) => column));
  const rows = 1 + Math.max(0, ...all.map(({ row }) => row));
  const waypoints = all.map((stop): Waypoint => {
    const { id, sign, monster, column, row, next } = stop;
    const standing = standingOf(stop);
    const door = pointing && doors.get(stop);
    const leads = compact(next.map((each) => stops.get(each))).map(
      (to) => `${nameOfStop(to)} in row ${to.row + 1}`,
    );
    return {
      id,
      next,
      x: (100 * (column + 0.6)) / (columns + 0.3),
      y: (100 * (row + 0.5)) / (rows + (pointing ? 0.55 : 0)),
      look: lookOfStop(setup.content, stop),
      standing: door ? 'open' : standing,
      tip: inDetail(stop),
      reading: `Step ${column}, row ${row + 1}: ${inDetail(stop)}${SPOKEN[standing] ?? ''}.${leads.length > 0 ? ` Leads to ${listed(leads)}.` : ''}`,
      ...(pointing && {
        name: monster?.name ?? SIGN_NAMES[sign],
        caption: monster && sign !== 'fight' && SIGN_NAMES[sign],
        isLarge: sign === 'boss',
      }),
      ...(door && { ...door, press: () => isSettling || play(door.move) }),
    };
  });
  return (
    <RouteMap
      label="Map"
      waypoints={waypoints}
      pointed={pointing?.[0]}
      onPoint={pointing?.[1]}
      className={pointing ? styles.large : styles.small}
    />
  );
}
