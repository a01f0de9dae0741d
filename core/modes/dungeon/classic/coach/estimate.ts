import type { Move } from '../../../../game/setup';
import type { Campaign } from '../../content/campaign';
import { attack, defend, spendItem } from '../battle/battle';
import { toEvent } from '../moves';
import type { Position } from '../position';
import type { Chances } from './exact';
import { rehearse } from './rehearse';
import { ruleOfThumb } from './tactics';

/** Shared among the moves on offer. */
const ROUNDS = 24_000;

function heroActs(position: Position, move: Move, campaign: Campaign): Position {
  const event = toEvent(move);
  if (event?.type === 'use') return spendItem(position, event.item, campaign).position;
  return (event?.type === 'defend' ? defend : attack)(position, campaign).position;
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
