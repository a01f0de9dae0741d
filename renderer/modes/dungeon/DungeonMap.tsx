import type { ReactNode } from 'react';
import { listed } from '../../../core/game/words';
import { whereabouts } from '../../../core/modes/dungeon/classic/rules';
import { Panel } from '../../ui/Panel';
import type { GameProps } from './dungeon-game';
import styles from './DungeonMap.module.css';
import { layOutMap, lineOf, type MapLayout, type MappedRoom } from './map-layout';
import { pictureOf } from './pictures';

function inWords(room: MappedRoom, { ways }: MapLayout, isHere: boolean): string {
  const joined = ways
    .filter((way) => way.includes(room))
    .map(([from, to]) => (from === room ? to : from).place.name);
  const links = joined.length > 0 ? ` Joined to ${listed(joined)}.` : '';
  return `${room.place.name}${isHere ? ', where you are' : ''}.${links}`;
}

export function DungeonMap({ game: { position, setup } }: GameProps): ReactNode {
  const layout = layOutMap(position, setup.content);
  const { columns, rows, rooms, ways } = layout;
  const here = whereabouts(position, setup.content);
  const { name } = here.dungeon;
  return (
    <Panel aria-label="Map" className={styles.map}>
      <h2>{name}</h2>
      <div className={styles.frame} style={{ '--columns': columns, '--rows': rows }}>
        <div className={styles.squares}>
          <svg aria-hidden viewBox={`-0.5 -0.5 ${columns} ${rows}`}>
            <path d={ways.map((way) => `M${lineOf(way, rooms).join('L')}`).join('')} />
          </svg>
          <ol className={styles.rooms}>
            {rooms.map((mapped) => {
              const { place, square } = mapped;
              const Picture = pictureOf(setup.content, place.room);
              const isHere = place.room === here.room;
              return (
                <li
                  key={place.room.id}
                  aria-current={isHere ? 'location' : undefined}
                  style={{ '--column': square[0], '--row': square[1] }}
                >
                  <span aria-hidden data-tip={place.name}>
                    <Picture />
                  </span>
                  <span className="visually-hidden">{inWords(mapped, layout, isHere)}</span>
                </li>
              );
            })}
          </ol>
        </div>
      </div>
    </Panel>
  );
}
