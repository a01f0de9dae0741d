import type { ReactNode } from 'react';
import Footsteps from '~icons/game-icons/footsteps';
import { listed } from '../../../../core/game/words';
import { SAY } from '../../../../core/modes/adventure/classic/messages';
import { describeBlows } from '../../../../core/modes/adventure/classic/narrate';
import type {
  Happening,
  Options,
  Position,
} from '../../../../core/modes/adventure/classic/position';
import { fullHealth } from '../../../../core/modes/adventure/classic/rules';
import { sightOf } from '../../../../core/modes/adventure/classic/sight';
import { challengeAt, roomAt, type World } from '../../../../core/modes/adventure/content/world';
import { keyTo } from '../../../../core/modes/adventure/keys';
import { exitsOf } from '../../../../core/modes/adventure/map';
import { describePowers } from '../../../../core/modes/adventure/words/descriptions';
import { THINGS } from '../../../../core/modes/adventure/words/messages';
import type { ScreenProps } from '../../../game/mode-screens';
import { Arena } from '../Arena';
import { HeroSheet } from '../HeroSheet';
import { Journey } from '../Journey';
import type { MapReading } from '../landmarks';
import { WorldMap } from '../WorldMap';

function mapRulesOf(world: World, position: Position): MapReading {
  return {
    sight: sightOf(world, position),
    keyTo: (room) => keyTo(world, room),
    readAhead(index, sight) {
      const { name, type } = roomAt(world, index);
      if (sight === 'rumoured') return `${name}: ${type}, not yet visited.`;
      const neighbours = exitsOf(world, index).filter(({ to }) => position.visited.includes(to));
      return `Unexplored, next to ${listed(neighbours.map(({ to }) => roomAt(world, to).name))}.`;
    },
    isAfoot: position.phase !== 'fighting',
  };
}

export function ClassicScreen({
  game,
  play,
}: ScreenProps<Options, World, Position, Happening>): ReactNode {
  const { setup, position, happened, cursor } = game;
  const { phase, room, carried, steps } = position;
  const world = setup.content;
  const moment = { world, position, happened, moveNumber: cursor };
  const full = fullHealth(world, carried);
  const isInArena = phase === 'fighting' || phase === 'defeat';
  return (
    <Journey
      {...moment}
      map={
        <WorldMap
          world={world}
          position={position}
          rules={mapRulesOf(world, position)}
          play={play}
        />
      }
      centre={
        isInArena && (
          <Arena
            {...moment}
            full={full}
            notes={[
              {
                name: SAY.itsBlows,
                meaning: describeBlows(world, challengeAt(world, room), carried),
              },
            ]}
          />
        )
      }
      sheet={
        <HeroSheet
          world={world}
          position={position}
          full={full}
          caption={SAY.yourHealth}
          describe={describePowers}
          tally={[Footsteps, THINGS.steps({ count: steps })]}
        />
      }
    />
  );
}
