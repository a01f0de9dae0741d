import type { Move } from '../../../../game/setup';
import type { Campaign } from '../../content/campaign';
import type { Position } from '../position';
import type { Chances } from './exact';
import { rehearse } from './rehearse';
import { ruleOfThumb } from './tactics';

/** Shared among the moves on offer. */
const ROUNDS = 24_000;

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
