import type { ReactNode } from 'react';
import { KeyScope, topicOf } from '../input/KeyScope';
import { GlossaryContext } from '../table/Glossed';
import { COMMON_TERMS, glossaryOf } from './glossary';
import type { ModeDoor } from './mode-screens';

/** Whatever is inside has this mode's keys and terms. */
export function ModeScope({
  door,
  children,
}: {
  readonly door: ModeDoor | undefined;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <KeyScope topic={door && topicOf(door)}>
      <GlossaryContext value={door ? glossaryOf(door) : COMMON_TERMS}>{children}</GlossaryContext>
    </KeyScope>
  );
}
