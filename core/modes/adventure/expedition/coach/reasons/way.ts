import type { Comparison, Explanation } from '../../../../../study/coach';
import type { Move } from '../../../../../game/setup';
import { capitalised, counted } from '../../../../../game/words';
import { plain } from '../../../../../messages/grammar';
import { challengeAt, roomAt, roomOfType, type World } from '../../../content/world';
import { isOpen, isStranded, wantsOf } from '../../../goal';
import { chanceToOpen } from '../../../hero';
import { routeOf } from '../../../moves';
import { laugh } from '../../../rules';
import { describeWants } from '../../../words/descriptions';
import { toEvent } from '../../moves';
import type { Position } from '../../position';
import { eatTrifle, rest } from '../../rules';
import { BASH_HURTS, HEALS, TIME } from '../../terms';
import { describePlan } from '../advice';
import { weighMoves } from '../moves';
import { surveyOf, type Survey } from '../survey';

interface Scene {
  readonly world: World;
  readonly position: Position;
  readonly survey: Survey;
}

function routeFor({ world, position }: Scene, move: Move): readonly number[] {
  const event = toEvent(move);
  return event ? routeOf(world, position, event) : [];
}

function onToll({ world, position, survey }: Scene, room: number): string {
  const { name } = challengeAt(world, room).creature;
  return `${capitalised(name)} costs about ${Math.round(survey.tollAt(room).mean)} health to beat, and you had ${position.health}.`;
}

function onWalking(scene: Scene, route: readonly number[]): string {
  const { world, position, survey } = scene;
  const { won, done, daylight } = position;
  const room = route.at(-1) ?? position.room;
  const there = roomAt(world, room);
  const walk = `The walk to ${there.name} took ${route.length * TIME.step} of your ${daylight} daylight`;
  if (there.type === 'goal' && !isOpen(world, there, won, done)) {
    return `${walk}, and it still wanted ${plain(describeWants(world, wantsOf(world, there, won, done)))}.`;
  }
  if (survey.bars[room]) return onToll(scene, room);
  const isEmpty = there.type === 'path' || done.includes(room);
  return isEmpty ? `${walk}, and that room had nothing in it to win.` : `${walk}.`;
}

function onHealing({ world, position, survey }: Scene, move: Move): string {
  const { health, daylight } = position;
  const [rule, full] = move === 'r' ? [rest, survey.sword.rest] : [eatTrifle, HEALS.trifle];
  const gain = rule(world, position).position.health - health;
  const healed = gain < full ? `healed only ${gain} of the ${full} that it can` : `healed ${gain}`;
  return move === 'r'
    ? `The rest took ${TIME.rest} of your ${daylight} daylight, and ${healed}.`
    : `The trifle ${healed}.`;
}

function onLock({ world, position, survey }: Scene, move: Move): string {
  const chance = chanceToOpen(roomOfType(world, position.room, 'chest'), survey.sword);
  return move === 'b'
    ? `Bashing cost ${BASH_HURTS} of your ${position.health} health, for a lock that opens ${chance}% of the time.`
    : `A try opens this lock ${chance}% of the time, and took ${TIME.try} of your ${position.daylight} daylight.`;
}

function onLaughing(scene: Scene): string {
  const { world, position } = scene;
  const { name } = challengeAt(world, position.room).creature;
  return isStranded(world, laugh(world, position).position)
    ? `The goal could not open without a win over ${name}, and a joker that gets its laugh never fights.`
    : `A laugh gives up a word and a win over ${name}, for good.`;
}

/** What the played move cost. */
function priceOf(scene: Scene, move: Move): string {
  if (move === 'r' || move === 't') return onHealing(scene, move);
  if (move === 'o' || move === 'b') return onLock(scene, move);
  if (move === 'l') return onLaughing(scene);
  return move === 'i'
    ? onToll(scene, scene.position.room)
    : onWalking(scene, routeFor(scene, move));
}

/** What the better move had to offer, unless that is a plan. */
function strengthOf({ world, position, survey }: Scene, move: Move): string | undefined {
  const { room, health } = position;
  const creature = (): string => challengeAt(world, room).creature.name;
  switch (move) {
    case 'r':
      return `A rest would have made your health ${rest(world, position).position.health}.`;
    case 't':
      return `A trifle would have made your health ${eatTrifle(world, position).position.health}, for no daylight.`;
    case 'o':
      return `The chest here held a word, and a try costs only ${TIME.try} daylight.`;
    case 'b':
      return `Bashing the chest here was sure to win its word, for ${BASH_HURTS} of your ${health} health.`;
    case 'l':
      return `A laugh at ${creature()} would have earned its gift for nothing.`;
    case 'i':
      return `Beating ${creature()} here costs about ${Math.round(survey.tollAt(room).mean)} of your ${health} health, and no daylight.`;
    default:
      return undefined;
  }
}

export function onTheWay(
  world: World,
  position: Position,
  { played, best }: Comparison,
  solvable: readonly number[],
): Explanation {
  const scene = { world, position, survey: surveyOf(world, position, solvable) };
  const strength = strengthOf(scene, best.move);
  const plan = strength
    ? undefined
    : weighMoves(world, position, solvable).find(({ move }) => move === best.move)?.plan;
  const way = best.label.toLowerCase().replace(/^go to .*/, 'on');
  const route = plan
    ? `The better way was ${way}, to ${describePlan(world, position, plan)}.`
    : `The goal lay open to the ${way}.`;
  return {
    reason: `${priceOf(scene, played.move)} ${strength ?? route}`,
    hint: `You have ${position.health} health and ${position.daylight} daylight, with ${counted(position.won.length, 'challenge')} won. What does the goal still want?`,
    // A route is the best that a search found, which makes no fair puzzle.
    isDebatable: plan !== undefined,
  };
}
