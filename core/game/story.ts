import * as z from 'zod';
import { figure } from './words';

const lineSchema = z.object({
  text: z.string(),
  /** `scene` describes a place, `speech` is spoken, `status` gives figures, `heading` starts a part. */
  tone: z.enum(['plain', 'heading', 'scene', 'speech', 'good', 'bad', 'status']),
});
export type Line = z.infer<typeof lineSchema>;
export type Tone = Line['tone'];

/** What was told after the first `at` moves: passage 0 is the opening. */
export const passageSchema = z.object({ at: z.int().min(0), lines: z.array(lineSchema) });
export type Passage = z.infer<typeof passageSchema>;

export function say(text: string, tone: Tone = 'plain'): Line {
  return { text, tone };
}

const RECENT_LINES = 80;

/** The latest whole passages; older ones are rebuilt from the moves when asked for. */
export function recentStory(story: readonly Passage[]): Passage[] {
  let lines = 0;
  const first = story.findLastIndex(
    (passage) => (lines += Math.max(1, passage.lines.length)) >= RECENT_LINES,
  );
  return story.slice(Math.max(0, first));
}

const LONGEST_PASSAGE = 400;

/** A hundred bosses can strike a hundred members in one move: more than a save or a window should hold. */
export function abridged(passage: Passage): Passage {
  const { at, lines } = passage;
  if (lines.length <= LONGEST_PASSAGE) return passage;
  const [head, tail] = [lines.slice(0, LONGEST_PASSAGE / 2), lines.slice(1 - LONGEST_PASSAGE / 2)];
  const gap = say(`(${figure(lines.length - head.length - tail.length)} lines are left out here.)`);
  return { at, lines: [...head, gap, ...tail] };
}
