import type { ReactNode } from 'react';
import Quill from '~icons/game-icons/quill-ink';
import { offersOf } from '../../../../core/game/situation';
import { capitalised } from '../../../../core/game/words';
import { plain } from '../../../../core/messages/grammar';
import { challengeAt, roomAt, type World } from '../../../../core/modes/adventure/content/world';
import { describeAhead } from '../../../../core/modes/adventure/expedition/offers';
import {
  isPicking,
  type Happening,
  type Options,
  type Position,
} from '../../../../core/modes/adventure/expedition/position';
import { DUSK, regionOf } from '../../../../core/modes/adventure/expedition/rules';
import { sightOf } from '../../../../core/modes/adventure/expedition/sight';
import { fullHealth, holdOf } from '../../../../core/modes/adventure/expedition/sword';
import {
  describeKey,
  describeTraits,
  describeWord,
  notesOn,
} from '../../../../core/modes/adventure/expedition/words/descriptions';
import { STATUS } from '../../../../core/modes/adventure/expedition/words/messages';
import { goalsOf, roomsWanted, wantsOf } from '../../../../core/modes/adventure/goal';
import type { ScreenProps } from '../../../game/mode-screens';
import { useWording } from '../../../game/Worded';
import { Meter } from '../../../ui/Meter';
import { Arena } from '../Arena';
import { HeroSheet } from '../HeroSheet';
import styles from '../HeroSheet.module.css';
import { Journey } from '../Journey';
import { readExits, readState, type MapReading } from '../landmarks';
import { WorldMap } from '../WorldMap';
import { Aims } from './Aims';
import { knacksOf } from './knacks';
import { Rhythm } from './Rhythm';
import { WordChoice } from './WordChoice';

/** An expedition's map has every lane, and the type of every room. */
function mapRulesOf(world: World, position: Position): MapReading {
  const { phase, won, done } = position;
  return {
    sight: sightOf(world, position),
    keyTo: (room) => describeKey(world, room),
    readAhead(index, sight) {
      const { name, type } = roomAt(world, index);
      const ways = readExits(world, index);
      if (sight === 'glimpsed') return `Unexplored ${type}. ${ways}`;
      const what =
        type === 'path' || type === 'goal' ? type : plain(describeAhead(world, position, index));
      return `${name}, not yet visited. ${capitalised(what)}${readState(world, position, index)}. ${ways}`;
    },
    isAfoot: phase !== 'fighting' && !isPicking(position),
    chart: {
      wanted: goalsOf(world).flatMap(({ goal }) => roomsWanted(wantsOf(world, goal, won, done))),
      colourOf: (room) => regionOf(world, room)?.colour,
      noteOn: describeTraits,
    },
  };
}

function Sheet({
  world,
  position,
}: {
  readonly world: World;
  readonly position: Position;
}): ReactNode {
  const word = useWording();
  const { carried, daylight } = position;
  return (
    <HeroSheet
      world={world}
      position={position}
      full={fullHealth(world, carried)}
      caption={STATUS.health}
      describe={describeWord}
      tally={[Quill, STATUS.held({ count: carried.length, holds: holdOf(world) })]}
      knacks={knacksOf(world, carried)}
    >
      <Meter
        label={word(STATUS.daylight)}
        value={daylight}
        max={Math.max(daylight, world.daylight ?? 0)}
        tone={daylight > DUSK.late ? 'accent' : 'bad'}
        className={daylight > DUSK.late ? styles.daylight : undefined}
      />
    </HeroSheet>
  );
}

export function ExpeditionScreen({
  game,
  play,
}: ScreenProps<Options, World, Position, Happening>): ReactNode {
  const { setup, position, happened, cursor } = game;
  const { phase, room, carried } = position;
  const world = setup.content;
  const moment = { world, position, happened, moveNumber: cursor };
  const arena = (phase === 'fighting' || phase === 'defeat') && (
    <Arena
      {...moment}
      full={fullHealth(world, carried)}
      notes={notesOn(world, carried, challengeAt(world, room).creature)}
    >
      {phase === 'fighting' && <Rhythm world={world} position={position} />}
    </Arena>
  );
  return (
    <Journey
      {...moment}
      isTerse
      typingExample={isPicking(position) ? STATUS.picking : undefined}
      map={
        <WorldMap world={world} position={position} rules={mapRulesOf(world, position)} play={play}>
          <Aims world={world} position={position} />
        </WorldMap>
      }
      centre={
        isPicking(position) ? <WordChoice {...moment} offers={offersOf(game)} play={play} /> : arena
      }
      sheet={<Sheet world={world} position={position} />}
    />
  );
}
