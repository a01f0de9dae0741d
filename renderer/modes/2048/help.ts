import Move from '~icons/game-icons/move';
import Stack from '~icons/game-icons/stack';
import Crown from '~icons/game-icons/crown';
import Lockpicks from '~icons/game-icons/lockpicks';
import Owl from '~icons/game-icons/owl';
import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  lessons: [
    [
      Move,
      'Slide',
      'A move slides every tile as far as it goes. Use the arrows, or drag across the board. Then a new tile appears: a 2 nine times in ten, otherwise a 4.',
    ],
    [
      Stack,
      'Merge',
      'Two equal tiles that meet become their sum, which is added to your score. A tile merges once in a move.',
    ],
    [
      Crown,
      'Make 2048',
      'That wins, and you may keep going. The game is over when nothing can move. A 3×3 board cannot hold 2048, so its goal is 512.',
    ],
    [
      Lockpicks,
      'Locks',
      'A set board, with a tile to make in so many slides. You see where each new tile will fall; if its square is taken, it does not. Par is the fewest slides possible: gold is par, and silver one more.',
    ],
    [
      Owl,
      'The coach’s chance',
      'It is how often a steady player, who looks two moves ahead, would make the next goal tile. From the start, that is about seven games in ten.',
    ],
  ],
  glossary: [
    {
      name: 'pin',
      meaning: 'each lifts as your tiles come nearer to the one that opens the lock.',
    },
  ],
  keys: [
    [['KeyW', 'KeyA', 'KeyS', 'KeyD'], 'Slide'],
    [['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], 'Slide'],
    [['k'], 'Keep going, after a win'],
    [['r'], 'Restart; the old game stays in the library'],
    [['q'], 'Leave'],
  ],
};
