// Pictures that an author brings, carried inside the file as Base64.
import * as z from 'zod';
import { figure } from '../game/words';
import { idField } from './fields';
import { didYouMean } from './nearest';
import type { Finding } from './schema-findings';
import type { Path } from './source';

export const PICTURE_LIMITS = { count: 40, bytes: 200_000, side: 1024 };

/** Saves hold these names, so none is ever taken away. */
const BACKDROPS = [
  'tiles',
  'timber',
  'forest',
  'street',
  'desert',
  'snow',
  'stars',
  'plain',
] as const;
export type BackdropName = (typeof BACKDROPS)[number];

export const backdropField = z.enum(BACKDROPS).optional().describe('What surrounds its scenes.');

export const imageField = idField().optional().describe('One of the file’s own pictures.');

/** Base64 takes four letters for three bytes, and may be broken into lines. */
const dataField = z.string().max(1.5 * PICTURE_LIMITS.bytes);

export const picturesField = z
  .array(
    z.strictObject({
      name: idField(),
      data: dataField.describe('A PNG, JPEG or WebP file, as Base64.'),
    }),
  )
  .max(PICTURE_LIMITS.count)
  .optional()
  .describe('Your own pictures, for `image` to name.');
export type Pictures = z.infer<typeof picturesField>;

/** Every runtime has it, but the language's own types do not. */
declare function atob(text: string): string;

type Size = readonly [width: number, height: number];

function sizeOfJpeg(view: DataView): Size | undefined {
  for (let at = 2; view.getUint8(at) === 0xff; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint8(at + 1);
    const isFrame = marker >= 0xc0 && marker <= 0xc2;
    if (isFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    if (marker === 0xda) break;
  }
  return undefined;
}

function sizeOfWebp(view: DataView, chunk: string): Size | undefined {
  const bits = (at: number, from: number, count: number): number =>
    (view.getUint32(at, true) >>> from) & ((1 << count) - 1);
  if (chunk === 'VP8X') return [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1];
  if (chunk === 'VP8L') return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
  return chunk === 'VP8 ' ? [bits(26, 0, 14), bits(26, 16, 14)] : undefined;
}

/** From the header alone, so that a small file of a huge picture is never unpacked. */
function sizeOf(file: string, view: DataView): Size | undefined {
  if (file.startsWith('\x89PNG\r\n') && file.startsWith('IHDR', 12)) {
    return [view.getUint32(16), view.getUint32(20)];
  }
  if (file.startsWith('\xff\xd8')) return sizeOfJpeg(view);
  return /^RIFF.{4}WEBP/s.test(file) ? sizeOfWebp(view, file.slice(12, 16)) : undefined;
}

/** A picture's bytes, or why it cannot be shown. */
export function readPicture(data: string): Uint8Array<ArrayBuffer> | string {
  const unknown = 'This is no PNG, JPEG or WebP picture.';
  try {
    const file = atob(data);
    const bytes = Uint8Array.from(file, (letter) => letter.charCodeAt(0));
    const size = sizeOf(file, new DataView(bytes.buffer));
    const { bytes: most, side } = PICTURE_LIMITS;
    if (!size) return data === '' ? 'No picture has been chosen for this yet.' : unknown;
    if (bytes.length > most)
      return `This picture has ${figure(bytes.length)} bytes, over the limit of ${figure(most)}.`;
    return Math.max(...size) > side
      ? `This picture is ${size.join(' by ')} pixels, over the limit of ${side} a side.`
      : bytes;
  } catch {
    // It is not Base64, or it ends in its header.
    return unknown;
  }
}

function imagesIn(value: unknown, path: Path): { name: string; path: Path }[] {
  if (typeof value === 'string') return path.at(-1) === 'image' ? [{ name: value, path }] : [];
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    key === 'wording' ? [] : imagesIn(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

export function pictureFaults(piece: { readonly pictures?: Pictures }): Finding[] {
  const { pictures = [] } = piece;
  const names = pictures.map(({ name }) => name);
  return [
    ...pictures.flatMap(({ name, data }, index) => {
      const read = readPicture(data);
      if (typeof read === 'string') return [{ path: ['pictures', index, 'data'], message: read }];
      const message = `An earlier picture is already called "${name}".`;
      return names.indexOf(name) < index ? [{ path: ['pictures', index, 'name'], message }] : [];
    }),
    ...imagesIn(piece, [])
      .filter(({ name }) => !names.includes(name))
      .map(({ name, path }) => ({
        path,
        message: `There is no picture "${name}".${didYouMean(name, names) || ' Add it under "pictures".'}`,
      })),
  ];
}
