import { join } from 'node:path';
import { PICTURE_REFERENCE } from '../../../core/game/saves/save-pictures';
import { BlobFolder } from '../disk/blob-folder';

const DATA = /"data":"([\w+/=\\ ]{1000,})"/g;

/** A picture that `find` lacks stays a reference, and the game plays without it. */
export function withPictures(save: string, find: (name: string) => string | undefined): string {
  return save.replace(PICTURE_REFERENCE, (reference, name: string) => {
    const restored = `"data":"${find(name) ?? ''}"`;
    return restored.match(DATA)?.[0] === restored ? restored : reference;
  });
}

/**
 * A save is written at every move, and its pictures never change. They are therefore kept beside
 * the saves, where whatever copies that folder takes them along. Each is as it stands in JSON.
 */
export class PictureFolder extends BlobFolder {
  constructor(savesFolder: string) {
    super(join(savesFolder, 'pictures'));
  }

  /** A picture that cannot be written by itself stays in the save. */
  without(save: string): string {
    return save.replace(DATA, (whole, data: string) => {
      try {
        return `"data":"@${this.put(data)}"`;
      } catch {
        return whole;
      }
    });
  }

  with(save: string): string {
    return withPictures(save, (name) => this.get(name));
  }
}
