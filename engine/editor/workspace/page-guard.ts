import type { EditorContext } from '../core/editor-context.js';
import type { Workspace } from './workspace.js';

/** Warns before the page closes with unsaved work. Returns a function that reloads the page with no warning. */
export function guardPage({ app, commands }: EditorContext, workspace: Workspace): () => void {
  const page = app.window.canvas?.ownerDocument.defaultView;
  let isReloading = false;
  const onBeforeUnload = (event: Event): void => {
    // As before any command, the panels complete what is being typed.
    commands.requests.emit('closePage');
    workspace.scene?.draft.flush();
    if (workspace.hasUnsavedWork && !isReloading) event.preventDefault();
    isReloading = false;
  };
  page?.addEventListener('beforeunload', onBeforeUnload);
  app.addSystem({ onClose: () => page?.removeEventListener('beforeunload', onBeforeUnload) });
  return () => {
    isReloading = true;
    page?.location.reload();
  };
}
