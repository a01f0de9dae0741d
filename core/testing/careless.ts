import { play, type Game } from '../game/game';
import { seedRandom, takeDice } from '../game/random';
import type { Move } from '../game/setup';

type Player = (game: Game) => Move | undefined;

/** One move in `slip` is any move on offer, as is every move that `player` has no view on. */
export function playCarelessly(game: Game, player: Player, slip: number, mostMoves = 1000): Game {
  const { rules, setup } = game;
  const dice = takeDice(seedRandom(`careless ${setup.seed}`));
  while (game.cursor < mostMoves) {
    const open = rules.offers(game.position, setup).filter(({ freeText }) => !freeText);
    if (open.length === 0) break;
    const move = (dice.chance(1, slip) ? undefined : player(game)) ?? dice.pick(open).move;
    const next = play(game, move, game.playedAt);
    if (!next) throw new Error(`"${move}" is not legal in phase ${game.position.phase}`);
    game = next;
  }
  return game;
}
