import { ranked, type Advice, type Choice } from '../../../../study/coach';
import type { Offer } from '../../../../game/ruleset';
import type { Move } from '../../../../game/setup';
import { wordedOffers } from '../../../../game/situation';
import { percent } from '../../../../game/words';
import { challengeAt, roomAt } from '../../content/world';
import { travelTo } from '../../moves';
import { laugh } from '../../rules';
import { knownRoutes } from '../../sight';
import { offers } from '../commands';
import type { AdventureSetup, Position } from '../position';
import { eatTrifle } from '../rules';
import { strikingIn } from './challenge';
import { freshBout, oddsAsIs } from './odds';
import { chanceOfGame } from './steady-player';

/** At these odds a joker's challenge need not wait. */
export const GOOD_ODDS = 0.9;

function choiceOf(move: Move, label: string, value: number, expected = value): Choice {
  return { move, label, value, expected, figure: `${percent(value)} to win the game` };
}

function inFight(position: Position, setup: AdventureSetup): Choice[] {
  const { content: world } = setup;
  const striking = strikingIn(world, position);
  const away = chanceOfGame(world, position);
  // Whoever leaves can come straight back, to a creature at full health.
  const afresh = striking(freshBout(challengeAt(world, position.room).creature, position.health));
  return wordedOffers(offers(position, setup), setup).map(({ move, label }) =>
    move === 'f'
      ? choiceOf(move, label, striking(position))
      : choiceOf(move, label, Math.max(away, afresh), away),
  );
}

/**
 * Only a laugh or a trifle cannot be taken back: even an insult can be abandoned before a blow.
 * Either will keep, so putting one off is never the worse move.
 */
function roaming(position: Position, setup: AdventureSetup): Choice[] {
  const { content: world } = setup;
  const standing = chanceOfGame(world, position);
  const journeys = [...knownRoutes(world, position).keys()]
    .filter((room) => room !== position.room && position.visited.includes(room))
    .map((room) => ({ move: travelTo(room), label: `Go to ${roomAt(world, room).name}` }));
  const open = wordedOffers(offers(position, setup), setup).filter(({ freeText }) => !freeText);
  // Of equal moves the first is named as the better, and that should be no rash insult.
  const isRash = ({ move }: Offer): number =>
    Number(move === 'i' && oddsAsIs(world, position) < GOOD_ODDS);
  open.sort((one, other) => isRash(one) - isRash(other));
  return [...open, ...journeys].map(({ move, label }) => {
    const rule = move === 'l' ? laugh : move === 't' ? eatTrifle : undefined;
    const after = rule ? chanceOfGame(world, rule(world, position).position) : standing;
    return choiceOf(move, label, Math.min(standing, after), after);
  });
}

/** Every move of a game in progress, by the chance of winning that game. */
export function judgeByGame(position: Position, setup: AdventureSetup): Advice {
  const isFighting = position.phase === 'fighting';
  const choices = ranked((isFighting ? inFight : roaming)(position, setup));
  const goal = isFighting ? String(position.room) : undefined;
  return { certainty: 'estimate', summary: '', standing: choices[0]?.value, goal, choices };
}
