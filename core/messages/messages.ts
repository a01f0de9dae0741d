import { phrase, template } from './text';

/** What every game that plays a piece may say. */
export const COMMON = {
  and: template('{one} and {other}', { one: 'Wren', other: 'Pip' }),
  or: template('{one} or {other}', { one: 'Wren', other: 'Pip' }),
  orType: template('Or type: {example}', { example: '1' }),
  range: template('{least} to {most}', { least: 1, most: 6 }),
  lastRound: template('You dealt {dealt}, and took {taken}', { dealt: 7, taken: 2 }),
  gameOver: phrase('Game over'),
};
