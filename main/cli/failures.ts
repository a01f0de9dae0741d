import { formatWithExcerpt, type Problem } from '../../core/content/source';

export const EXIT = { done: 0, badFile: 1, wrongUsage: 2 } as const;

/** A file cannot be read, understood or written. */
export class FileError extends Error {
  constructor(...problems: Problem[]) {
    super(problems.map(formatWithExcerpt).join('\n'));
  }
}

/** The arguments make no sense, whatever the files hold. */
export class UsageError extends Error {}

/** Whoever was reading the output has stopped, as `head` does. That is no fault. */
export class ClosedPipe extends Error {}
