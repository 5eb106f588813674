import { SceneNode } from '../../scene/graph/scene-node.js';
import { asTransient } from '../../scene/graph/transient-nodes.js';
import { firstFocusable, type Semantics, semanticsOf } from '../focus/semantics.js';
import { mergeAndWatch, mergeSemantics } from '../focus/set-semantics.js';
import type { Draggable } from './draggable.js';

/**
 * Makes a draggable node focusable, and has activation pick it up unless the node has an action of its own.
 * Returns a function that undoes this.
 */
export function addDragSemantics<Data>(draggable: Draggable<Data>): () => void {
  const { node } = draggable;
  mergeSemantics(node, {});
  const semantics = semanticsOf(node) as Semantics;
  // The copy keeps a widget's getters as getters.
  const original: Semantics = Object.defineProperties({}, Object.getOwnPropertyDescriptors(semantics)) as Semantics;
  // A button with no `onClick` has nothing to do when it is activated.
  const hasAction = (): boolean => !!original.onActivate && !('onClick' in node && node.onClick === undefined);
  const changes: Partial<Semantics> = {
    get name() {
      return draggable.accessibleName ?? (original.name || draggable.type.name);
    },
    focusable: true,
    // A node that a pointer is dragging cannot be used as well.
    onActivate: () => (hasAction() && !draggable.drag ? original.onActivate?.() : draggable._pickUp()),
  };
  // A button may not contain other controls.
  if (original.role === 'none') Object.assign(changes, { role: firstFocusable(node) ? 'group' : 'button' });
  mergeSemantics(node, changes);
  const handle = original.onActivate && addHandle(draggable, hasAction);
  return () => {
    handle?.removeFromParent();
    if (semanticsOf(node) !== semantics) return;
    for (const key of Object.keys(changes)) {
      const descriptor = Object.getOwnPropertyDescriptor(original, key) ?? { value: undefined };
      mergeSemantics(node, Object.defineProperty({}, key, { ...descriptor, configurable: true }));
    }
  };
}

/** Assistive technology can only activate, so a node with an action of its own gets a second button that picks it up. */
function addHandle<Data>(draggable: Draggable<Data>, hasAction: () => boolean): SceneNode {
  const handle = draggable.node.addChild(asTransient(new SceneNode()), Number.MAX_SAFE_INTEGER);
  mergeAndWatch(handle, {
    get role() {
      return hasAction() && draggable.enabled && draggable.data !== undefined ? 'button' : 'none';
    },
    get name() {
      return draggable._pickUpName;
    },
    focusable: false,
    onActivate: () => draggable._pickUp(),
    _isBesideParent: true,
  });
  return handle;
}
