import type { Collection } from '../../game/finds';
import { longTuesday } from './classic/worlds';
import { stock } from './expedition/generator/stock';
import { wordFind } from './finds';

export function collections(): Collection[] {
  const { plain, fine } = stock().words;
  const written = longTuesday().rooms.flatMap((room) => ('prize' in room ? room.prize : []));
  const words = new Map([...written, ...plain, ...fine].map((word) => [wordFind(word), word]));
  const items = [...words].map(([find, { word, text }]) => ({ find, name: word, about: text }));
  return [{ noun: ['word', 'words'], items }];
}
