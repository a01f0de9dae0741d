import { phrase, template } from '../../messages/text';

export const SAY = {
  rules: phrase('Slide every tile at once. Equal tiles merge, and a new one appears.'),
  slid: template('{direction}.', { direction: 'Up' }),
  merged: template('{direction}: made {tiles}.', { direction: 'Up', tiles: '4 and 8' }),
  spawned: template('New {value} in row {row}, column {column}.', { value: 2, row: 1, column: 3 }),
  howToSlide: phrase('Slide with W, A, S or D.'),
  cannotSlide: template('Nothing can slide {direction}.', { direction: 'up' }),

  aim: template('Make {goal} before the board locks.', { goal: 2048 }),
  score: template('Score {score, number}.', { score: 1200 }),
  won: template('You made {goal}. You win!', { goal: 2048 }),
  howToKeepGoing: phrase('You have won. Press K to keep going.'),
  keptGoing: phrase('You keep going.'),
  stuck: template('No move is left. Final score {score, number}.', { score: 1200 }),

  lockAim: template(
    'Make {goal} within {slides, plural, one {# slide} other {# slides}}, and the lock opens.',
    { goal: 256, slides: 20 },
  ),
  dropRule: phrase(
    'Nothing is left to chance: each coming tile falls where it is shown, unless a tile is there already.',
  ),
  keptOut: template('The {value} cannot fall: its square is taken.', { value: 2 }),
  coming: template('{value} in row {row}, column {column}', { value: 2, row: 1, column: 3 }),
  toCome: template('To come: {tiles}.', { tiles: '2 in row 1, column 3' }),
  slidesLeft: template('{slides, plural, one {# slide} other {# slides}} left.', { slides: 20 }),
  unlocked: phrase('Something clicks, and for once it is not your knee. The lock is open.'),
  snapped: phrase('Your pick snaps. The lock is now more secure than its maker ever managed.'),
  jammed: phrase('Nothing can move. The lock is now more secure than its maker ever managed.'),
};
