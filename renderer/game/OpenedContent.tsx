import type { ReactNode } from 'react';
import type { Loaded } from '../../core/content/source';
import type { ContentFormat } from '../../core/game/mode';
import { useSubject } from '../app-context';
import { Problems } from '../ui/Problems';

interface OpenedContentProps<Content> {
  /** The format that read them, which gives the content its type. */
  readonly format: ContentFormat<Content>;

  readonly children: (content: Content) => ReactNode;
}

/** Shows either what is wrong with the files that the player opened, or what comes next. */
export function OpenedContent<Content>({ children }: OpenedContentProps<Content>): ReactNode {
  const loaded = useSubject('opened')?.loaded as Loaded<Content> | undefined;
  if (!loaded) return null;
  if (!loaded.ok) return <Problems kind="faults" problems={loaded.problems} />;
  return (
    <>
      <Problems kind="warnings" problems={loaded.warnings} />
      {children(loaded.content)}
    </>
  );
}
