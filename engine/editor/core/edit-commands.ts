import { topIdOf } from '../../scene-files/scene-data.js';
import type { JsonObject } from '../../schema/json.js';
import { duplicateNodes } from '../model/clipboard.js';
import { revertInstances, unpackInstances } from '../model/instance-edits.js';
import {
  addComponent,
  addNode,
  moveNodes,
  type NewNode,
  type Place,
  removeComponents,
  removeNodes,
} from '../model/node-edits.js';
import type { PatchBuilder } from '../model/patch-builder.js';
import { type PropertyChanges, setProperties } from '../model/property-edits.js';
import { checkedNode } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { Command } from './commands.js';
import { type EditorContext, editingStateOf } from './editor-context.js';

/** The commands that change the open scene and need no file. Those that take `ids` use the selection by default. */
export function editCommands(context: EditorContext): Record<string, Command> {
  const { current, isEditing, hasSelection } = editingStateOf(context);
  const selectedInstances = (): string[] =>
    [...new Set(current().selection.ids.map(topIdOf))].filter(
      (id) => current().records.record(id)?.prefab !== undefined,
    );
  const hasInstance = (): boolean => isEditing() && selectedInstances().length > 0;
  const edit = <Result>(label: string, build: (document: SceneDocument, patch: PatchBuilder) => Result): Result =>
    current().edit(label, (patch) => build(current(), patch));
  const command = <Value>(run: (value: Value) => unknown, options: Partial<Command> = {}): Command => ({
    isEnabled: isEditing,
    ...options,
    run,
  });

  return {
    undo: command(() => current().undo(), {
      label: 'Undo',
      keys: ['Mod+Z'],
      isEnabled: () => isEditing() && current().history.undo.length > 0,
    }),
    redo: command(() => current().redo(), {
      label: 'Redo',
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      isEnabled: () => isEditing() && current().history.redo.length > 0,
    }),
    beginGroup: command((label: string) => current().beginGroup(label)),
    endGroup: command(() => current().endGroup()),
    cancelGroup: command(() => current().cancelGroup()),

    select: command((ids: readonly string[]) =>
      current().selection.set(ids.map((id) => checkedNode(current(), id).id)),
    ),
    selectAll: command(() => current().selection.set(current().tree.childrenOf(current().rootId)), {
      label: 'Select all',
      keys: ['Mod+A'],
    }),

    setProperties: command(
      ({
        label = 'Change property',
        changes,
      }: {
        label?: string;
        changes: readonly (readonly [string, PropertyChanges])[];
      }) =>
        edit(label, (document, patch) => {
          for (const [id, each] of changes) setProperties(document, patch, id, each);
        }),
    ),
    addNode: command(({ parent = current().rootId, before, ...node }: NewNode & Partial<Place>) =>
      current().selection.set([
        edit('Add node', (document, patch) => addNode(document, patch, node, { parent, before })),
      ]),
    ),
    moveNodes: command(({ ids = current().selection.ids, ...place }: Place & { ids?: readonly string[] }) =>
      edit('Move in hierarchy', (document, patch) => moveNodes(document, patch, ids, place)),
    ),
    duplicate: command(
      () =>
        current().selection.set(
          edit('Duplicate', (document, patch) => duplicateNodes(document, patch, document.selection.ids)),
        ),
      { label: 'Duplicate', keys: ['Mod+D'], isEnabled: hasSelection },
    ),
    delete: command(() => edit('Delete', (document, patch) => removeNodes(document, patch, document.selection.ids)), {
      label: 'Delete',
      keys: ['Delete', 'Backspace'],
      isEnabled: hasSelection,
    }),
    addComponent: command(
      ({
        ids = current().selection.ids,
        type,
        properties,
      }: {
        ids?: readonly string[];
        type: string;
        properties?: JsonObject;
      }) =>
        edit(`Add ${type}`, (document, patch) => ids.map((id) => addComponent(document, patch, id, type, properties))),
    ),
    removeComponents: command((ids: readonly string[]) =>
      edit('Remove component', (document, patch) => removeComponents(document, patch, ids)),
    ),
    unpackPrefab: command(
      () => edit('Unpack prefab', (document, patch) => unpackInstances(document, patch, selectedInstances())),
      { label: 'Unpack prefab', isEnabled: hasInstance },
    ),
    revertPrefab: command(
      () => edit('Revert to prefab', (_document, patch) => revertInstances(patch, selectedInstances())),
      { label: 'Revert to prefab', isEnabled: hasInstance },
    ),
  };
}
