import { useState, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { measurePicture, PICTURE_LIMITS } from '../../../core/content/pictures';
import { clipped, figure } from '../../../core/game/words';
import dialog from '../../dialogs/Dialog.module.css';
import buttons from '../../ui/Button.module.css';
import { classes } from '../../ui/classes';
import { Waiting } from '../../ui/Waiting';
import styles from './form.module.css';

const TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** Half the limit, so that several pictures fit in one file. */
const WANTED_BYTES = PICTURE_LIMITS.bytes / 2;
const LARGEST_FILE = 50_000_000;
/** More than a camera's, and about 260 MB once it is unpacked. */
const MOST_PIXELS = 65_000_000;

const NO_PICTURE = 'is no PNG, JPEG or WebP picture, or is damaged.';

/** Why a file is not even unpacked, worded to follow its name. */
async function objectionTo(file: File): Promise<string | undefined> {
  if (file.size > LARGEST_FILE) return `is larger than the limit of ${LARGEST_FILE / 1e6} MB.`;
  const size = measurePicture(await file.bytes());
  if (!size) return NO_PICTURE;
  const { width, height } = size;
  return width * height > MOST_PIXELS
    ? `is ${figure(width)} by ${figure(height)} pixels, over the limit of ${MOST_PIXELS / 1e6} million. Make it smaller first.`
    : undefined;
}

/** Shrinks a picture until it fits. Drawing it anew also drops what a camera wrote into it. */
async function fitted(bitmap: ImageBitmap): Promise<string> {
  for (let side = PICTURE_LIMITS.side; ; side *= 0.75) {
    const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
    const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((length) =>
      Math.max(1, Math.floor(scale * length)),
    );
    const canvas = new OffscreenCanvas(width, height);
    // It is read back at once, so it is drawn without the graphics card.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (context) context.imageSmoothingQuality = 'high';
    context?.drawImage(bitmap, 0, 0, width, height);
    const blob = await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 });
    if (blob.size <= WANTED_BYTES) {
      return btoa(Array.from(await blob.bytes(), (byte) => String.fromCharCode(byte)).join(''));
    }
  }
}

/** Nothing may change the draft meanwhile, or the picture would go to whatever had taken its place. */
function Shrinking(): ReactNode {
  return (
    <Aria.ModalOverlay isOpen isKeyboardDismissDisabled className={classes(dialog.overlay)}>
      <Aria.Modal className={classes(dialog.modal)}>
        <div className={dialog.dialog} onKeyDown={(event) => event.stopPropagation()}>
          <Aria.Dialog aria-label="Picture" className={classes(styles.shrinking)}>
            <Waiting label="Fitting the picture" />
          </Aria.Dialog>
        </div>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}

/** Asks for a picture, and gives its name and its bytes as Base64. */
export function PictureFile({
  onPick,
}: {
  onPick: (name: string, data: string) => void;
}): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const [isShrinking, setShrinking] = useState(false);
  const take = async (file: File): Promise<void> => {
    const objection = await objectionTo(file);
    setRefusal(objection && `${file.name} ${objection}`);
    if (objection) return;
    const bitmap = await createImageBitmap(file);
    const data = await fitted(bitmap).finally(() => bitmap.close());
    onPick(clipped(file.name.replace(/\.\w+$/, '').trim(), 50), data);
  };
  const onSelect = (files: FileList | null): void => {
    const file = files?.[0];
    if (!file) return;
    setShrinking(true);
    void take(file)
      .catch(() => setRefusal(`${file.name} ${NO_PICTURE}`))
      .finally(() => setShrinking(false));
  };
  return (
    <div>
      <Aria.FileTrigger acceptedFileTypes={TYPES} onSelect={onSelect}>
        <Aria.Button data-control className={classes(buttons.button, styles.small)}>
          Choose a picture file…
        </Aria.Button>
      </Aria.FileTrigger>
      {isShrinking && <Shrinking />}
      {refusal && (
        <p role="alert" className={styles.fault}>
          {refusal}
        </p>
      )}
    </div>
  );
}
