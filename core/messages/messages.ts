import { phrase, template } from './text';

/** What every game that plays a piece may say. */
export const COMMON = {
  and: template('{one} and {other}', { one: 'Wren', other: 'Pip' }),
  or: template('{one} or {other}', { one: 'Wren', other: 'Pip' }),
  orType: template('Or type: {example}', { example: '1' }),
  gameOver: phrase('Game over'),
};
