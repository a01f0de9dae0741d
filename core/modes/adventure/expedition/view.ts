import type { View } from '../../../game/ruleset';
import {
  challengeAt,
  isChallenge,
  prizeAt,
  roomAt,
  wordsAt,
  type Creature,
  type World,
} from '../content/world';
import { goalsOf, wantsOf } from '../goal';
import { chanceToOpen, strengthOf } from '../hero';
import { exitsOf } from '../map';
import { prizeAtStake } from '../rules';
import type { Sight } from '../sight';
import { heroView, roomView } from '../view';
import { forecast, matchupAt, tacticsIn } from './combat';
import { beatIn } from './matchup';
import { moveOf } from './moves';
import type { ExpeditionSetup, Position } from './position';
import { sightOf } from './sight';
import { fullHealth, holdOf } from './sword';
import { USUAL_RHYTHM } from './terms';

function creatureView({ name, health, damage, extra, traits = [], rhythm }: Creature): View {
  return { name, maxHealth: health, damage, extra, traits, rhythm: rhythm ?? USUAL_RHYTHM };
}

/** What an expedition's map adds to a room. */
function roomAhead(world: World, position: Position, index: number, sight: Sight): View {
  const room = roomAt(world, index);
  const isInView = sight !== 'glimpsed' && !position.done.includes(index);
  return {
    ...roomView(world, position, index, sight),
    type: room.type,
    exits: exitsOf(world, index).map(({ direction }) => direction),
    ...(isInView &&
      room.type === 'chest' && { chance: chanceToOpen(room, strengthOf(world, position.carried)) }),
    ...(isInView &&
      isChallenge(room) && {
        creature: creatureView(room.creature),
        deadly: prizeAtStake(room, position.carried) === undefined,
      }),
  };
}

function foeView(world: World, position: Position): View {
  const forecasts = tacticsIn(position).map(
    (tactic) => [moveOf(tactic), { ...forecast(world, position, tactic) }] as const,
  );
  return {
    ...creatureView(challengeAt(world, position.room).creature),
    health: position.creatureHealth,
    next: beatIn(matchupAt(world, position).rhythm, position.round),
    forecasts: Object.fromEntries(forecasts),
  };
}

export function view(position: Position, { content: world }: ExpeditionSetup): View {
  const { phase, room, carried, won, done, daylight } = position;
  const wordView = (word: number): View =>
    Object.fromEntries(Object.entries(prizeAt(world, word)).filter(([key]) => key !== 'text'));
  const nameOf = (index: number): string => roomAt(world, index).name;
  const goals = goalsOf(world).map(({ goal }) => {
    const { challenges, rooms, items = [] } = wantsOf(world, goal, won, done);
    return {
      name: goal.name,
      challenges,
      beaten: rooms.map(nameOf),
      fetch: items.map((item) => nameOf(item.room)),
    };
  });
  return {
    ...heroView(world, position, fullHealth(world, carried)),
    room: roomAhead(world, position, room, 'visited'),
    map: Array.from(sightOf(world, position), ([index, sight]) =>
      roomAhead(world, position, index, sight),
    ),
    daylight,
    goals,
    holds: holdOf(world),
    words: carried.map(wordView),
    prize: phase === 'choosing' ? wordsAt(world, room).map(wordView) : null,
    ...(phase === 'fighting' && { creature: foeView(world, position) }),
  };
}
