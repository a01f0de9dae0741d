import type { Coach } from '../../study/coach';
import { rulesetFor } from '../../game/mode';
import type { Move, Setup } from '../../game/setup';
import { roomAt, type World } from '../../modes/adventure/content/world';
import { adventure } from '../../modes/adventure/mode';
import { ANSWER } from '../../modes/adventure/moves';
import type { Position } from '../../modes/adventure/position';
import type { Playtesters } from './games';

function rightAnswer({ phase, room }: Position, world: World): Move | undefined {
  const here = roomAt(world, room);
  return phase === 'atPuzzle' && here.type === 'puzzle'
    ? `${ANSWER}${here.answer[0] ?? ''}`
    : undefined;
}

/** Both solve every puzzle. The careful one follows the coach, and the other never leaves a fight. */
export function worldBots(coach: Coach): Playtesters<Setup<unknown, World>, Position> {
  return {
    careful: (position, setup) =>
      rightAnswer(position, setup.content) ??
      coach.advise(position, setup, 'autoplay').choices[0]?.move,
    careless(position, setup, wander) {
      const offers = rulesetFor(adventure, setup.options, setup.content).offers(position, setup);
      return position.phase === 'fighting'
        ? offers[0]?.move
        : (rightAnswer(position, setup.content) ?? wander(offers));
    },
    cost: coach.cost,
    seen: ({ visited }, world) => visited.map((room) => roomAt(world, room).name),
    names: ({ rooms }) => new Map(rooms.map(({ name }) => [name, name])),
  };
}
