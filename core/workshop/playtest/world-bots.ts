import type { Move } from '../../game/mode';
import { adventureCoach } from '../../modes/adventure/coach';
import { ANSWER } from '../../modes/adventure/commands';
import { adventure } from '../../modes/adventure/mode';
import type { AdventureSetup, Position } from '../../modes/adventure/position';
import { isExpedition, roomAt } from '../../modes/adventure/world';
import type { Playtesters } from './games';

function rightAnswer({ phase, room }: Position, { content }: AdventureSetup): Move | undefined {
  const here = roomAt(content, room);
  return phase === 'atPuzzle' && here.type === 'puzzle'
    ? `${ANSWER}${here.answer[0] ?? ''}`
    : undefined;
}

/** Both solve every puzzle. The careful one follows the coach, and the other never leaves a fight. */
export const worldBots: Playtesters<AdventureSetup, Position> = {
  careful: (position, setup) =>
    rightAnswer(position, setup) ??
    adventureCoach.advise(position, setup, 'autoplay').choices[0]?.move,
  careless(position, setup, wander) {
    const offers = adventure.offers(position, setup);
    return position.phase === 'fighting'
      ? offers[0]?.move
      : (rightAnswer(position, setup) ?? wander(offers));
  },
  effort: (world) => (isExpedition(world) ? 8 : 1),
  seen: ({ visited }, world) => visited.map((room) => roomAt(world, room).name),
  names: ({ rooms }) => new Map(rooms.map(({ name }) => [name, name])),
};
