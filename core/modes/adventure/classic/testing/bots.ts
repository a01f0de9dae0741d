import { playOut } from '../../../../game/play-out';
import type { Move } from '../../../../game/setup';
import { challengeAt, isChallenge, roomAt, roomOfType, type World } from '../../content/world';
import { isOpen, isStranded } from '../../goal';
import { strengthOf, wound } from '../../hero';
import { exitsOf, routesFrom } from '../../map';
import { adventure } from '../../mode';
import { ANSWER, stepTowards, travelTo } from '../../moves';
import { givesTrifle } from '../../rules';
import { knownRoutes } from '../../sight';
import { chanceToWin, freshBout } from '../coach/odds';
import type { AdventureSetup, Position } from '../position';
import { wantsTrifle } from '../rules';

export type Bot = (world: World, position: Position) => Move;

const SAFE_ODDS = 0.9;

export function rightAnswer(world: World, { room }: Position): Move {
  return `${ANSWER}${roomOfType(world, room, 'puzzle').answer[0] ?? ''}`;
}

/** Where the careful bot wants to be: anywhere free or new, and otherwise at the easiest challenge. */
function carefulAim(world: World, position: Position): { room: number; odds: number } {
  const { visited, done, won, carried, trifles } = position;
  const hero = strengthOf(world, carried);
  const health = trifles > 0 ? hero.health : position.health;
  const known = position.phase === 'fighting' ? { ...position, room: position.from } : position;
  const open = [...knownRoutes(world, known).keys()].filter((room) => !done.includes(room));
  const free = open.find((index) => {
    const room = roomAt(world, index);
    if (!visited.includes(index) || room.type === 'chest' || room.type === 'puzzle') return true;
    return room.type === 'goal' && isOpen(world, room, won);
  });
  if (free !== undefined) return { room: free, odds: 1 };
  return open
    .filter((room) => isChallenge(roomAt(world, room)))
    .map((room) => {
      const { creature } = challengeAt(world, room);
      return { room, odds: chanceToWin(hero, creature, freshBout(creature, health)) };
    })
    .reduce((best, next) => (next.odds > best.odds ? next : best));
}

/**
 * Sees only what a player sees, but solves every puzzle. It explores and gathers first, takes
 * challenges easiest first, and leaves one that turns against it if it has a trifle to heal with.
 */
export const carefulBot: Bot = (world, position) => {
  const { phase, room, round, health, trifles } = position;
  if (phase === 'atChest') return 'o';
  if (phase === 'atPuzzle') return rightAnswer(world, position);
  if (phase === 'fighting') {
    const hero = strengthOf(world, position.carried);
    const { creature } = challengeAt(world, room);
    const odds = chanceToWin(hero, creature, position);
    if (round === 0)
      return odds >= SAFE_ODDS || carefulAim(world, position).room === room ? 'f' : 'a';
    const mayFall = health <= wound(creature, creature.extra, hero);
    return mayFall && odds < SAFE_ODDS && trifles > 0 ? 'a' : 'f';
  }
  if (wantsTrifle(world, position)) return 't';
  const aim = carefulAim(world, position);
  if (aim.room !== room) return travelTo(aim.room);
  const mayLaugh =
    givesTrifle(roomOfType(world, room, 'joker')) &&
    !isStranded(world, { ...position, done: [...position.done, room] });
  return mayLaugh && aim.odds < SAFE_ODDS ? 'l' : 'i';
};

/** The careful bot, but it laughs at every joker and so goes without their prizes. */
export const kindBot: Bot = (world, position) =>
  position.phase === 'atJoker' ? 'l' : carefulBot(world, position);

/** Is shown the whole map, takes the shortest way to the goal, and fights only what it must. */
export const hastyBot: Bot = (world, position) => {
  const { phase, room, visited, done, won } = position;
  if (phase === 'fighting') return 'f';
  const routes = [...routesFrom(world, room, (index) => roomAt(world, index).type !== 'goal')];
  const toGoal = routes.find(([index]) => {
    const goal = roomAt(world, index);
    return goal.type === 'goal' && (!visited.includes(index) || isOpen(world, goal, won));
  });
  const toFight = routes.find(
    ([index]) => roomAt(world, index).type === 'fight' && !done.includes(index),
  );
  const next = (toGoal ?? toFight)?.[1][0];
  const exit = exitsOf(world, room).find(({ to }) => to === next);
  if (!exit) throw new Error('The hasty bot has nowhere to go.');
  return stepTowards(exit.direction);
};

const MOST_MOVES = 5000;

export function runAdventure(bot: Bot, setup: AdventureSetup) {
  return playOut<Position>(
    adventure,
    setup,
    (position) => bot(setup.content, position),
    MOST_MOVES,
  );
}
