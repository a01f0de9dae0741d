import { seedRandom, takeDice, type Dice } from '../../core/game/random';
import type { Layout } from '../../core/modes/2048/coach/chance/layouts';
import { arrangeTable } from '../../core/modes/2048/coach/chance/table';
import { engine, rankOf } from '../../core/modes/2048/coach/search/wasm';
import { Playout } from './playout';

export interface Schedule {
  /** How many of the steady player's moves to learn from. */
  readonly moves: number;
  /** The most moves in one stretch. The table's own figure stands for the rest of the game. */
  readonly stretch: number;
  /** TD(λ): at 1 a board learns from how its stretch ended, and at 0 from the next board alone. */
  readonly lambda: number;
  /** The learning rates at the start, which fall evenly to nothing. */
  readonly ceilingRate: number;
  readonly rate: number;
}

/** A board on which it is the player's turn, and the rank of the tile to make. */
interface Start {
  readonly cells: Uint16Array;
  readonly goal: number;
}

const SHELVES_A_GOAL = 32;
const STARTS_A_SHELF = 256;
/** Before a stretch, up to this many slides are made at random. */
const LAPSES = [0, 0, 0, 1, 2, 4, 8, 16, 64, 256];
/** A lapse that locks the board is taken back by up to this many moves. */
const TAKEN_BACK = 12;

/** Boards that stretches ended on, shelved by progress so that late boards get their share. */
class Starts {
  private readonly shelves = new Map<number, Start[]>();
  private readonly filled: Start[][] = [];

  constructor(private readonly dice: Dice) {}

  add(start: Start): void {
    const { cells, goal } = start;
    const progress = cells.reduce((total, rank) => total + (rank && 2 ** (rank - goal)), 0);
    const key = Math.floor((goal + Math.min(progress, 0.99)) * SHELVES_A_GOAL);
    const shelf = this.shelves.get(key) ?? [];
    if (shelf.length === 0) {
      this.shelves.set(key, shelf);
      this.filled.push(shelf);
    }
    shelf[shelf.length < STARTS_A_SHELF ? shelf.length : this.dice.between(0, shelf.length - 1)] =
      start;
  }

  /** Now and then there is none, so that new games keep coming. */
  pick(): Start | undefined {
    const shelf = this.filled[this.dice.between(0, this.filled.length + 1)];
    return shelf && this.dice.pick(shelf);
  }
}

/** A new game. For a goal past 2048, the tile before it is already in a corner. */
function open(game: Playout, { name, goals }: Layout, dice: Dice): Start {
  const goal = rankOf(dice.pick(goals));
  game.cells.fill(0);
  if (name === 'beyond') game.cells[0] = goal - 1;
  game.spawn();
  game.spawn();
  return { cells: game.cells.slice(), goal };
}

/** Slides at random, and leaves a board on which the game is still open. */
function lapse(game: Playout, moves: number, dice: Dice): void {
  const { cells } = game;
  const trail = [];
  while (trail.length < moves) {
    trail.push(cells.slice());
    if (!game.slideAtRandom() || game.hasGoal) {
      cells.set(trail.at(-Math.min(trail.length, dice.between(2, TAKEN_BACK))) ?? cells);
      return;
    }
    game.spawn();
  }
}

/** Fits a table to the steady player's games. The same schedule always gives the same weights. */
export function train(layout: Layout, schedule: Schedule): Float32Array {
  const { moves, stretch, lambda, ceilingRate, rate } = schedule;
  const search = engine();
  const weights = arrangeTable(layout);
  const dice = takeDice(seedRandom(layout.name));
  const game = new Playout(layout.size, dice);
  const { cells, address, size } = game;
  const starts = new Starts(dice);
  const trail = Array.from({ length: stretch }, () => cells.slice());

  /** Gives how many boards of the trail it filled, and what the last is worth. */
  function playStretch(goal: number): { played: number; outcome: number } {
    for (const [played, board] of trail.entries()) {
      if (!game.slideSteadily()) return { played, outcome: 0 };
      if (game.hasGoal) return { played, outcome: 1 };
      board.set(cells);
      game.spawn();
    }
    starts.add({ cells: cells.slice(), goal });
    if (!game.slideSteadily()) return { played: stretch, outcome: 0 };
    return { played: stretch, outcome: game.hasGoal ? 1 : search.lookUp(address, size) };
  }

  for (let learnt = 0; learnt < moves;) {
    const start = starts.pick() ?? open(game, layout, dice);
    cells.set(start.cells);
    search.setGoal(start.goal);
    search.begin(1, 0, 0, Infinity, layout.choosesSlides);
    lapse(game, dice.pick(LAPSES), dice);
    const { played, outcome } = playStretch(start.goal);
    const left = 1 - learnt / moves;
    let target = outcome;
    for (const board of trail.slice(0, played).reverse()) {
      cells.set(board);
      const chance = search.learn(address, size, target, ceilingRate * left, rate * left);
      target = lambda * target + (1 - lambda) * chance;
    }
    learnt += played;
  }
  return weights;
}
