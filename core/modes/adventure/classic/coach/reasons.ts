import type { Comparison, Explanation, Moment } from '../../../../study/coach';
import { capitalised, percent } from '../../../../game/words';
import { plain } from '../../../../messages/grammar';
import { challengeAt, prizeAt, roomAt, type World } from '../../content/world';
import { isStranded } from '../../goal';
import { HERO_EXTRA, leastHealthIn, strengthOf, wound } from '../../hero';
import { laugh, prizeAtStake } from '../../rules';
import { knownRoutes } from '../../sight';
import { describeBlows } from '../narrate';
import type { AdventureSetup, Position } from '../position';
import { meanUpTo } from './challenge';
import { GOOD_ODDS } from './judge';
import { chanceToWin, oddsAsIs } from './odds';

// The judgement reads the whole world, but these name only what the hero had seen.

/** The chance that the next round is the hero's last. */
function chanceToFall(world: World, position: Position): number {
  const { room, carried, health, creatureHealth, round } = position;
  const hero = strengthOf(world, carried);
  const { creature } = challengeAt(world, room);
  const stands = meanUpTo(HERO_EXTRA, (roll) =>
    Number(Math.max(leastHealthIn(round + 1), creatureHealth - hero.damage - roll) > 0),
  );
  return stands * meanUpTo(creature.extra, (roll) => Number(wound(creature, roll, hero) >= health));
}

/** Something that the hero knew of, and could have done first. */
function wayToRecover(world: World, position: Position): string {
  const { visited, done, trifles, from } = position;
  const known = [...knownRoutes(world, { ...position, room: from }).keys()];
  const prize = known
    .filter((room) => visited.includes(room) && !done.includes(room))
    .map((room) => roomAt(world, room))
    .find(({ type }) => type === 'chest' || type === 'puzzle');
  if (prize) return `, and the ${prize.type} at ${prize.name} still held a prize, which also heals`;
  if (trifles > 0) return ', and you had a trifle to heal with';
  return known.some((room) => !visited.includes(room)) ? ', and there was more to explore' : '';
}

function onFighting(world: World, position: Position): string {
  const { room, carried, health } = position;
  const challenge = challengeAt(world, room);
  const { creature } = challenge;
  const prize = prizeAtStake(challenge, carried);
  const loss = prize === undefined ? 'ends the game' : `costs you “${prizeAt(world, prize).word}”`;
  const fall = chanceToFall(world, position);
  const hero = strengthOf(world, carried);
  const odds = chanceToWin(hero, creature, position);
  const atWorst = health - wound(creature, creature.extra, hero);
  const danger =
    fall > 0
      ? `On ${health} health, this round with ${creature.name} fells you ${fall === 1 ? 'for certain' : `${percent(fall)} of the time`}, and that ${loss}.`
      : `You beat ${creature.name} ${percent(odds)} of the time from here, and one more round could leave you on ${atWorst} health.`;
  return `${danger} You were free to leave${wayToRecover(world, position)}.`;
}

function onAbandoning(world: World, position: Position): string {
  const { room, carried, creatureHealth, health } = position;
  const { creature } = challengeAt(world, room);
  const odds = chanceToWin(strengthOf(world, carried), creature, position);
  const prospect =
    chanceToFall(world, position) === 0
      ? 'the next round could not fell you'
      : `fighting on wins ${percent(odds)} of the time`;
  return `${capitalised(creature.name)} was down to ${creatureHealth} health, and ${prospect}. Leaving heals it in full, while you stay on ${health}.`;
}

function onLaughing(world: World, position: Position): string {
  const { creature } = challengeAt(world, position.room);
  if (isStranded(world, laugh(world, position).position)) {
    return `The goal could not open without a win over ${creature.name}, and a joker that gets its laugh never fights.`;
  }
  const odds = oddsAsIs(world, position);
  const prospect =
    odds < GOOD_ODDS
      ? 'You could have walked on, and come back for it later.'
      : `You would have won ${odds === 1 ? 'for certain' : `${percent(odds)} of the time`}.`;
  return `A laugh gives up the prize for beating ${creature.name}, for good. ${prospect}`;
}

function onEating(world: World, { carried, health }: Position): string {
  const healed = strengthOf(world, carried).health - health;
  return `The trifle restored ${healed} health, as any prize does for nothing. Kept, it lets you break off a deadly challenge and try again.`;
}

function inChallenge(world: World, position: Position, move: string): Explanation {
  const { room, carried, health, creatureHealth, round } = position;
  const challenge = challengeAt(world, room);
  const name = capitalised(challenge.creature.name);
  return {
    where: `${name}, round ${round + 1}`,
    reason: (move === 'f' ? onFighting : onAbandoning)(world, position),
    hint: `${name} has ${creatureHealth} health and hits for ${plain(describeBlows(world, challenge, carried))}; you have ${health}. What does each choice put at risk?`,
  };
}

function onTheWay(world: World, position: Position, move: string): Explanation {
  const { name } = roomAt(world, position.room);
  const hint = 'Which of these choices can never be taken back?';
  if (move === 't') return { where: name, reason: onEating(world, position), hint };
  const where = `${capitalised(challengeAt(world, position.room).creature.name)}, at ${name}`;
  return { where, reason: onLaughing(world, position), hint };
}

export function explain(
  { position, setup }: Moment<AdventureSetup, Position>,
  { played, best }: Comparison,
): Explanation {
  const explainer = position.phase === 'fighting' ? inChallenge : onTheWay;
  const { reason, ...rest } = explainer(setup.content, position, played.move);
  const price = `Your chance of winning the game fell from ${percent(best.value)} to ${percent(played.value)}.`;
  return { ...rest, reason: `${reason} ${price}` };
}
