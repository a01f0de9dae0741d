import { useState, type ReactNode } from 'react';
import Tent from '~icons/game-icons/camping-tent';
import Meeting from '~icons/game-icons/conversation';
import Shop from '~icons/game-icons/shop';
import { numbered } from '../../../core/quest/commands';
import { STOP_KINDS } from '../../../core/quest/gifts';
import { asReceived } from '../../../core/quest/halts';
import { actTitleOf } from '../../../core/quest/narrate';
import {
  actNumberOf,
  actOf,
  isSetPiece,
  ROWS_IN_ACT,
  stopAt,
  type Road,
  type Spot,
} from '../../../core/quest/road';
import { rowOf, waysOn } from '../../../core/quest/rules';
import { BOONS } from '../../../core/quest/stock/boons';
import { COMPANIONS } from '../../../core/quest/stock/companions';
import { ACTS } from '../../../core/quest/stock/story';
import { HALT_NAMES, stakesOf, titleOf } from '../../../core/quest/wording';
import { useGame, useMarks } from '../../game/game-context';
import { useKeys } from '../../input/keys';
import { Button, KeyCap } from '../../ui/Button';
import { Danger } from './Danger';
import { GAMES } from './games';
import type { QuestProps } from './quest-game';
import styles from './RoadMap.module.css';

const LOOK_KEY = 'm';
const HALT_ICONS = { camp: Tent, merchant: Shop, scene: Meeting };

/** In per cent of the map. */
function middleOf({ rows }: Road, { row, place }: Spot): { x: number; y: number } {
  const x = (100 * ((row % ROWS_IN_ACT) + 0.5)) / ROWS_IN_ACT;
  return { x, y: 50 + ((place - ((rows[row]?.length ?? 1) - 1) / 2) * 100) / 3 };
}

function Marker({ game, spot }: QuestProps & { readonly spot: Spot }): ReactNode {
  const { position, setup } = game;
  const { play } = useGame();
  const stop = stopAt(setup.content, spot);
  const isHere = ({ row, place }: Spot): boolean => row === spot.row && place === spot.place;
  const index = waysOn(position, setup.content).findIndex(isHere);
  const move = position.phase === 'fork' && index >= 0 ? numbered('go', index) : undefined;
  const mark = useMarks().findLast((each) => each.move === move)?.kind;
  const isPast = spot.row < rowOf(position);
  const visited = isPast ? position.trail.findLast(isHere) : undefined;
  const state = index >= 0 ? 'next' : visited ? 'visited' : isPast ? 'passed' : 'ahead';
  const { boon, companion, gold } = asReceived(stop.prize, position.hero);
  const prize = [
    boon && BOONS[boon].name,
    companion && COMPANIONS[companion].name,
    gold && `${gold} gold`,
  ];
  const { emblem: Emblem, hue } = GAMES[stop.game].door;
  const Halt = stop.halt && HALT_ICONS[stop.halt.kind];
  const { x, y } = middleOf(setup.content, spot);
  return (
    // The same roads are buttons among the actions, so here a click is only a short cut.
    <li
      className={styles.stop}
      style={{ '--hue': hue, left: `${x}%`, top: `${y}%` }}
      title={`${titleOf(setup.content, spot)}. ${stakesOf(spot, position.hero, setup)}`}
      data-state={state}
      data-mark={mark}
      onClick={() => move && play(move)}
    >
      <span className="visually-hidden">{`Fork ${(spot.row % ROWS_IN_ACT) + 1}, ${state}: `}</span>
      <Emblem aria-hidden />
      <b>{STOP_KINDS[stop.game]}</b>
      {move && <KeyCap name={String(index + 1)} />}
      <small>
        {visited
          ? visited.isWon
            ? 'Won'
            : 'Lost'
          : prize.filter(Boolean).join(', ') || 'The Ember'}
      </small>
      <span className={styles.facts}>
        <Danger danger={stop.danger} />
        {Halt && stop.halt && <Halt role="img" aria-label={`Then ${HALT_NAMES[stop.halt.kind]}`} />}
      </span>
    </li>
  );
}

/** One act, from left to right: the hero's own, unless the player looks further. */
export function RoadMap({ game }: QuestProps): ReactNode {
  const { position, setup } = game;
  const road = setup.content;
  const here = rowOf(position);
  const [actsAhead, setActsAhead] = useState(0);
  const first = Math.min(actNumberOf(here) + actsAhead, ACTS.length - 1) * ROWS_IN_ACT;
  const isLast = actNumberOf(first) === ACTS.length - 1;
  const look = (): void => setActsAhead(isLast ? 0 : actsAhead + 1);
  useKeys([{ keys: [LOOK_KEY], press: look }]);
  const spots = road.rows.flatMap((stops, row) =>
    actNumberOf(row) === actNumberOf(first) ? stops.map((_, place) => ({ row, place })) : [],
  );
  const isOnTrail = ({ row, place }: Spot): boolean =>
    position.trail.some((step) => step.row === row && step.place === place);
  const paths = spots
    .filter(({ row }) => !isSetPiece(row))
    .flatMap((from) =>
      stopAt(road, from).next.map((place) => {
        const to = { row: from.row + 1, place };
        const one = middleOf(road, from);
        const other = middleOf(road, to);
        const isLit = isOnTrail(from) && (isOnTrail(to) || to.row === here);
        return { isLit, path: `M${one.x + 10} ${one.y}L${other.x - 10} ${other.y}` };
      }),
    );
  return (
    <section aria-label="Map" className={styles.map}>
      <header>
        <h2 title={`At its end: ${actOf(first).rival}`}>{actTitleOf(first)}</h2>
        {actNumberOf(here) < ACTS.length - 1 && (
          <Button look="quiet" keys={[LOOK_KEY]} onPress={look}>
            {isLast ? 'Back to this act' : 'Look further'}
          </Button>
        )}
      </header>
      <div className={styles.roads}>
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none">
          {paths.map(({ isLit, path }) => (
            <path key={path} d={path} data-lit={isLit} />
          ))}
        </svg>
        <ul>
          {spots.map((spot) => (
            <Marker key={`${spot.row} ${spot.place}`} game={game} spot={spot} />
          ))}
        </ul>
      </div>
    </section>
  );
}
