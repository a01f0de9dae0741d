import type { Finding } from '../../../content/schema-findings';
import type { Enhancement, World } from './world';

export function inRoom(index: number, key: string, message: string): Finding {
  return { path: ['rooms', index, key], message };
}

export interface PlacedWord {
  readonly word: Enhancement;
  readonly path: Finding['path'];
}

/** Every word in a world, with where its file has it. */
export function wordsIn({ hero, rooms }: World): PlacedWord[] {
  const own = (hero.words ?? []).map((word, place) => ({ word, path: ['hero', 'words', place] }));
  const prizes = rooms.flatMap((room, index) =>
    (['prize', 'or'] as const).flatMap((key) => {
      const word = 'prize' in room ? room[key] : undefined;
      return word ? [{ word, path: ['rooms', index, key] }] : [];
    }),
  );
  return [...own, ...prizes];
}
