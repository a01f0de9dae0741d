import { feats, type Collection, type Find } from '../../game/finds';
import { folded } from '../../game/words';
import { builtInWorld } from './content/worlds';
import { stock } from './expedition/generator/stock';
import type { AdventureSetup, Position } from './position';
import { prizeAt, type Enhancement } from './world';

function findOf({ word }: Enhancement): Find {
  return `word:${folded(word)}`;
}

export function finds(position: Position, { content, options }: AdventureSetup): Find[] {
  const { phase, carried, taken = [], daylight } = position;
  const { size, expedition } = options;
  const isWon = phase === 'victory';
  return [
    ...[...taken, ...carried].map((word) => findOf(prizeAt(content, word))),
    ...feats({
      wednesday: isWon && !size && !expedition,
      hike: isWon && size === 'large',
      'too-nice': phase === 'stranded',
      expedition: isWon && expedition,
      'long-expedition': isWon && expedition === 'large',
      dusk: isWon && daylight !== undefined && daylight <= 1,
    }),
  ];
}

export function collections(): Collection[] {
  const { plain, fine } = stock().words;
  const written = builtInWorld({}, '').rooms.flatMap((room) => ('prize' in room ? room.prize : []));
  const words = new Map([...written, ...plain, ...fine].map((word) => [findOf(word), word]));
  const items = [...words].map(([find, { word, text }]) => ({ find, name: word, about: text }));
  return [{ noun: ['word', 'words'], items }];
}
