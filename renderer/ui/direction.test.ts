import { expect, test } from 'vitest';
import { directionOf } from './direction';

test.each([
  ['Rook, הדלת סגורה.', 'rtl'],
  ['اهلا بك في القبو.', 'rtl'],
  ['המרתף. Pick a numbered choice.', 'ltr'],
  ['12', 'ltr'],
])('%s runs %s', (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});
