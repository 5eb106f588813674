import type { Command } from '../core/commands.js';
import type { EditorContext } from '../core/editor-context.js';
import type { OpenScene } from './open-scene.js';
import type { Workspace } from './workspace.js';

/**
 * A command that works on the open scene and on files. It waits for its turn in the workspace's queue, and by default
 * is enabled in edit mode only.
 */
export function sceneCommand<Value>(
  { mode }: EditorContext,
  workspace: Workspace,
  options: Omit<Command, 'run'>,
  run: (scene: OpenScene, value: Value) => Promise<unknown>,
): Command {
  const { isEnabled = () => mode.value === 'editing' } = options;
  return {
    ...options,
    isEnabled: () => workspace.scene !== undefined && isEnabled(),
    run: (value: Value) => workspace.queue.run(() => run(workspace.scene as OpenScene, value)),
  };
}
