import { seedRandom } from '../../../../game/random';
import type { Move } from '../../../../game/setup';
import type { Campaign } from '../../content/campaign';
import { attack, beginRound, defend, fightOf, monsterActs, spendItem } from '../battle/battle';
import { toEvent } from '../moves';
import type { Position } from '../position';

const LONGEST_FIGHT = 1000;

function heroActs(position: Position, move: Move, campaign: Campaign): Position {
  const event = toEvent(move);
  if (event?.type === 'use') return spendItem(position, event.item, campaign).position;
  return (event?.type === 'defend' ? defend : attack)(position, campaign).position;
}

/** Plays a fight out on the coach's own dice, which know nothing of the game's. */
export function rehearse(
  start: Position,
  campaign: Campaign,
  seed: string,
  pickMove: (position: Position, round: number) => Move,
): { won: boolean; rounds: number } {
  let position = { ...start, random: seedRandom(`rehearsal ${seed}`) };
  for (let round = 0; round < LONGEST_FIGHT; round++) {
    position = heroActs(position, pickMove(position, round), campaign);
    if (fightOf(position).hp === 0) return { won: true, rounds: round + 1 };
    if (position.hero.hp > 0) position = monsterActs(position, campaign).position;
    if (position.hero.hp === 0) return { won: false, rounds: round + 1 };
    position = beginRound(position, campaign).position;
  }
  return { won: false, rounds: LONGEST_FIGHT };
}
