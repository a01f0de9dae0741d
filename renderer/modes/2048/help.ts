import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  rules: [
    'A move slides every tile as far as it goes. Two equal tiles that meet merge into their sum, which is added to your score. A tile merges once in a move.',
    'After each move a new tile appears: a 2 nine times in ten, otherwise a 4.',
    'Make 2048 to win, and keep going if you like. The game is over when nothing can move.',
    'The coach gives the chance that a steady player would make the next goal tile: 2048, then 4096, and so on. That player looks two moves ahead, and makes 2048 in about seven games of ten.',
    'A 3×3 board can never hold 2048, so its goal is 512. There the steady player looks one move ahead, and makes it in about half of its games.',
    'A lock is a set board, with a tile to make and so many slides to make it in. Every lock can be opened. The more slides to spare, the better the score.',
    'You can also drag or swipe across the board. Shift and an arrow reads it cell by cell.',
  ],
  keys: [
    [['KeyW', 'KeyA', 'KeyS', 'KeyD'], 'Slide'],
    [['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], 'Slide'],
    [['k'], 'Keep going, after a win'],
    [['r'], 'Restart; the old game stays in the library'],
    [['q'], 'Leave'],
  ],
};
