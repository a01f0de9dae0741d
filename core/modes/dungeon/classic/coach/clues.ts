import { folded } from '../../../../game/words';
import { plain } from '../../../../messages/grammar';
import { narrate } from '../words/narrate';
import type { DungeonMoment } from './waste';

/** The built-in campaign's clues word for word, by room and choice, or by room for any choice. */
export const CLUES: Readonly<Record<string, readonly string[]>> = {
  'dark-corridor': ['the flagstones are very clean and sag a little, like a tablecloth'],
  'enquiries 5': ['Sign, and you never leave this desk'],
  'warehouse 3': ['One is marked HARMLESS, and is buzzing'],
  gantry: ['The crane’s hook swings out of the dark, straight at your head'],
  sluice: [
    'Red wheel lets the river in, green lets it out',
    'weed streaming into the drain under the green',
  ],
  porch: ['The suns and crowns are as good as new. The snakes are worn almost flat'],
  'refectory 1': ['Round the delicious-smelling stew the flies lie in a neat ring, on their backs'],
  'chapel 1': [
    'Ossery fought ninety duels and bowed to nobody',
    'There is a cushion to kneel on, with a long, level scratch in the wall beside it',
  ],
  flue: ['The left shaft is black with soot. The right one is full of cobwebs'],
  'ramp 3': ['a deep, round groove worn down the middle'],
  ramp: ['There is a niche in the wall, with a saint in it'],
  'hatchery 1': ['One egg, the size of a wheel of cheese, sits on a brass balance'],
  'last-dash': [
    'She strikes at whatever runs straight',
    'Twenty yards of open floor, and one stone pillar',
  ],
};

/** Shorter words are mostly "the" and "for". */
const TELLING_WORD = /\p{L}{4,}/gu;

function wordsOf(text: string): string[] {
  return folded(text).match(TELLING_WORD) ?? [];
}

/** What the dungeon master had said between two points of the game. */
function toldBetween({ setup, points }: DungeonMoment, from: number, to: number): string[] {
  return points
    .slice(from, to + 1)
    .flatMap(({ happened }) => happened.flatMap((happening) => narrate(happening, setup)))
    .flatMap(({ text, tone }) => (tone === 'scene' ? [plain(text)] : []));
}

/** A known clue to this choice, if the player had been told it by then. */
export function clueTo(moment: DungeonMoment): string | undefined {
  const { position, points, at } = moment;
  const keys = [`${position.room} ${points[at]?.move ?? ''}`, position.room];
  const clues = keys.flatMap((key) => (Object.hasOwn(CLUES, key) ? (CLUES[key] ?? []) : []));
  if (clues.length === 0) return undefined;
  const told = toldBetween(moment, 0, at);
  return clues.find((clue) => told.some((text) => text.includes(clue)));
}

/** A file marks no clues. The nearest thing is what the room said of something that only this choice names. */
export function mentionOf(
  moment: DungeonMoment,
  label: string,
  otherLabels: readonly string[],
): string | undefined {
  const { position, points, at } = moment;
  const shared = otherLabels.flatMap(wordsOf);
  const own = wordsOf(label).filter((word) => !shared.includes(word));
  const elsewhere = points
    .slice(0, at)
    .findLastIndex((point) => point.position.room !== position.room);
  return toldBetween(moment, elsewhere + 1, at)
    .flatMap((text) => text.split(/(?<=[.!?])\s+/))
    .findLast((sentence) => wordsOf(sentence).some((word) => own.includes(word)))
    ?.replace(/[.!?]$/, '');
}
