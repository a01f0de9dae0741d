import { createElement, type ReactNode } from 'react';
import CheckMark from '~icons/game-icons/check-mark';
import Chest from '~icons/game-icons/chest';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import Skull from '~icons/game-icons/death-skull';
import Flag from '~icons/game-icons/flying-flag';
import JesterHat from '~icons/game-icons/jester-hat';
import Puzzle from '~icons/game-icons/jigsaw-piece';
import Padlock from '~icons/game-icons/padlock';
import Star from '~icons/game-icons/round-star';
import { capitalised } from '../../../../core/game/words';
import { isChallenge, type RoomType } from '../../../../core/modes/adventure/content/world';
import { SCREEN } from '../../../../core/modes/adventure/words/messages';
import { Worded } from '../../../game/Worded';
import type { Icon } from '../../../ui/icon';
import { lookOfCreature, lookOfRoom, swordOr, useWorld } from '../looks';
import type { Landmark } from './landmarks';
import styles from './Marker.module.css';
import { Cloud } from './sketches';

const SEALS = {
  chest: Chest,
  puzzle: Puzzle,
  joker: JesterHat,
  fight: CrossedSwords,
  deadly: Skull,
  goal: Flag,
  wanted: Star,
  locked: Padlock,
  done: CheckMark,
} satisfies Record<Exclude<RoomType, 'path'> | 'deadly' | 'wanted' | 'locked' | 'done', Icon>;
type SealKind = keyof typeof SEALS;

function Seal({ kind }: { readonly kind: SealKind }): ReactNode {
  const world = useWorld();
  const art = kind === 'fight' ? swordOr(world, SEALS[kind]) : SEALS[kind];
  return (
    <span className={styles.seal} data-kind={kind}>
      {createElement(art)}
    </span>
  );
}

/** What the seals mean. A screen reader hears it with each room instead. */
export function Legend({ isCharted }: { readonly isCharted: boolean }): ReactNode {
  const world = useWorld();
  const unused = [!isCharted && 'wanted', !world.rooms.some(({ lock }) => lock) && 'locked'];
  const kinds = (Object.keys(SEALS) as SealKind[]).filter((kind) => !unused.includes(kind));
  return (
    <ul aria-hidden className={styles.legend}>
      {kinds.map((kind) => (
        <li key={kind}>
          <Seal kind={kind} /> <Worded>{SCREEN.seals[kind]}</Worded>
        </li>
      ))}
    </ul>
  );
}

/** How a room is drawn. The button around it has the words. */
export function Marker({ landmark }: { readonly landmark: Landmark }): ReactNode {
  const { room, sight, isDone, isDeadly, isCharted, isWanted, isLocked } = landmark;
  const world = useWorld();
  if (sight === 'glimpsed' && isLocked) {
    return (
      <span aria-hidden className={styles.pin}>
        <Seal kind="locked" />
      </span>
    );
  }
  if (sight === 'glimpsed' && isCharted) {
    return (
      <span aria-hidden className={styles.pin}>
        {room.type !== 'path' && <Seal kind={room.type} />}
      </span>
    );
  }
  if (sight === 'glimpsed') {
    return (
      <span aria-hidden className={styles.cloud}>
        <Cloud />
      </span>
    );
  }
  const creature = isCharted && !isDone && isChallenge(room) ? room.creature : undefined;
  const { icon: Art } = creature
    ? { icon: lookOfCreature(world, creature) }
    : lookOfRoom(world, room);
  return (
    <span aria-hidden className={styles.marker} data-sight={sight} data-done={isDone || undefined}>
      <span className={styles.picture}>
        <Art />
        <span className={styles.seals}>
          {room.type !== 'path' && <Seal kind={room.type} />}
          {isDeadly && <Seal kind="deadly" />}
          {isLocked && <Seal kind="locked" />}
          {isDone && <Seal kind="done" />}
        </span>
        {isWanted && (
          <span className={styles.wanted}>
            <Seal kind="wanted" />
          </span>
        )}
      </span>
      <span className={styles.name}>
        {creature ? (
          <>
            <b>{capitalised(creature.name.replace(/^the /, ''))}</b>{' '}
            <small>
              <Worded>{landmark.note}</Worded>
            </small>
          </>
        ) : (
          room.name
        )}
      </span>
    </span>
  );
}
