import { Document, isScalar, visit } from 'yaml';
import type { World } from './world';

const FLOWING = ['walls', 'traits', 'rhythm'];

/** A world file that loads back to the same world. */
export function writeWorld(world: World): string {
  const document = new Document(world, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_key, { key, value }) {
      if (isScalar(key) && FLOWING.includes(String(key.value)))
        Object.assign(value as object, { flow: true });
    },
  });
  return document.toString({ lineWidth: 100, flowCollectionPadding: false });
}
