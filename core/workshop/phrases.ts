import { rulesetFor } from '../game/mode';
import { phrasesOf, type Phrase } from '../messages/catalogue';
import { COMMON } from '../messages/messages';
import type { Kind } from './kinds/kind';

/** All that the game can say under the piece's rules, which is what an author may reword. */
export function phrasesFor({ mode }: Kind, piece: unknown): Phrase[] {
  return phrasesOf([rulesetFor(mode, {}, piece).messages ?? [], COMMON]);
}
