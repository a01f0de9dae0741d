import type { Notice, PostedNotice } from './app.types';

/** A new notice replaces its own repeat and any passing one, but never one that offers an action. */
export function withNotice(notices: readonly PostedNotice[], notice: Notice): PostedNotice[] {
  const isOutdated = ({ text, passing, action }: Notice): boolean =>
    !action && (passing ?? text === notice.text);
  const id = (notices.at(-1)?.id ?? 0) + 1;
  return [...notices.filter((other) => !isOutdated(other)), { ...notice, id }];
}
