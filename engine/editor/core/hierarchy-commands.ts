import { EditError } from '../model/edit-error.js';
import { movableOf, moveNodes, type Place } from '../model/node-edits.js';
import type { NodeSet } from '../model/node-set.js';
import { isInner } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { Command } from './commands.js';
import { type EditorContext, editingStateOf } from './editor-context.js';

/** Where some siblings go, given all of their parent's children and the indexes of the first and last of them. */
type PlaceRule = (parent: string, siblings: readonly string[], first: number, last: number) => Place | undefined;

/** The commands that hide and lock nodes, and that move the selection in the tree by one step. */
export function hierarchyCommands(context: EditorContext): Record<string, Command> {
  const { current, isEditing, hasSelection } = editingStateOf(context);

  /** Adds the nodes to a set, or takes them out if all are in it. */
  const toggle = (set: NodeSet, ids: readonly string[]): void => set.toggle(ids, !ids.every((id) => set.has(id)));
  const toggler = (label: string, key: string, name: 'hidden' | 'locked'): Command => ({
    label,
    keys: [key],
    isEnabled: hasSelection,
    isChecked: () => hasSelection() && current().selection.ids.every((id) => current()[name].has(id)),
    run: () => toggle(current()[name], current().selection.ids),
  });

  const mover = (label: string, key: string, rule: PlaceRule): Command => ({
    label,
    keys: [key],
    isEnabled: hasSelection,
    run() {
      const document = current();
      const ids = movableOf(document, document.selection.ids, 'moved');
      const [parent, ...others] = new Set(ids.map((id) => document.tree.parentOf(id) as string));
      if (others.length > 0) throw new EditError('These nodes have different parents. Select siblings, or drag them.');
      const [siblings, moving] = [document.tree.childrenOf(parent), new Set(ids)];
      const isMoving = (id: string): boolean => moving.has(id);
      const place = rule(parent, siblings, siblings.findIndex(isMoving), siblings.findLastIndex(isMoving));
      if (place) document.edit('Move in hierarchy', (patch) => moveNodes(document, patch, ids, place));
    },
  });

  return {
    selectNone: {
      label: 'Select none',
      keys: ['Mod+Shift+A'],
      isEnabled: hasSelection,
      run: () => current().selection.set([]),
    },
    toggleHidden: toggler('Hide in editor', 'H', 'hidden'),
    toggleLocked: toggler('Lock', 'Shift+L', 'locked'),
    /** Hides or locks the given nodes, or does the opposite, whatever is selected. */
    toggleNodes: {
      isEnabled: isEditing,
      run: ({ ids, state }: { ids: readonly string[]; state: 'hidden' | 'locked' }) => toggle(current()[state], ids),
    },
    // The children that come from a prefab are always first.
    moveUp: mover('Move up', 'Alt+ArrowUp', (parent, siblings, first) =>
      first > 0 && !isInner(siblings[first - 1]) ? { parent, before: siblings[first - 1] } : undefined,
    ),
    moveDown: mover('Move down', 'Alt+ArrowDown', (parent, siblings, _first, last) => ({
      parent,
      before: siblings[last + 2],
    })),
    moveIn: mover('Move into node above', 'Alt+ArrowRight', (_parent, siblings, first) =>
      first > 0 ? { parent: siblings[first - 1] } : undefined,
    ),
    moveOut: mover('Move out of parent', 'Alt+ArrowLeft', (parent) => placeAfter(current(), parent)),
  };
}

/** The place right after a node. The root has none. */
export function placeAfter({ tree }: SceneDocument, id: string): Place | undefined {
  const parent = tree.parentOf(id);
  if (parent === undefined) return undefined;
  const siblings = tree.childrenOf(parent);
  return { parent, before: siblings[siblings.indexOf(id) + 1] };
}
