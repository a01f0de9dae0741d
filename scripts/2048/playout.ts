import type { Dice } from '../../core/game/random';
import { engine } from '../../core/modes/2048/coach/search/wasm';

/**
 * A game on the engine's own board, which is far quicker than the rules. The caller sets the engine's
 * goal and table, and begins the steady player's search.
 */
export class Playout {
  /** The rank in each cell. */
  readonly cells: Uint16Array;
  readonly address = engine().BOARD.value;

  constructor(
    readonly size: number,
    private readonly dice: Dice,
  ) {
    this.cells = new Uint16Array(engine().memory.buffer, this.address, size * size);
  }

  get hasGoal(): boolean {
    return engine().holdsGoal(this.address, this.size) === 1;
  }

  spawn(): void {
    let cell;
    do cell = this.dice.between(0, this.cells.length - 1);
    while (this.cells[cell]);
    this.cells[cell] = this.dice.chance(9, 10) ? 1 : 2;
  }

  /** Each way of sliding says false if the board is locked. */
  slideSteadily(): boolean {
    return engine().steadySlide(this.address, this.size, this.size === 4) === 1;
  }

  slideAtRandom(): boolean {
    const first = this.dice.between(0, 3);
    for (let tried = 0; tried < 4; tried++) {
      if (engine().slideTowards(this.address, this.size, (first + tried) % 4)) return true;
    }
    return false;
  }
}
