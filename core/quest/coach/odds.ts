import type { GameId } from '../gifts';

type ByDanger = readonly number[];

const alike = (odds: ByDanger) => ({ ordinary: odds, setPiece: odds });

/** How often each game's coach wins a stop with no boon. `npm run balance:quest -- --stops` measures it. */
export const ODDS: Record<GameId, { readonly ordinary: ByDanger; readonly setPiece: ByDanger }> = {
  troll: {
    ordinary: [0.95, 0.9, 0.8, 0.68, 0.55, 0.42],
    setPiece: [0.9, 0.9, 0.8, 0.65, 0.4, 0.12],
  },
  dungeon: {
    ordinary: [0.99, 0.98, 0.9, 0.75, 0.5, 0.3],
    setPiece: [0.93, 0.93, 0.93, 0.73, 0.35, 0.1],
  },
  raid: alike([1, 1, 1, 1, 1, 1]),
  adventure: {
    ordinary: [0.99, 0.97, 0.9, 0.8, 0.65, 0.5],
    setPiece: [0.99, 0.97, 0.9, 0.75, 0.45, 0.12],
  },
  '2048': alike([0.99, 0.99, 0.99, 0.99, 0.98, 0.97]),
};
