import { capitalised } from '../../../../game/words';
import type { Comparison, Explanation, Moment } from '../../../../study/coach';
import { challengeAt, isChallenge, roomAt, type World } from '../../content/world';
import { habitIn } from '../../habits';
import type { ExpeditionSetup, Position } from '../position';
import { solvedIn } from './advice';
import { onPrize } from './reasons/prize';
import { onRound } from './reasons/round';
import { onTheWay } from './reasons/way';

// The verdict is the coach's estimate. The reason beside it states only what the rules bear out.

function whereIs(world: World, { phase, room, round }: Position): string {
  const here = roomAt(world, room);
  if (phase === 'fighting')
    return `${capitalised(challengeAt(world, room).creature.name)}, round ${round + 1}`;
  if (phase === 'atJoker' && isChallenge(here))
    return `${capitalised(here.creature.name)}, at ${here.name}`;
  return phase === 'choosing' || phase === 'crowded' ? `The prize at ${here.name}` : here.name;
}

function reasonFor(moment: Moment<ExpeditionSetup, Position>, comparison: Comparison): Explanation {
  const {
    position,
    setup: { content: world },
  } = moment;
  if (position.phase === 'fighting') return onRound(world, position, comparison);
  const isPrize = position.phase === 'choosing' || position.phase === 'crowded';
  return (isPrize ? onPrize : onTheWay)(world, position, comparison, solvedIn(moment));
}

export function explainExpedition(
  moment: Moment<ExpeditionSetup, Position>,
  comparison: Comparison,
): Explanation {
  return {
    ...reasonFor(moment, comparison),
    habit: habitIn(moment.position, comparison),
    where: whereIs(moment.setup.content, moment.position),
  };
}
