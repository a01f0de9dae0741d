import { capitalised, counted } from '../../game/words';
import { offers } from './commands';
import { sketchMap } from './expedition/sketch';
import { stepsToWin } from './expedition/tour';
import { describeCreature, describeToll } from './expedition/wording';
import { goalsOf, wantsOf } from './goal';
import { isOver, type AdventureSetup, type Position } from './position';
import { describeWants } from './wording';
import { challengeAt, isExpedition, type World } from './world';

function stillWanted(world: World, position: Position): string[] {
  const { won, done, carried } = position;
  return goalsOf(world).flatMap(({ goal, index }) => {
    const wants = wantsOf(world, goal, won, done);
    const foes = wants.rooms.map((room) => {
      const { creature } = challengeAt(world, room);
      return `  ${capitalised(describeCreature(creature))} costs ${describeToll(world, carried, creature)}.`;
    });
    return [
      `  ${goal.name} wants ${describeWants(world, wants) || 'nothing more'}: at least ${counted(stepsToWin(world, index, position), 'step')}.`,
      ...foes,
    ];
  });
}

/** An expedition cannot be played without its map, and the price of each move. */
export function status(position: Position, setup: AdventureSetup): string[] {
  if (!isExpedition(setup.content) || isOver(position)) return [];
  const prices = offers(position, setup).map(({ label, detail = '' }) => `  ${label}: ${detail}`);
  const isAfoot = !['fighting', 'choosing', 'crowded'].includes(position.phase);
  return [
    ...(isAfoot
      ? [...sketchMap(setup.content, position), ...stillWanted(setup.content, position)]
      : []),
    ...prices,
  ];
}
