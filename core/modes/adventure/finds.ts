import { feats, type Find } from '../../game/finds';
import { folded } from '../../game/words';
import { prizeAt, type Enhancement, type World } from './content/world';
import type { Position } from './position';

export function wordFind({ word }: Enhancement): Find {
  return `word:${folded(word)}`;
}

/** `words` are all that the hero has had. */
export function journeyFinds(
  world: World,
  { phase }: Position,
  words: readonly number[],
  isWritten: boolean,
): Find[] {
  return [
    ...words.map((word) => wordFind(prizeAt(world, word))),
    ...feats({ wednesday: phase === 'victory' && isWritten, 'too-nice': phase === 'stranded' }),
  ];
}
