import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { EditorParts } from '../../editor.js';
import { fileNameOf } from '../../workspace/project-paths.js';
import { CommandButton } from '../command-items.js';
import { useObservable, useSubscription } from '../hooks.js';
import { Icon } from '../icons.js';
import { MenuBar } from './menu-bar.js';

/** The menus, the most used commands, and the name and state of the open scene. It also keeps the page's title. */
export function TopBar({ editor }: { editor: EditorParts }): VNode {
  const { workspace } = editor;
  const path = useObservable(workspace.path);
  const isDirty = useObservable(workspace.isDirty);
  const isConnected = useObservable(workspace.isConnected);
  const outer = useObservable(workspace.trail).at(-1);
  useObservable(editor.mode);
  useSubscription(useObservable(editor.document)?.changes);

  const name = path && fileNameOf(path);
  useLayoutEffect(() => {
    const earlier = document.title;
    document.title = `${isDirty ? '• ' : ''}${name ? `${name} – ` : ''}hazel-web editor`;
    return () => void (document.title = earlier);
  }, [name, isDirty]);

  return (
    <>
      <div class="hz-top-side">
        <MenuBar editor={editor} />
        <span class="hz-separator" />
        <CommandButton editor={editor} name="save" icon="save" />
        <CommandButton editor={editor} name="undo" icon="undo" />
        <CommandButton editor={editor} name="redo" icon="redo" />
      </div>
      <div class="hz-play-buttons" role="group" aria-label="Play controls">
        <CommandButton editor={editor} name="play" icon="play" />
        <CommandButton editor={editor} name="pause" icon="pause" />
        <CommandButton editor={editor} name="step" icon="step" />
        <CommandButton editor={editor} name="stop" icon="stop" />
      </div>
      <div class="hz-top-side">
        <span role="alert">
          {!isConnected && (
            <span class="hz-notice" title="Your changes are kept in this browser. Start the server again to save them.">
              <Icon name="warning" /> Server stopped
            </span>
          )}
        </span>
        {outer !== undefined && (
          <CommandButton editor={editor} name="closePrefab" icon="left">
            <span class="hz-ellipsis">Back to {fileNameOf(outer)}</span>
          </CommandButton>
        )}
        <h1 title={path}>
          <span class="hz-ellipsis">{path ?? 'hazel-web editor'}</span>
          {isDirty && <span class="hz-unsaved" role="img" aria-label="(unsaved)" title="Unsaved changes" />}
        </h1>
        <CommandButton editor={editor} name="showCommands" icon="search" />
      </div>
    </>
  );
}
