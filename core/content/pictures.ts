// Pictures that an author brings, carried inside the file as Base64.
import { attempt } from 'es-toolkit';
import { imageDimensionsFromData } from 'image-dimensions';
import * as z from 'zod';
import { figure } from '../game/words';
import { idField } from './fields';
import { didYouMean } from './nearest';
import type { Finding } from './schema-findings';
import type { Path } from './source';

export const PICTURE_LIMITS = { count: 80, bytes: 200_000, side: 1024 };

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

const UNKNOWN = 'This is no PNG, JPEG or WebP picture.';
const CUT_SHORT = 'This picture is cut short. Put in all of its Base64, or choose it again.';

/** From the header alone, so that a small file of a huge picture is never unpacked. */
export function measurePicture(bytes: Uint8Array): { width: number; height: number } | undefined {
  const found = imageDimensionsFromData(bytes);
  return found && ['png', 'jpeg', 'webp'].includes(found.type) ? found : undefined;
}

/** For a file that has a picture's header, with one letter for each byte. */
function isWhole(file: string, bytes: Uint8Array): boolean {
  if (file.startsWith('RIFF'))
    return new DataView(bytes.buffer).getUint32(4, true) + 8 <= file.length;
  if (file.startsWith('\x89PNG')) return file.includes('IEND');
  return file.lastIndexOf('\xff\xd9') > file.lastIndexOf('\xff\xda');
}

/** A picture's bytes, or why it cannot be shown. */
export function readPicture(data: string): Uint8Array<ArrayBuffer> | string {
  if (data === '') return 'No picture has been chosen for this yet.';
  const [, file] = attempt(() => atob(data));
  const bytes = Uint8Array.from(file ?? '', (letter) => letter.charCodeAt(0));
  const size = measurePicture(bytes);
  const { bytes: most, side } = PICTURE_LIMITS;
  if (!file || !size) return UNKNOWN;
  if (bytes.length > most) {
    return `This picture has ${figure(bytes.length)} bytes, over the limit of ${figure(most)}.`;
  }
  if (Math.max(size.width, size.height) > side) {
    return `This picture is ${size.width} by ${size.height} pixels, over the limit of ${side} a side.`;
  }
  return isWhole(file, bytes) ? bytes : CUT_SHORT;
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
    ...pictures.flatMap(({ name, data }, index): Finding[] => {
      const read = readPicture(data);
      if (typeof read === 'string') {
        const path = ['pictures', index, 'data'];
        return [{ path, message: read, ...(read === CUT_SHORT && { isSlip: true }) }];
      }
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
