import type { Offer } from '../../../game/ruleset';
import type { Setup } from '../../../game/setup';
import { plain } from '../../../messages/grammar';
import { asTyped, type Message, type Text } from '../../../messages/text';
import { worded } from '../../../messages/wording';
import type { Direction, World } from '../content/world';
import { isStranded } from '../goal';
import { isLocked } from '../keys';
import { exitsOf } from '../map';
import { ANSWER, stepTowards } from '../moves';
import type { Position } from '../position';
import { finished } from '../rules';
import { ACTIONS } from './messages';

const ARROWS: Record<Direction, string> = {
  north: 'ArrowUp',
  east: 'ArrowRight',
  south: 'ArrowDown',
  west: 'ArrowLeft',
};

/** An offer whose English label starts with the letter that chooses it. */
export function offer(label: Message, detail?: Text): Offer<Text> {
  const letter = label.template.charAt(0).toLowerCase();
  return { move: letter, label, keys: [letter], ...(detail && { detail }) };
}

export function answerOffer(detail?: Text): Offer<Text> {
  return { ...offer(ACTIONS.labels.Answer, detail), move: ANSWER, freeText: true };
}

export function laughOffer(world: World, position: Position, gift: Text): Offer<Text> {
  const strands = isStranded(world, finished(position));
  return offer(ACTIONS.labels.Laugh, strands ? ACTIONS.strands : gift);
}

/** `keyTo` and `ahead` say what is known of a room that is locked, and of one that is not. */
export function wayOffers(
  world: World,
  { room, done }: Position,
  known: Record<'keyTo' | 'ahead', (room: number) => Text>,
): Offer<Text>[] {
  return exitsOf(world, room).map(({ direction, to }) => ({
    ...offer(
      ACTIONS.ways[direction],
      isLocked(world, to, done) ? ACTIONS.locked({ key: known.keyTo(to) }) : known.ahead(to),
    ),
    keys: [stepTowards(direction), ARROWS[direction]],
  }));
}

/** "(N)orth", or "Eat S(t)ubborn": a numbered offer has its letter in its last word. In a piece's words, "(W) Oeste". */
function entryOf({ move, label: words, keys = [] }: Offer<Text>, setup: Setup): string {
  const [key = move] = keys;
  const label = worded(words, setup);
  if (/\d/.test(key) || label !== plain(words)) return `(${key.toUpperCase()}) ${label}`;
  const from = /^\d$/.test(move) ? label.lastIndexOf(' ') + 1 : 0;
  return label.slice(0, from) + label.slice(from).replace(new RegExp(key, 'i'), '($&)');
}

/** "(N)orth, (E)ast", already in the piece's words. */
export function menuOf(offered: readonly Offer<Text>[], setup: Setup): Text {
  return asTyped(offered.map((each) => entryOf(each, setup)).join(', '));
}
