import type { GameId } from '../gifts';

type ByDanger = readonly number[];

const alike = (odds: ByDanger) => ({ ordinary: odds, setPiece: odds });

/**
 * How often each game's coach wins a stop with no boon, by `npm run balance -- quest stops`.
 * Where dice are rolled, 100% is written as 99%.
 */
export const ODDS: Record<GameId, { readonly ordinary: ByDanger; readonly setPiece: ByDanger }> = {
  troll: {
    ordinary: [0.98, 0.96, 0.89, 0.82, 0.67, 0.55],
    setPiece: [0.97, 0.97, 0.91, 0.81, 0.55, 0.26],
  },
  dungeon: {
    ordinary: [0.99, 0.94, 0.94, 0.72, 0.64, 0.3],
    setPiece: [0.99, 0.99, 0.95, 0.67, 0.53, 0.15],
  },
  raid: alike([1, 1, 1, 1, 1, 1]),
  adventure: {
    ordinary: [0.99, 0.98, 0.94, 0.7, 0.66, 0.35],
    setPiece: [0.98, 0.98, 0.94, 0.85, 0.36, 0.13],
  },
  '2048': alike([0.99, 0.99, 0.99, 0.99, 0.98, 0.95]),
};
