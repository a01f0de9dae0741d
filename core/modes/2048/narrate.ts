import { say, type Line } from '../../game/story';
import { figure, listed } from '../../game/words';
import { SLIDES } from './commands';
import type { Happening, TilesSetup } from './position';
import { WINNING_TILE } from './rules';

export function narrate(happening: Happening, { options: { size } }: TilesSetup): Line[] {
  switch (happening.type) {
    case 'opened':
      return [
        say(
          `Slide every tile at once. Equal tiles merge, and a new one appears. Make ${WINNING_TILE} before the board locks.`,
          'scene',
        ),
      ];
    case 'slid': {
      const { direction, made, score } = happening;
      const { label } = SLIDES[direction];
      if (made.length === 0) return [say(`${label}.`)];
      return [say(`${label}: made ${listed(made.map(String))}. Score ${figure(score)}.`, 'good')];
    }
    case 'spawned': {
      const { cell, value } = happening;
      const [row, column] = [Math.floor(cell / size) + 1, (cell % size) + 1];
      return [say(`New ${value} in row ${row}, column ${column}.`, 'status')];
    }
    case 'won':
      return [say(`You made ${WINNING_TILE}. You win!`, 'heading')];
    case 'keptGoing':
      return [say('You keep going.')];
    case 'stuck':
      return [say(`No move is left. Final score ${figure(happening.score)}.`, 'bad')];
  }
}
