import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EditorParts } from '../editor.js';
import { ViewportToolbar } from './viewport-toolbar.js';

/** Holds the editor's canvas, and over it the element in which Play runs. */
export function ViewportPanel({ editor }: { editor: EditorParts }): VNode {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.current?.prepend(editor.app.window.canvas as HTMLCanvasElement), []);
  return (
    <>
      <ViewportToolbar editor={editor} />
      <div class="hz-stage" ref={stage} />
    </>
  );
}
