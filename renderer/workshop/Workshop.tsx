import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { Ports } from '../../core/app/ports';
import { KINDS } from '../../core/workshop/kinds/kinds';
import { workshopWith } from '../../core/workshop/provide';
import type { Workshop as WorkshopActor } from '../../core/workshop/workshop.machine';
import type { Host } from '../../core/app/errands/storage';
import { Drafts } from './Drafts';
import { Editor } from './Editor';
import { EditorContext } from './editor-context';

/** Gives the workshop's chart, once the screens that its trials use have loaded. */
export async function prepare(host: Host): ReturnType<Ports['loadWorkshop']> {
  await Promise.all(Object.values(KINDS).map(({ mode }) => host.loadMode(mode.id)));
  return workshopWith(host);
}

export function Workshop({ workshop }: { readonly workshop: WorkshopActor }): ReactNode {
  const editor = useSelector(workshop, ({ children }) => children.editor);
  if (!editor) return <Drafts workshop={workshop} />;
  return (
    <EditorContext key={editor.sessionId} value={editor}>
      <Editor onLeave={() => workshop.send({ type: 'browse' })} />
    </EditorContext>
  );
}
