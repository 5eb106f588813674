import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EditorParts } from '../editor.js';
import { CommandButton } from './command-items.js';
import { useObservable } from './hooks.js';
import { watchAssetDrops } from './viewport-drop.js';
import { ViewportToolbar } from './viewport-toolbar.js';

/** Holds the editor's canvas. Over that lie the element in which Play runs, and the welcome while no scene is open. */
export function ViewportPanel({ editor }: { editor: EditorParts }): VNode {
  const canvas = editor.app.window.canvas as HTMLCanvasElement;
  const mode = useObservable(editor.mode);
  const hasScene = useObservable(editor.document) !== undefined;
  const stage = useRef<HTMLDivElement>(null);
  const playHost = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    stage.current?.prepend(canvas);
    editor.play.host = playHost.current as HTMLElement;
    return watchAssetDrops(editor, canvas);
  }, []);
  useLayoutEffect(() => {
    const wasCovered = canvas.inert;
    canvas.inert = !hasScene || mode !== 'editing';
    // The game's canvas or the welcome's button may have had the focus, and is gone now.
    if (wasCovered && !canvas.inert && document.activeElement === document.body) canvas.focus({ preventScroll: true });
  }, [hasScene, mode]);

  return (
    <>
      <ViewportToolbar editor={editor} />
      <div class={`hz-stage hz-${mode}`} ref={stage}>
        <div class="hz-play-host" ref={playHost} />
        {mode !== 'editing' && <div class="hz-play-state">{mode === 'paused' ? 'Paused' : 'Playing'}</div>}
        {!hasScene && (
          <div class="hz-welcome">
            <h2>No scene is open</h2>
            <p>A scene is a file of your project, which the game loads.</p>
            <div>
              <CommandButton editor={editor} name="newScene" icon="add" class="hz-primary">
                New scene…
              </CommandButton>
              <CommandButton editor={editor} name="openScene" icon="folder">
                Open scene…
              </CommandButton>
            </div>
          </div>
        )}
      </div>
    </>
  );
}
