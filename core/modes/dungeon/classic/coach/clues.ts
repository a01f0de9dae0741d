import { folded } from '../../../../game/words';
import { plain } from '../../../../messages/grammar';
import { narrate } from '../words/narrate';
import { CLUES } from './campaign-clues';
import type { DungeonMoment } from './waste';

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
