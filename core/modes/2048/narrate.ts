import { say, type Line } from '../../game/story';
import { counted, figure, listed } from '../../game/words';
import { SLIDES } from './commands';
import { LOCK_SIZE } from './lock/content';
import type { Happening, TilesSetup } from './position';
import { WINNING_TILE } from './rules';

export function aimOf({ content: lock }: TilesSetup): string {
  const aim = lock
    ? `Make ${lock.goal} within ${counted(lock.slides, 'slide')}, and the lock opens.`
    : `Make ${WINNING_TILE} before the board locks.`;
  return `Slide every tile at once. Equal tiles merge, and a new one appears. ${aim}`;
}

export function narrate(happening: Happening, setup: TilesSetup): Line[] {
  const { options, content: lock } = setup;
  const size = lock ? LOCK_SIZE : options.size;
  switch (happening.type) {
    case 'opened':
      return [say(aimOf(setup), 'scene')];
    case 'slid': {
      const { direction, made, score } = happening;
      const { label } = SLIDES[direction];
      if (made.length === 0) return [say(`${label}.`)];
      const tally = lock ? '' : ` Score ${figure(score)}.`;
      return [say(`${label}: made ${listed(made.map(String))}.${tally}`, 'good')];
    }
    case 'spawned': {
      const { cell, value } = happening;
      const [row, column] = [Math.floor(cell / size) + 1, (cell % size) + 1];
      return [say(`New ${value} in row ${row}, column ${column}.`, 'status')];
    }
    case 'spent':
      return [say(`${counted(happening.slidesLeft, 'slide')} left.`, 'status')];
    case 'unlocked':
      return [
        say('Something clicks, and for once it is not your knee. The lock is open.', 'heading'),
      ];
    case 'jammed': {
      const cause = happening.slidesLeft === 0 ? 'Your pick snaps' : 'Nothing can move';
      return [say(`${cause}. The lock is now more secure than its maker ever managed.`, 'bad')];
    }
    case 'won':
      return [say(`You made ${WINNING_TILE}. You win!`, 'heading')];
    case 'keptGoing':
      return [say('You keep going.')];
    case 'stuck':
      return [say(`No move is left. Final score ${figure(happening.score)}.`, 'bad')];
  }
}
