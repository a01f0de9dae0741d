import * as z from 'zod';
import type { Text } from '../messages/text';
import { figure } from './words';

const lineSchema = z.object({
  text: z.string(),
  /**
   * `scene` describes a place, `speech` is spoken, and `heading` starts a part. `status` gives figures
   * and rules that the window shows on its cards, and so only speaks.
   */
  tone: z.enum(['plain', 'heading', 'scene', 'speech', 'good', 'bad', 'status']),
});
export type Tone = z.infer<typeof lineSchema>['tone'];

/** The rules give its words as `Text`, and a player is shown strings. */
export interface Line<Words extends Text = string> {
  readonly text: Words;
  readonly tone: Tone;
}

/** What was told after the first `at` moves: passage 0 is the opening. */
export const passageSchema = z.object({ at: z.int().min(0), lines: z.array(lineSchema) });
export type Passage = z.infer<typeof passageSchema>;

export function say<Words extends Text>(text: Words, tone: Tone = 'plain'): Line<Words> {
  return { text, tone };
}

/** A line for a text that an author may have left out. */
export function sayIfAny(text: Text | false | undefined, tone?: Tone): Line<Text>[] {
  return text ? [say(text, tone)] : [];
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
  const head = lines.slice(0, LONGEST_PASSAGE / 2);
  const tail = lines.slice(1 - LONGEST_PASSAGE / 2);
  const gap = say(`(${figure(lines.length - head.length - tail.length)} lines are left out here.)`);
  return { at, lines: [...head, gap, ...tail] };
}
