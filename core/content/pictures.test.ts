import { describe, expect, test } from 'vitest';
import { runsOf } from './emphasis';
import { pictureFaults, readPicture } from './pictures';

const base64 = (...parts) =>
  Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1'))).toString('base64');
const big = (number, bytes) =>
  Array.from({ length: bytes }, (_byte, at) => (number >> (8 * (bytes - 1 - at))) & 0xff);
const little = (number, bytes) => big(number, bytes).reverse();
const webp = (chunk, ...body) =>
  base64('RIFF', little(42, 4), 'WEBP', chunk, little(30, 4), ...body, '\0'.repeat(30));

const PICTURES = {
  PNG: (width, height) =>
    base64('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', big(width, 4), big(height, 4), '\0'.repeat(20), 'IEND'),
  JPEG: (width, height) =>
    base64(
      '\xff\xd8\xff\xe0\0\x04JF\xff\xc2\0\x0b\x08',
      big(height, 2),
      big(width, 2),
      '\0\0\0\0\xff\xda',
      '\0'.repeat(30),
      '\xff\xd9',
    ),
  'lossy WebP': (width, height) =>
    webp('VP8 ', '\0\0\0\x9d\x01\x2a', little(width, 2), little(height, 2)),
  'lossless WebP': (width, height) =>
    webp('VP8L', '\x2f', little(width - 1 + ((height - 1) << 14), 4)),
  'extended WebP': (width, height) =>
    webp('VP8X', '\0\0\0\0', little(width - 1, 3), little(height - 1, 3)),
};

describe.each(Object.entries(PICTURES))('a %s', (_name, picture) => {
  test('is measured by its header', () => {
    expect(readPicture(picture(1024, 1024))).toBeInstanceOf(Uint8Array);
    expect(readPicture(picture(7, 9000))).toBe(
      'This picture is 7 by 9000 pixels, over the limit of 1024 a side.',
    );
  });

  test('that is cut short is refused', () => {
    expect(readPicture(picture(8, 8).slice(0, 52))).toContain('This picture is cut short.');
  });
});

test.each([
  base64('<svg onload="x()"/>'),
  base64('GIF89a'),
  base64('\xff\xd8\xff'),
  'https://example.org/a.png',
])('%s is no picture', (data) =>
  expect(readPicture(data)).toBe('This is no PNG, JPEG or WebP picture.'),
);

test('a picture of too many bytes, and a name that is no picture, are faults', () => {
  const data = PICTURES.PNG(1, 1) + base64('x'.repeat(200_000));
  expect(pictureFaults({ pictures: [{ name: 'cat', data }], rooms: [{ image: 'cot' }] })).toEqual([
    {
      path: ['pictures', 0, 'data'],
      message: 'This picture has 200,048 bytes, over the limit of 200,000.',
    },
    { path: ['rooms', 0, 'image'], message: expect.stringContaining('There is no picture "cot".') },
  ]);
});

test.each([
  ['It is *very* **old**.', ['It is ', '1very', ' ', '2old', '.']],
  ['2*3*4, a * b * c, and *half', ['2*3*4, a * b * c, and *half']],
])('the emphasis in %j is found', (text, runs) => {
  expect(runsOf(text).map((run) => `${run.stress || ''}${run.text}`)).toEqual(runs);
});
