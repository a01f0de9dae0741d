import { useState, type ReactNode } from 'react';
import type { Move } from '../../../../core/game/setup';
import { offersOf } from '../../../../core/game/situation';
import { listed } from '../../../../core/game/words';
import { SAY } from '../../../../core/modes/adventure/classic/messages';
import { describeBlows } from '../../../../core/modes/adventure/classic/narrate';
import type {
  Happening,
  Options,
  Position,
} from '../../../../core/modes/adventure/classic/position';
import { fullHealth, previewOf } from '../../../../core/modes/adventure/classic/rules';
import { sightOf } from '../../../../core/modes/adventure/classic/sight';
import { challengeAt, roomAt, type World } from '../../../../core/modes/adventure/content/world';
import { keyTo } from '../../../../core/modes/adventure/keys';
import { exitsOf } from '../../../../core/modes/adventure/map';
import { describePowers } from '../../../../core/modes/adventure/words/descriptions';
import { SCREEN, THINGS } from '../../../../core/modes/adventure/words/messages';
import type { ScreenProps } from '../../../game/mode-screens';
import type { TipList } from '../../../game/Tips';
import { Intent } from '../../../table/Intent';
import { cardsAfoot } from '../cards';
import { Belongings, heroOf } from '../hero';
import { Journey } from '../Journey';
import type { MapReading } from '../map/landmarks';
import { WorldMap } from '../map/WorldMap';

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

function tipsFor({ phase }: Position): TipList {
  return [
    phase === 'fighting' && {
      id: 'adventure:abandon',
      text: 'If it goes badly, abandon the fight and come back with more words. The creature recovers meanwhile.',
    },
    phase === 'exploring' && {
      id: 'adventure:walk',
      text: 'Find the goal. Chests, puzzles and fights each add a word to your sword, and heal you.',
    },
  ];
}

export function ClassicScreen({
  game,
  play,
}: ScreenProps<Options, World, Position, Happening>): ReactNode {
  const { setup, position, happened } = game;
  const { phase, room, carried, steps } = position;
  const world = setup.content;
  const state = { world, position, happened };
  const [pointed, onPoint] = useState<Move>();
  const isFighting = phase === 'fighting';
  const cards = cardsAfoot(world, offersOf(game));
  return (
    <Journey
      {...state}
      hero={heroOf(state, fullHealth(world, carried), THINGS.steps({ count: steps }))}
      belongings={<Belongings {...state} describe={describePowers} />}
      map={
        <WorldMap
          world={world}
          position={position}
          rules={mapRulesOf(world, position)}
          play={play}
        />
      }
      hand={{ kind: isFighting ? 'fight' : 'compass', cards, onPoint }}
      tips={tipsFor(position)}
      fight={
        (isFighting || phase === 'defeat') && {
          intent: isFighting && (
            <Intent
              title={SAY.itsBlows}
              detail={SCREEN.harm({
                span: describeBlows(world, challengeAt(world, room), carried),
              })}
            />
          ),
          notes: [],
          preview: isFighting && pointed === 'f' ? previewOf(world, position) : undefined,
        }
      }
    />
  );
}
