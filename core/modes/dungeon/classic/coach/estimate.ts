import { seedRandom } from '../../../../game/random';
import type { Move } from '../../../../game/setup';
import { attack, beginRound, defend, fightOf, monsterActs, spendItem } from '../battle/battle';
import type { Campaign } from '../../content/campaign';
import { toEvent } from '../moves';
import type { Position } from '../position';
import type { Chances } from './exact';
import { ruleOfThumb } from './tactics';

/** Shared among the moves on offer. */
const ROUNDS = 24_000;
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

/** Each move, followed by sensible rather than best play. */
export function estimatedChances(position: Position, campaign: Campaign, moves: Move[]): Chances {
  function chanceAfter(first: Move): number {
    let fights = 0;
    let wins = 0;
    for (let spent = 0; spent < ROUNDS / moves.length; fights++) {
      const { won, rounds } = rehearse(position, campaign, String(fights), (now, round) =>
        round === 0 ? first : ruleOfThumb(now, campaign),
      );
      spent += rounds;
      if (won) wins++;
    }
    return wins / fights;
  }
  return new Map(moves.map((move) => [move, chanceAfter(move)]));
}
