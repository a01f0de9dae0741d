import type { ReactNode } from 'react';
import Chest from '~icons/game-icons/chest';
import Flag from '~icons/game-icons/flying-flag';
import Grass from '~icons/game-icons/grass';
import OpenChest from '~icons/game-icons/open-treasure-chest';
import Sun from '~icons/game-icons/sun';
import Swordman from '~icons/game-icons/swordman';
import JigsawPiece from '~icons/game-icons/jigsaw-piece';
import { capitalised } from '../../../core/game/words';
import type { Happening, Position } from '../../../core/modes/adventure/position';
import {
  isChallenge,
  prizeAt,
  roomAt,
  type Room,
  type World,
} from '../../../core/modes/adventure/world';
import type { Icon } from '../../ui/icon';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import { Figure, Floater, Scene, Scenery, type Placing } from '../../ui/Scene';
import { portraitOf } from './portraits';
import styles from './RoomScene.module.css';
import { sceneryOf } from './scenery';
import { Cloud } from './sketches';

interface Moment {
  readonly world: World;
  readonly position: Position;
  readonly happened: readonly Happening[];
}

const VERGE: Placing[] = [
  { icon: Grass, x: 4, y: 103, size: 24, depth: 'near' },
  { icon: Grass, x: 47, y: 104, size: 14, depth: 'near' },
  { icon: Grass, x: 96, y: 104, size: 28, depth: 'near', flipped: true },
];

/** Who or what stands in the room. A creature leaves once it is beaten. */
function subjectOf(room: Room, isDone: boolean, isBeaten: boolean): Icon | undefined {
  if (isChallenge(room)) return isBeaten ? undefined : portraitOf(room.creature);
  if (room.type === 'chest') return isDone ? OpenChest : Chest;
  if (room.type === 'puzzle') return isDone ? undefined : JigsawPiece;
  return room.type === 'goal' ? Flag : undefined;
}

function floaterOf(world: World, happening: Happening, key: number): ReactNode {
  switch (happening.type) {
    case 'struck':
      return <Floater key={key} text={`−${happening.damage}`} tone="good" x={74} y={52} />;
    case 'wounded':
      return <Floater key={key} text={`−${happening.damage}`} tone="bad" x={24} y={52} />;
    case 'ate':
      return <Floater key={key} text={`+${happening.healed}`} tone="good" x={24} y={52} />;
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

function Cast({ world, position, happened }: Moment): ReactNode {
  const { room, done, won, phase } = position;
  const saw = (...types: Happening['type'][]): boolean =>
    happened.some(({ type }) => types.includes(type));
  const isFalling = saw('overcame');
  const subject = subjectOf(
    roomAt(world, room),
    done.includes(room),
    won.includes(room) && !isFalling,
  );
  const arrival = saw('entered', 'sentBack', 'unlocked') ? 'arrive' : undefined;
  const subjectMotion = isFalling
    ? 'fall'
    : (arrival ?? (saw('struck', 'stuck') ? 'struck' : undefined));
  const heroMotion =
    phase === 'defeat' ? 'fall' : (arrival ?? (saw('struck', 'stuck') ? 'lungeRight' : undefined));
  return (
    <>
      {subject && <Figure icon={subject} x={74} y={92} size={54} motion={subjectMotion} />}
      <Figure icon={Swordman} x={22} y={93} size={46} motion={heroMotion} />
      {happened.map((happening, index) => floaterOf(world, happening, index))}
    </>
  );
}

export function RoomScene(props: Moment & { readonly moveNumber: number }): ReactNode {
  const { moveNumber, ...moment } = props;
  const { world, position } = moment;
  const room = roomAt(world, position.room);
  const { icon, hue } = sceneryOf(room);
  const foe = position.phase === 'fighting' && isChallenge(room) ? room.creature : undefined;
  return (
    <div className={styles.frame}>
      <Scene hue={hue} className={styles.outdoors}>
        <Figure icon={Sun} x={91} y={27} size={20} depth="fire" />
        <Figure icon={Cloud} x={82} y={38} size={24} depth="far" className={styles.cloud} />
        <Figure icon={Cloud} x={9} y={48} size={22} depth="far" className={styles.cloud} flipped />
        <Figure
          icon={icon}
          x={room.type === 'path' ? 62 : 48}
          y={84}
          size={68}
          depth={room.type === 'path' ? 'lit' : 'far'}
        />
        <Cast key={moveNumber} {...moment} />
        <Scenery figures={VERGE} />
      </Scene>
      <Panel className={styles.plaque}>
        {foe ? (
          <Meter
            label={`Health of ${foe.name}`}
            caption={capitalised(foe.name)}
            value={position.creatureHealth}
            max={foe.health}
            tone="bad"
            className={styles.foe}
          />
        ) : (
          <h2>{room.name}</h2>
        )}
      </Panel>
    </div>
  );
}
