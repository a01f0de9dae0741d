import { expect, test } from 'vitest';
import { pageOf, pieceIn, unwrapped } from './page';

const PLAYER = '<!doctype html><head><!--piece--></head>';

test.each(['title: </script><script>alert(1)</script>', '<!-- $& $` \u2028 地図', ''])(
  'a page holds %j as data, and gives it back',
  (piece) => {
    const page = pageOf(PLAYER, '</title><b>$&', piece);
    expect(page.match(/<\/?(script|b|title)|<!--/g)).toEqual([
      '<title',
      '</title',
      '<script',
      '</script',
    ]);
    expect(pieceIn(page)).toBe(piece);
  },
);

test('any other file, and a page that is cut short, stays as it is', () => {
  for (const text of [
    'emberhall: dungeon',
    PLAYER,
    pageOf(PLAYER, 'A', 'emberhall: dungeon').slice(0, -25),
  ]) {
    expect(unwrapped({ name: 'a', text }).text).toBe(text);
  }
});
