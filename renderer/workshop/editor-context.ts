import { useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { Problem } from '../../core/content/source';
import type { Editor, EditorSnapshot } from '../../core/workshop/editor/editor.machine';
import type { Kind } from '../../core/workshop/kinds/kind';
import { hasSameThings } from '../../core/workshop/names';

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditorActor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('This part belongs inside an open draft.');
  return editor;
}

export function useEditor<Selected>(select: (snapshot: EditorSnapshot) => Selected): Selected {
  return useSelector(useEditorActor(), select);
}

export function useKind(): Kind {
  return useEditor(({ context }) => context.kind);
}

/** The piece as the forms see it. */
export function usePiece(): unknown {
  return useEditor(({ context }) => context.manuscript?.value);
}

/** As `usePiece`, for what shows no prose and so need not follow it. */
export function useThings(): unknown {
  const kind = useKind();
  return useSelector(
    useEditorActor(),
    ({ context }) => context.manuscript?.value,
    (one, other) => one === other || hasSameThings(kind, one, other),
  );
}

const NO_PROBLEMS: readonly Problem[] = [];

export function useProblems(): readonly Problem[] {
  return useEditor(({ context }) => context.inspection?.problems ?? NO_PROBLEMS);
}
