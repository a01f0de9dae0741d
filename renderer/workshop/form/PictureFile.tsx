import { useState, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { PICTURE_LIMITS } from '../../../core/content/pictures';
import buttons from '../../ui/Button.module.css';
import { classes } from '../../ui/classes';
import styles from './form.module.css';

const TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** Half the limit, so that several pictures fit in one file. */
const WANTED_BYTES = PICTURE_LIMITS.bytes / 2;
const LARGEST_FILE = 50_000_000;

/** Shrinks a picture until it fits. Drawing it anew also drops what a camera wrote into it. */
async function fitted(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new RangeError('The file is too large.');
  const bitmap = await createImageBitmap(file);
  for (let side = PICTURE_LIMITS.side; ; side *= 0.75) {
    const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
    const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((length) =>
      Math.max(1, Math.floor(scale * length)),
    );
    const canvas = new OffscreenCanvas(width, height);
    // It is read back at once, so it is drawn without the graphics card.
    canvas.getContext('2d', { willReadFrequently: true })?.drawImage(bitmap, 0, 0, width, height);
    const blob = await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
    if (blob.size <= WANTED_BYTES) {
      return btoa(Array.from(await blob.bytes(), (byte) => String.fromCharCode(byte)).join(''));
    }
  }
}

/** Asks for a picture, and gives its name and its bytes as Base64. */
export function PictureFile({
  onPick,
}: {
  onPick: (name: string, data: string) => void;
}): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const take = (file: File | undefined): void => {
    setRefusal(undefined);
    if (!file) return;
    fitted(file).then(
      (data) =>
        onPick(
          file.name
            .replace(/\.\w+$/, '')
            .trim()
            .slice(0, 50),
          data,
        ),
      () => setRefusal(`${file.name} is no PNG, JPEG or WebP picture of up to 50 MB.`),
    );
  };
  return (
    <div>
      <Aria.FileTrigger acceptedFileTypes={TYPES} onSelect={(files) => take(files?.[0])}>
        <Aria.Button data-control className={classes(buttons.button, styles.small)}>
          Choose a picture file…
        </Aria.Button>
      </Aria.FileTrigger>
      {refusal && (
        <p role="alert" className={styles.fault}>
          {refusal}
        </p>
      )}
    </div>
  );
}
