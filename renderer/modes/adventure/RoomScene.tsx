import type { ReactNode } from 'react';
import Chest from '~icons/game-icons/chest';
import Flag from '~icons/game-icons/flying-flag';
import Grass from '~icons/game-icons/grass';
import Moon from '~icons/game-icons/moon';
import OpenChest from '~icons/game-icons/open-treasure-chest';
import Sun from '~icons/game-icons/sun';
import JigsawPiece from '~icons/game-icons/jigsaw-piece';
import { capitalised } from '../../../core/game/words';
import type { Position } from '../../../core/modes/adventure/position';
import type { Happening as ClassicHappening } from '../../../core/modes/adventure/classic/position';
import type { Happening as ExpeditionHappening } from '../../../core/modes/adventure/expedition/position';
import {
  isChallenge,
  prizeAt,
  roomAt,
  type Room,
  type World,
} from '../../../core/modes/adventure/content/world';
import { Backdrop } from '../../ui/Backdrop';
import type { Icon } from '../../ui/icon';
import { ownPicture } from '../../ui/own-picture';
import { Panel } from '../../ui/Panel';
import { Figure, Floater, Scene, Scenery, type Placing } from '../../ui/Scene';
import { isThemed, lookOfCreature, lookOfHero, lookOfRoom } from './looks';
import styles from './RoomScene.module.css';
import { Cloud } from './sketches';

type Happening = ClassicHappening | ExpeditionHappening;

export interface Moment {
  readonly world: World;
  readonly position: Position & { readonly daylight?: number };
  readonly happened: readonly Happening[];
}

const VERGE: Placing[] = [
  { icon: Grass, x: 4, y: 103, size: 24, depth: 'near' },
  { icon: Grass, x: 47, y: 104, size: 14, depth: 'near' },
  { icon: Grass, x: 96, y: 104, size: 28, depth: 'near', flipped: true },
];

/** Who or what stands in the room. A creature leaves once it is beaten. */
function subjectOf(world: World, room: Room, isDone: boolean, isBeaten: boolean): Icon | undefined {
  if (isChallenge(room)) return isBeaten ? undefined : lookOfCreature(world, room.creature);
  if (room.type === 'chest') return isDone ? OpenChest : Chest;
  if (room.type === 'puzzle') return isDone ? undefined : JigsawPiece;
  return room.type === 'goal' ? Flag : undefined;
}

function floaterOf(world: World, happening: Happening, key: number): ReactNode {
  switch (happening.type) {
    case 'struck':
    case 'ambushed':
    case 'attacked':
      return (
        happening.damage > 0 && (
          <Floater key={key} text={`−${happening.damage}`} tone="good" x={74} y={52} />
        )
      );
    case 'bashed':
    case 'wounded':
    case 'answered':
      return <Floater key={key} text={`−${happening.damage}`} tone="bad" x={24} y={52} />;
    case 'chose':
      return (
        <Floater key={key} text={`${prizeAt(world, happening.word).word}!`} tone="accent" y={78} />
      );
    case 'ate':
    case 'rested':
    case 'mended':
    case 'swallowed':
      return (
        happening.healed > 0 && (
          <Floater key={key} text={`+${happening.healed}`} tone="good" x={24} y={52} />
        )
      );
    case 'gained':
      return (
        <Floater key={key} text={`${prizeAt(world, happening.room).word}!`} tone="accent" y={78} />
      );
    case 'forfeited':
      return (
        <Floater key={key} text={`−${prizeAt(world, happening.prize).word}`} tone="bad" y={78} />
      );
    default:
      return null;
  }
}

function Cast({
  world,
  position,
  happened,
  ground,
}: Moment & { readonly ground: number }): ReactNode {
  const { room, done, won, phase } = position;
  const saw = (...types: Happening['type'][]): boolean =>
    happened.some(({ type }) => types.includes(type));
  const isFalling = saw('overcame');
  const subject = subjectOf(
    world,
    roomAt(world, room),
    done.includes(room),
    won.includes(room) && !isFalling,
  );
  const attack = happened.find((happening) => happening.type === 'attacked');
  const isParry = attack?.tactic === 'parry';
  const arrival = saw('entered', 'sentBack', 'unlocked', 'bashed') ? 'arrive' : undefined;
  const strikes = saw('struck', 'stuck', 'attacked') && !isParry;
  const subjectMotion = strikes ? 'struck' : isParry ? 'lungeLeft' : undefined;
  const heroMotion = strikes && attack?.tactic !== 'throw' ? 'lungeRight' : undefined;
  return (
    <>
      {subject && (
        <Figure
          icon={subject}
          x={74}
          y={ground}
          size={ground - 38}
          motion={isFalling ? 'fall' : (arrival ?? subjectMotion)}
        />
      )}
      <Figure
        icon={lookOfHero(world)}
        x={22}
        y={ground + 1}
        size={ground - 46}
        motion={phase === 'defeat' ? 'fall' : (arrival ?? heroMotion)}
      />
      {attack?.word !== undefined && (
        <Floater text={`“${prizeAt(world, attack.word).word}!”`} tone="accent" y={42} />
      )}
      {happened.map((happening, index) => floaterOf(world, happening, index))}
    </>
  );
}

/** The land, the light and who is there. `isLarge` draws it for the centre of the screen. */
export function Outdoors(
  props: Moment & { readonly moveNumber: number; readonly isLarge?: boolean },
): ReactNode {
  const { moveNumber, isLarge, ...moment } = props;
  const { world, position } = moment;
  const room = roomAt(world, position.room);
  const { icon, hue } = lookOfRoom(world, room);
  const dusk = world.daylight ? Math.max(0, 1 - (position.daylight ?? 0) / world.daylight) : 0;
  const isNight = position.daylight === 0;
  const isEmpty = room.type === 'path';
  const figures = (
    <>
      <Figure
        icon={icon}
        x={isEmpty ? 62 : 48}
        y={isLarge ? 74 : 84}
        size={isLarge ? 40 : 68}
        depth={isEmpty ? 'lit' : 'far'}
      />
      <Cast key={moveNumber} {...moment} ground={isLarge ? 82 : 92} />
    </>
  );
  if (isThemed(world)) {
    return (
      <Scene hue={hue}>
        <Backdrop name={world.backdrop} picture={ownPicture(world, world)} />
        {figures}
      </Scene>
    );
  }
  return (
    <Scene
      hue={hue}
      className={styles.outdoors}
      style={{ '--dusk': dusk * dusk }}
      data-night={isNight || undefined}
    >
      <Figure
        icon={isNight ? Moon : Sun}
        x={isLarge ? 50 : 91}
        y={isNight ? 30 : 27 + 42 * dusk}
        size={isLarge ? 14 : 20}
        depth="fire"
      />
      <Figure icon={Cloud} x={82} y={38} size={24} depth="far" className={styles.cloud} />
      <Figure icon={Cloud} x={9} y={48} size={22} depth="far" className={styles.cloud} flipped />
      {figures}
      <Scenery figures={VERGE} />
    </Scene>
  );
}

export function RoomScene(props: Moment & { readonly moveNumber: number }): ReactNode {
  const { name, region } = roomAt(props.world, props.position.room);
  return (
    <div className={styles.frame}>
      <Outdoors {...props} />
      <Panel className={styles.plaque}>
        <h2>{name}</h2>
        {region && <p>{capitalised(region)}</p>}
      </Panel>
    </div>
  );
}
