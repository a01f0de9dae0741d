import type { Comparison, Explanation, Moment } from '../../../../study/coach';
import { capitalised } from '../../../../game/words';
import { challengeAt, isChallenge, roomAt, type World } from '../../content/world';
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
  const { reason, ...rest } = reasonFor(moment, comparison);
  const [before, after] = [comparison.best, comparison.played].map(({ value }) =>
    Math.round(100 * value),
  );
  const price = `Your chance of winning the game fell from about ${before ?? 0}% to ${after ?? 0}%.`;
  return {
    ...rest,
    where: whereIs(moment.setup.content, moment.position),
    reason: `${reason} ${price}`,
  };
}
