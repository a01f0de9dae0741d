import { afterEach, expect, test } from 'vitest';
import { formatDate, writeDatesAsIn } from './dates';

afterEach(() => writeDatesAsIn());

test.each([
  ['en-GB', '31 December 2026'],
  ['de-DE', '31. Dezember 2026'],
  ['fa-IR', '۳۱ دسامبر ۲۰۲۶'],
])('in %s the last day of 2026 is %s', (locale, written) => {
  writeDatesAsIn(locale);
  expect(formatDate('2026-12-31', { dateStyle: 'long' })).toBe(written);
});

test.each(['C', 'en-US@posix', ''])('the locale "%s" gives the usual dates', (locale) => {
  writeDatesAsIn(locale);
  expect(formatDate('2026-12-31', { year: 'numeric' })).toContain('2026');
});
