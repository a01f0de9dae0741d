import { useEffect, useRef, type ReactNode } from 'react';
import { useEditorActor } from './editor-context';
import { mountText } from './text-editor';

/** In a shadow root CodeMirror adopts its styles, where in the page it would need an inline tag. */
export function TextView(): ReactNode {
  const editor = useEditorActor();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    return root && mountText(root, editor);
  }, [editor]);
  return <div ref={host} data-field />;
}
