import * as z from 'zod';
import { saveSchema, type Save } from './save';

/** Far more than autoplay makes between two writes of the whole save. */
const TAIL_MOVES = 500;

/** The newest part of a save, which stays small however long the game is. */
export const tailSchema = saveSchema.omit({
  options: true,
  content: true,
  houseRules: true,
  parts: true,
  checkpoints: true,
});
export type Tail = z.infer<typeof tailSchema>;

/** For a save with no undone moves. */
export function tailOf(save: Save): Tail {
  return tailSchema.parse({
    ...save,
    moves: save.moves.slice(-TAIL_MOVES),
    story: save.story.slice(-1),
  });
}

/** The save brought up to its tail, or nothing if the tail does not lead on from it. */
export function withTail(save: Save, tail: Tail): Save | undefined {
  const from = tail.cursor - tail.moves.length;
  const shared = Array.from(save.moves.slice(from, save.cursor));
  const leadsOn =
    tail.id === save.id &&
    tail.createdAt === save.createdAt &&
    tail.playedAt > save.playedAt &&
    from <= save.cursor &&
    shared.every((move, index) => move === tail.moves[index]);
  if (!leadsOn) return undefined;
  const moves = [...Array.from(save.moves.slice(0, from)), ...Array.from(tail.moves)];
  // The setup is the save's, and so is the version that describes it.
  const { rulesVersion } = save;
  return {
    ...save,
    ...tail,
    rulesVersion,
    moves: typeof save.moves === 'string' ? moves.join('') : moves,
  };
}
