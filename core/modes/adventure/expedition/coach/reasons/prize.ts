import type { Comparison, Explanation } from '../../../../../study/coach';
import type { Move } from '../../../../../game/setup';
import { listed } from '../../../../../game/words';
import { plain } from '../../../../../messages/grammar';
import { challengeAt, prizeAt, wordsAt, type World } from '../../../content/world';
import type { Position } from '../../position';
import { swallow, take } from '../../rules';
import { sightOf } from '../../sight';
import { describeWord } from '../../words/descriptions';
import { outsetOf } from '../challenge';
import { allStops, freshPlans } from '../planner';
import { surveyOf } from '../survey';

/** Tolls that differ by less health than this are not worth a mention. */
const TELLING = 1.5;

const placeOf = (move: Move): number => Number(move) - 1;

/** The creature in sight, and on the coach's way, that tells two swords apart most. */
function onCreature(
  world: World,
  worse: Position,
  better: Position,
  solvable: readonly number[],
): string | undefined {
  const ours = surveyOf(world, worse, solvable);
  const theirs = surveyOf(world, better, solvable);
  const sight = sightOf(world, better);
  const [plan] = freshPlans(theirs, outsetOf(better));
  const [most] = (plan ? allStops(theirs, plan) : [])
    .filter(({ room, deed }) => deed === 'beat' && sight.get(room) !== 'glimpsed')
    .map(({ room }) => ({ room, dear: ours.tollAt(room).mean, cheap: theirs.tollAt(room).mean }))
    .sort((one, other) => other.dear - other.cheap - (one.dear - one.cheap));
  if (!most || most.dear - most.cheap < TELLING) return undefined;
  const { name } = challengeAt(world, most.room).creature;
  return `${name} costs about ${Math.round(most.cheap)} health to beat, not ${Math.round(most.dear)}`;
}

export function onPrize(
  world: World,
  position: Position,
  { played, best }: Comparison,
  solvable: readonly number[],
): Explanation {
  const isEating = position.phase === 'crowded';
  const words = isEating ? position.carried : wordsAt(world, position.room);
  const after = (move: Move): Position =>
    (isEating ? swallow : take)(world, position, placeOf(move)).position;
  const named = (move: Move): string => {
    const word = prizeAt(world, words[placeOf(move)] ?? position.room);
    return `“${word.word}” (${plain(describeWord(word))})`;
  };
  const worse = after(played.move);
  const better = after(best.move);
  const health = better.health - worse.health;
  const daylight = better.daylight - worse.daylight;
  const gains = [
    onCreature(world, worse, better, solvable),
    health > 0 && `you have ${health} more health`,
    daylight > 0 && `you have ${daylight} more daylight`,
  ].filter((gain) => typeof gain === 'string');
  const choice = isEating
    ? `You ate ${named(played.move)}, and could have eaten ${named(best.move)}.`
    : `You took ${named(played.move)}, and left ${named(best.move)}.`;
  return {
    reason: gains.length > 0 ? `${choice} The other way, ${listed(gains)}.` : choice,
    hint: 'What is still to be beaten, and which are you shorter of: health or daylight?',
    isDebatable: gains.length === 0,
  };
}
