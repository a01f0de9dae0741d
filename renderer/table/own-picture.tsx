import { useEffect, useRef, type ReactNode, type SVGProps } from 'react';
import { readPicture, type Pictures } from '../../core/content/pictures';
import type { Icon } from '../ui/icon';
import styles from './own-picture.module.css';

/** Kept by their data, so that a new version of a draft does not decode them again. */
const icons = new Map<string, Icon | undefined>();
const MOST_KEPT = 100;

/** Drawn on a canvas, since the page's policy lets no image come from bytes. */
function iconOf(bytes: Uint8Array<ArrayBuffer>): Icon {
  const decoding = createImageBitmap(new Blob([bytes])).catch(() => undefined);
  return function OwnPicture(props: SVGProps<SVGSVGElement>): ReactNode {
    const canvas = useRef<HTMLCanvasElement>(null);
    useEffect(() => {
      void decoding.then((bitmap) => {
        if (!bitmap || !canvas.current) return;
        Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height });
        canvas.current.getContext('2d')?.drawImage(bitmap, 0, 0);
      });
    }, []);
    return (
      <svg width="1em" height="1em" {...props}>
        <foreignObject width="100%" height="100%">
          <canvas ref={canvas} className={styles.picture} />
        </foreignObject>
      </svg>
    );
  };
}

/** Nothing for data that is no picture within the limits. */
export function pictureFrom(data: string): Icon | undefined {
  if (!icons.has(data)) {
    const read = readPicture(data);
    if (icons.size >= MOST_KEPT) icons.clear();
    icons.set(data, typeof read === 'string' ? undefined : iconOf(read));
  }
  return icons.get(data);
}

/** The picture that a room, a monster or the like names as its `image`. */
export function ownPicture(
  { pictures }: { readonly pictures?: Pictures },
  owner: { readonly image?: string | undefined } | undefined,
): Icon | undefined {
  const data = pictures?.find(({ name }) => name === owner?.image)?.data;
  return data === undefined ? undefined : pictureFrom(data);
}
