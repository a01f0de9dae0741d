import { expect, test } from 'vitest';
import { seedRandom, takeDice } from '../../core/game/random';
import { gameOn } from '../../core/modes/2048/testing/boards';
import { achieved } from './calibration';
import { adviceOn } from './samples';

// Catches weights that no longer suit the engine. `bench:2048 -- calibration` is the full measure.
test.each([
  '1024 512 128 64 / 4 8 16 32 / 4 2 . . / . 2 . .',
  '2 32 4 2 / 8 1024 64 16 / 4 256 8 4 / . 2 16 .',
  '2048 1024 512 64 / 4 8 16 32 / 4 2 . . / . 2 . .',
  '256 64 32 / 4 8 16 / 2 . .',
])('on %s the figure is near what the steady player achieves', (rows) => {
  const { position } = gameOn(rows, { phase: 'playingOn' });
  const { standing } = adviceOn(position, Math.sqrt(position.board.length));
  const made = achieved(position.board, 300, takeDice(seedRandom('test')));
  expect(Math.abs(standing - made)).toBeLessThan(0.1);
});
