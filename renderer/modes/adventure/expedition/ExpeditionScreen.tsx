import { useState, type ReactNode } from 'react';
import type { Move } from '../../../../core/game/setup';
import { capitalised } from '../../../../core/game/words';
import { plain } from '../../../../core/messages/grammar';
import { capital, joined } from '../../../../core/messages/text';
import { worded } from '../../../../core/messages/wording';
import { challengeAt, roomAt, type World } from '../../../../core/modes/adventure/content/world';
import {
  matchupAt,
  previewOf,
  tacticsIn,
} from '../../../../core/modes/adventure/expedition/combat';
import { beatIn } from '../../../../core/modes/adventure/expedition/matchup';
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
import { describeWay, wayTo } from '../../../../core/modes/adventure/expedition/way';
import {
  describeFall,
  describeKey,
  describeRange,
  describeTraits,
  describeWord,
  notesOn,
} from '../../../../core/modes/adventure/expedition/words/descriptions';
import {
  CHOICES,
  CREATURES,
  STATUS,
} from '../../../../core/modes/adventure/expedition/words/messages';
import { goalsOf, roomsWanted, wantsOf } from '../../../../core/modes/adventure/goal';
import { offer } from '../../../../core/modes/adventure/words/menu';
import { SCREEN } from '../../../../core/modes/adventure/words/messages';
import type { ScreenProps } from '../../../game/mode-screens';
import { Bar } from '../../../table/Bar';
import { Glossed } from '../../../table/Glossed';
import { Intent } from '../../../table/Intent';
import { Belongings, heroOf } from '../hero';
import { Journey, type Fight } from '../Journey';
import { readExits, readState, type MapReading } from '../map/landmarks';
import { WorldMap } from '../map/WorldMap';
import { Aims } from './Aims';
import { handOf } from './hand';
import { tipsFor } from './tips';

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
      wayTo(room) {
        const way = wayTo(world, position, room);
        return (
          way && {
            rooms: way.rooms,
            cost: describeWay(way),
            isWarned: way.isTooLate || way.health >= position.health,
          }
        );
      },
      colourOf: (room) => regionOf(world, room)?.colour,
      noteOn: describeTraits,
    },
  };
}

function NextBlow({
  world,
  position,
}: {
  readonly world: World;
  readonly position: Position;
}): ReactNode {
  const matchup = matchupAt(world, position);
  const [beat = 'swipe', ...later] = matchup.rhythm.map((_, ahead) =>
    beatIn(matchup.rhythm, position.round + ahead),
  );
  const span = describeRange(
    matchup.taken('fight', beat, position.creatureHealth <= matchup.furyAt),
  );
  return (
    <Intent
      title={SCREEN.next({ blow: capital(CREATURES.beats[beat]) })}
      detail={SCREEN.harm({ span })}
      later={
        later.length > 0
          ? STATUS.then({
              beats: joined(
                later.map((each) => CREATURES.beats[each]),
                ', ',
              ),
            })
          : undefined
      }
    />
  );
}

function fightOf(world: World, position: Position, pointed: Move | undefined): Fight {
  const isOn = position.phase === 'fighting';
  const tactic =
    isOn && tacticsIn(position).find((each) => offer(CHOICES.tactics[each]).move === pointed);
  return {
    intent: isOn && <NextBlow world={world} position={position} />,
    notes: notesOn(world, position.carried, challengeAt(world, position.room).creature).map(
      ({ name, meaning }) => joined([name, meaning], ': '),
    ),
    loss: describeFall(world, challengeAt(world, position.room), position.carried),
    preview: tactic ? previewOf(world, position, tactic) : undefined,
  };
}

export function ExpeditionScreen({
  game,
  play,
}: ScreenProps<Options, World, Position, Happening>): ReactNode {
  const { setup, position, happened } = game;
  const { phase, carried, daylight } = position;
  const world = setup.content;
  const state = { world, position, happened };
  const [pointed, onPoint] = useState<Move>();
  const daylightName = worded(STATUS.daylight, setup);
  return (
    <Journey
      {...state}
      typingExample={isPicking(position) ? STATUS.picking : undefined}
      hero={heroOf(
        state,
        fullHealth(world, carried),
        STATUS.held({ count: carried.length, holds: holdOf(world) }),
      )}
      belongings={<Belongings {...state} describe={describeWord} />}
      aside={
        <Bar
          label={daylightName}
          caption={<Glossed>{daylightName}</Glossed>}
          value={daylight}
          max={Math.max(daylight, world.daylight ?? 0)}
          tone={daylight > DUSK.late ? 'accent' : 'bad'}
        />
      }
      map={
        <WorldMap
          world={world}
          position={position}
          rules={mapRulesOf(world, position)}
          play={play}
          pointed={pointed}
        >
          <Aims world={world} position={position} />
        </WorldMap>
      }
      fight={(phase === 'fighting' || phase === 'defeat') && fightOf(world, position, pointed)}
      hand={{ ...handOf(game), onPoint }}
      tips={tipsFor(world, position)}
    />
  );
}
