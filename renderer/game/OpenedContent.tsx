import { useMemo, type ReactNode } from 'react';
import type { SourceFile } from '../../core/content/source';
import type { ContentFormat } from '../../core/game/mode';
import { Problems } from '../ui/Problems';

interface OpenedContentProps<Content> {
  readonly format: ContentFormat<Content>;
  readonly files: readonly SourceFile[];
  readonly children: (content: Content) => ReactNode;
}

/** Loads a player's files, and shows either what is wrong with them or what comes next. */
export function OpenedContent<Content>(props: OpenedContentProps<Content>): ReactNode {
  const { format, files, children } = props;
  const loaded = useMemo(() => format.load(files), [format, files]);
  if (!loaded.ok) return <Problems kind="faults" problems={loaded.problems} />;
  return (
    <>
      <Problems kind="warnings" problems={loaded.warnings} />
      {children(loaded.content)}
    </>
  );
}
