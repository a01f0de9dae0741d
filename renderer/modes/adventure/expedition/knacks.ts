import { joined, type Text } from '../../../../core/messages/text';
import type { World } from '../../../../core/modes/adventure/content/world';
import { swordOf } from '../../../../core/modes/adventure/expedition/sword';
import {
  describeKind,
  TARGETS,
} from '../../../../core/modes/adventure/expedition/words/descriptions';
import { KNACK_WORDS } from '../../../../core/modes/adventure/expedition/words/messages';
import type { Icon } from '../../../ui/icon';
import { WORD_LOOKS } from '../words';

/** What a sword can do beyond the four powers, in a word or two each. */
export function knacksOf(world: World, carried: readonly number[]): [Icon, Text][] {
  const sword = swordOf(world, carried);
  const brief = (knack: keyof typeof KNACK_WORDS.brief, what: Text): [Icon, Text] => [
    WORD_LOOKS[knack].icon,
    joined([KNACK_WORDS.brief[knack], what]),
  ];
  const amounts = (['first', 'poison', 'riposte', 'charge', 'aim', 'mend'] as const)
    .filter((knack) => sword[knack] > 0)
    .map((knack) => brief(knack, String(sword[knack])));
  const targets = TARGETS.flatMap((knack) =>
    sword.words.flatMap((word) => (word[knack] ? [brief(knack, describeKind(word[knack]))] : [])),
  );
  return [...amounts, ...targets];
}
