import type { ReactNode } from 'react';
import Event from '~icons/game-icons/help';
import type { Move } from '../../../core/game/setup';
import { listed } from '../../../core/game/words';
import { plain } from '../../../core/messages/grammar';
import type { Art } from '../../../core/modes/dungeon/content/art';
import type { Sign } from '../../../core/modes/dungeon/content/campaign';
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
import { useGame } from '../../game/game-context';
import { classes } from '../../ui/classes';
import type { Icon } from '../../ui/icon';
import type { GameProps } from './dungeon-game';
import { MarkOn } from './MarkOn';
import { pictureOfMonster, PICTURES } from './pictures';
import styles from './RouteMap.module.css';

const SIGN_ART: Partial<Record<Sign, Art>> = { stairs: 'stairs', shop: 'coins', rest: 'campfire' };
const SIGN_HUES: Record<Sign, number> = {
  stairs: 80,
  fight: 65,
  elite: 25,
  event: 300,
  shop: 100,
  rest: 150,
  boss: 25,
};
const LEGEND: readonly (readonly [Sign, string])[] = [
  ['fight', SIGN_NAMES.fight],
  ['elite', `${SIGN_NAMES.elite}, for a prize`],
  ['event', SIGN_NAMES.event],
  ['shop', SIGN_NAMES.shop],
  ['rest', SIGN_NAMES.rest],
];

type Standing = 'here' | 'passed' | 'ahead' | 'missed';

function pictureOf(sign: Stop['sign']): Icon {
  return sign === 'event' ? Event : PICTURES[SIGN_ART[sign] ?? 'sword'];
}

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
): Map<Stop, { move: Move; number: number }> {
  const open = position.phase === 'exploring' ? possibleChoices(position, setup) : [];
  return new Map(
    open.flatMap(({ choice, index }, place) => {
      const stop = stopBehind(choice, position, setup.content);
      return stop ? [[stop, { move: moveToChoose(index), number: place + 1 }] as const] : [];
    }),
  );
}

function inDetail(stop: Stop): string {
  const { monster } = stop;
  if (!monster) return nameOfStop(stop);
  return `${nameOfStop(stop)} (${plain(describeMonster(monster))}; worth ${monster.gp} GP and ${monster.xp} XP)`;
}

const SPOKEN: Record<Standing, string> = {
  here: ', where you are',
  passed: ', behind you',
  ahead: '',
  missed: ', out of reach',
};

/** A charted floor. Large, it also takes a click on any stop that the actions lead to. */
export function RouteMap({ game, isLarge }: GameProps & { readonly isLarge?: true }): ReactNode {
  const { position, setup } = game;
  const { play } = useGame();
  const stops = stopsAround(position, setup.content);
  const all = [...stops.values()];
  const standingOf = standingsOf(stops, stopsPassed(position, setup.content));
  const doors = doorsOf(position, setup);
  const columns = 1 + Math.max(0, ...all.map(({ column }) => column));
  const rows = 2 + Math.max(0, ...all.map(({ row }) => row));
  const nextOf = ({ next }: Stop): Stop[] => next.flatMap((id) => stops.get(id) ?? []);
  const wayOf = (from: Stop, to: Stop): string => {
    const start = standingOf(from);
    const end = standingOf(to);
    if (start === 'passed' && (end === 'passed' || end === 'here')) return 'walked';
    return start === 'here' ? 'open' : start === 'ahead' ? 'ahead' : 'missed';
  };
  return (
    <div className={classes(styles.map, isLarge && styles.large)}>
      <div className={styles.field} style={{ '--columns': columns, '--rows': rows }}>
        <svg aria-hidden viewBox={`-0.5 -1 ${columns} ${rows}`} preserveAspectRatio="none">
          {all.flatMap((from) =>
            nextOf(from).map((to) => {
              const bend = (from.column + to.column) / 2;
              const curve = `M${from.column} ${from.row}C${bend} ${from.row} ${bend} ${to.row} ${to.column} ${to.row}`;
              return <path key={`${from.id} ${to.id}`} d={curve} data-way={wayOf(from, to)} />;
            }),
          )}
        </svg>
        <ol className={styles.stops}>
          {all.map((stop) => {
            const Picture = stop.monster
              ? pictureOfMonster(setup.content, stop.monster)
              : pictureOf(stop.sign);
            const standing = standingOf(stop);
            const door = isLarge && doors.get(stop);
            const leads = nextOf(stop).map((next) => `${nameOfStop(next)} in row ${next.row + 1}`);
            return (
              <li
                key={stop.id}
                aria-current={standing === 'here' ? 'location' : undefined}
                data-sign={stop.sign}
                data-standing={door ? 'open' : standing}
                style={{
                  '--column': stop.column,
                  '--row': stop.row,
                  '--hue': SIGN_HUES[stop.sign],
                }}
              >
                <span
                  aria-hidden
                  title={inDetail(stop)}
                  className={styles.token}
                  data-number={door ? door.number : undefined}
                  onClick={door ? () => play(door.move) : undefined}
                >
                  <Picture />
                </span>
                {door && <MarkOn move={door.move} />}
                <span className="visually-hidden">
                  Step {stop.column}, row {stop.row + 1}: {inDetail(stop)}
                  {SPOKEN[standing]}.{leads.length > 0 && ` Leads to ${listed(leads)}.`}
                </span>
              </li>
            );
          })}
        </ol>
      </div>
      {isLarge && (
        <p aria-hidden className={styles.legend}>
          {LEGEND.map(([sign, words]) => {
            const Picture = pictureOf(sign);
            return (
              <span key={sign} data-sign={sign} style={{ '--hue': SIGN_HUES[sign] }}>
                <span className={styles.token}>
                  <Picture />
                </span>
                {words}
              </span>
            );
          })}
        </p>
      )}
    </div>
  );
}
