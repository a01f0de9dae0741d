// A seed must give the same road in every release: the catalogue in the tests holds it to that.
import { seedRandom, takeDice, type Dice } from '../game/random';
import { GAME_IDS, GAMES_OF_CHANCE, type GameId } from './gifts';
import {
  actNumberOf,
  isSetPiece,
  MOST_DANGER,
  ROWS,
  ROWS_IN_ACT,
  type Halt,
  type Road,
  type Stop,
} from './road';
import { BOON_IDS } from './stock/boons';
import { COMPANION_IDS, FIRST_COMPANION } from './stock/companions';
import { SCENE_IDS } from './stock/scenes';
import { termsOf, type Tier } from './tiers';

/** Deals every card before it deals any of them again. */
function deckOf<Card>(cards: readonly Card[], dice: Dice): () => Card {
  let left: Card[] = [];
  return () => {
    if (left.length === 0) left = dice.shuffle(cards);
    return left.pop() as Card;
  };
}

/** Different games, and first those that the last row lacked. */
function gamesAfter(last: readonly GameId[], count: number, dice: Dice): GameId[] {
  const missed = GAME_IDS.filter((game) => !last.includes(game));
  return dice.shuffle([...dice.shuffle(missed), ...dice.shuffle(last)].slice(0, count));
}

/** Two ways on or more, so that every fork offers two games. */
function waysOn(row: number, place: number, dice: Dice): number[] {
  if (row === ROWS - 1) return [];
  if (isSetPiece(row)) return [0, 1, 2];
  if (isSetPiece(row + 1)) return [0, 1];
  const leansLeft = place === 0 || (place === 1 && dice.chance(1, 2));
  return leansLeft ? [0, 1] : [1, 2];
}

export function generateRoad(seed: string, tier: Tier): Road {
  const dice = takeDice(seedRandom(`quest:${seed}`));
  const nextBoon = deckOf(BOON_IDS, dice);
  const nextScene = deckOf(SCENE_IDS, dice);
  const nextCompanion = deckOf(
    COMPANION_IDS.filter((id) => id !== FIRST_COMPANION),
    dice,
  );

  const haltOf = (kind: Halt['kind']): Halt => {
    if (kind === 'camp') return { kind };
    if (kind === 'merchant') return { kind, wares: [nextBoon(), nextBoon(), nextBoon()] };
    return { kind, scene: nextScene(), boon: nextBoon(), companion: nextCompanion() };
  };
  /** A row has a safer stop that pays a little gold, a bolder one with a boon, and one between. */
  const prizeOf = (boldness: number, row: number): Stop['prize'] => {
    if (boldness === 0) return { gold: 3 };
    if (boldness === 2) return { boon: nextBoon() };
    return row % 2 === 0 ? { companion: nextCompanion() } : { gold: 7 };
  };
  const dangerOf = (row: number, more: number): number =>
    Math.min(MOST_DANGER, 1 + actNumberOf(row) + more + termsOf(tier).extraDanger);

  let games: GameId[] = [];
  const rows = Array.from({ length: ROWS }, (_, row): Stop[] => {
    // The last stop is never a sure one, so that the life saved on the way matters to the end.
    games =
      row === ROWS - 1
        ? dice.shuffle(GAMES_OF_CHANCE).slice(0, 2)
        : gamesAfter(games, isSetPiece(row) ? 2 : 3, dice);
    const boldness = dice.shuffle([0, 1, 2]);
    const isFirst = row % ROWS_IN_ACT === 0;
    const halts = dice.shuffle<Halt['kind']>([
      'scene',
      isFirst ? 'scene' : 'camp',
      row ? 'merchant' : 'scene',
    ]);
    return games.map((game, place) => {
      const next = waysOn(row, place, dice);
      if (isSetPiece(row)) {
        const prize = row === ROWS - 1 ? {} : { boon: nextBoon() };
        return { game, danger: dangerOf(row, 2), prize, next };
      }
      const bold = boldness[place] ?? 0;
      const danger = dangerOf(row, bold);
      const prize = prizeOf(bold, row);
      return { game, danger, prize, halt: haltOf(halts[place] ?? 'camp'), next };
    });
  });
  return { rows };
}
