import type { GameId } from '../gifts';

type ByDanger = readonly number[];

const alike = (odds: ByDanger) => ({ ordinary: odds, round: odds });

/**
 * How often a stop is won with no boon. For the games of dice these are their coaches' wins, by
 * `npm run balance -- quest stops`. A coach always wins the other two, so theirs are guesses at a careful player's.
 */
export const ODDS: Record<GameId, { readonly ordinary: ByDanger; readonly round: ByDanger }> = {
  troll: {
    ordinary: [0.99, 0.98, 0.95, 0.9, 0.8, 0.66],
    round: [0.97, 0.95, 0.9, 0.8, 0.62, 0.45],
  },
  dungeon: {
    ordinary: [0.99, 0.99, 0.99, 0.99, 0.9, 0.57],
    round: [0.99, 0.99, 0.99, 0.93, 0.63, 0.1],
  },
  raid: alike([0.99, 0.98, 0.93, 0.88, 0.8, 0.72]),
  adventure: {
    ordinary: [0.98, 0.98, 0.98, 0.97, 0.95, 0.73],
    round: [0.98, 0.97, 0.96, 0.9, 0.85, 0.53],
  },
  '2048': alike([0.99, 0.98, 0.95, 0.88, 0.78, 0.65]),
};
