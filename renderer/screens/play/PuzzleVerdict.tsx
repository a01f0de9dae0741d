import type { ReactNode } from 'react';
import type { Game } from '../../../core/game/game';
import { toSummary } from '../../../core/game/saves/restore';
import { outcomeOf } from '../../../core/game/situation';
import type { PuzzleMark } from '../../../core/puzzles/attempt';
import { PUZZLE_KINDS } from '../../../core/puzzles/kinds';
import { foldScores } from '../../../core/records/fold';
import { ratedTries, ratingsAlong } from '../../../core/records/ratings';
import { useScores } from '../../app-context';

/** What a puzzle was about once it is solved, and what its first try did to the player's rating. */
export function PuzzleVerdict({
  game,
  puzzle,
}: {
  readonly game: Game;
  readonly puzzle: PuzzleMark;
}): ReactNode {
  const { id, mode, result } = game;
  const scores = foldScores(useScores(), [toSummary(game)]);
  const tries = ratedTries(scores, mode.id);
  const place = tries.findIndex(({ gameId }) => gameId === id);
  const [before, after] =
    place < 0
      ? []
      : ratingsAlong(tries)
          .slice(place, place + 2)
          .map(({ rating }) => Math.round(rating));
  const idea = PUZZLE_KINDS.find(({ modeId }) => modeId === mode.id)?.ideas[puzzle.idea];
  const isSolved = outcomeOf(game)?.kind === 'won';
  const rating =
    before && after
      ? `${result.attempt?.state === 'failed' && isSolved ? 'Your first try took your rating' : 'Your rating goes'} from ${before} to ${after}.`
      : 'Only a first try in Puzzles, without a hint, moves your rating.';
  return (
    <>
      {isSolved && idea && (
        <p>
          <b>{idea.name}.</b> {idea.about}
        </p>
      )}
      <p>{rating}</p>
    </>
  );
}
