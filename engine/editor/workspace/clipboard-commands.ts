import { FormatError } from '../../formats/common/format-error.js';
import type { NodeRecord } from '../../scene-files/scene-data.js';
import type { Command } from '../core/commands.js';
import { type EditorContext, editingStateOf } from '../core/editor-context.js';
import { copyNodes, pasteNodes, readClipboard } from '../model/clipboard.js';
import { EditError } from '../model/edit-error.js';
import { removeNodes } from '../model/node-edits.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { OpenScene } from './open-scene.js';
import { prefabsIn } from './prefab-library.js';
import type { Workspace } from './workspace.js';

/** The commands that copy and paste nodes. The panels carry `workspace.clipboard` to and from the system's. */
export function clipboardCommands(context: EditorContext, workspace: Workspace): Record<string, Command> {
  const { current, isEditing, hasSelection } = editingStateOf(context);
  const copy = (): void => void (workspace.clipboard.value = copyNodes(current(), current().selection.ids));

  function cut(): void {
    copy();
    current().edit('Cut', (patch) => removeNodes(current(), patch, current().selection.ids));
  }

  function paste(text = workspace.clipboard.value): Promise<void> | void {
    const scene = workspace.scene as OpenScene;
    const records = recordsOf(scene.document, text);
    const unloaded = prefabsIn(records).filter((address) => !scene.prefabs.get(address)?.nodes);
    if (unloaded.length === 0) return insert(scene, records);
    return workspace.queue.run(async () => {
      await scene.loadPrefabs(unloaded);
      if (scene !== workspace.scene) throw new EditError('Nothing was pasted, because another scene has opened.');
      const cyclic = unloaded.find((address) => scene.prefabs.get(address)?.isCyclic);
      if (cyclic !== undefined)
        throw new EditError(
          `The prefab "${cyclic}" cannot be pasted, because ${scene.path} would then contain itself.`,
        );
      insert(scene, records);
      scene.prefabs.report(() => scene.document.text);
    });
  }

  return {
    cut: { label: 'Cut', keys: ['Mod+X'], isEnabled: hasSelection, run: cut },
    copy: { label: 'Copy', keys: ['Mod+C'], isEnabled: hasSelection, run: copy },
    paste: { label: 'Paste', keys: ['Mod+V'], isEnabled: isEditing, run: paste },
  };
}

function recordsOf(document: SceneDocument, text: unknown): NodeRecord[] {
  const nothing = 'The clipboard holds no nodes. Copy some first.';
  if (typeof text !== 'string') throw new EditError(nothing);
  try {
    return readClipboard(document, text);
  } catch (error) {
    if (error instanceof FormatError) throw new EditError(text.includes('"nodes"') ? error.message : nothing);
    throw error;
  }
}

/** The nodes become the last siblings of the last selected node, or else children of the root. */
function insert({ document }: OpenScene, records: readonly NodeRecord[]): void {
  const parent = document.tree.parentOf(document.selection.ids.at(-1) ?? '') ?? document.rootId;
  document.selection.set(document.edit('Paste', (patch) => pasteNodes(document, patch, records, { parent })));
}
