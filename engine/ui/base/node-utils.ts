import { describe } from '../../checks/checks.js';
import { Rect } from '../../math/rect.js';
import type { Size } from '../../math/vector.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';

const scratch = /* @__PURE__ */ new Rect();

export function checkNode(call: string, node: SceneNode): void {
  if (!(node instanceof SceneNode)) throw new TypeError(`${call}: expected a SceneNode, but got ${describe(node)}.`);
}

export function checkString(what: string, text: string): string {
  if (typeof text === 'string') return text;
  throw new TypeError(`${what} must be a string, but got ${describe(text)}.`);
}

/** The node and its ancestors, nearest first. */
export function ancestorsOf(node: SceneNode): SceneNode[] {
  const ancestors: SceneNode[] = [];
  for (let each: SceneNode | undefined = node; each; each = each.parent) ancestors.push(each);
  return ancestors;
}

/** Whether a node is `top` or one of its descendants. */
export function isInSubtree(node: SceneNode, top: SceneNode): boolean {
  for (let each: SceneNode | undefined = node; each; each = each.parent) if (each === top) return true;
  return false;
}

/** Whether the node and all its ancestors are visible. */
export function isShown(node: SceneNode): boolean {
  for (let each: SceneNode | undefined = node; each; each = each.parent) if (!each.visible) return false;
  return true;
}

/** Whether the node is in a scene, and it or an ancestor is paused. */
export function isPausedInTree(node: SceneNode): boolean {
  for (let each: SceneNode | undefined = node; each; each = each.parent)
    if (each.paused) return node.scene !== undefined;
  return false;
}

/** The size that a node takes up in its parent's space, ignoring rotation. */
export function scaledSize(node: SceneNode): Size {
  const { width, height } = localBoundsOf(node, scratch);
  return { width: width * Math.abs(node.scaleX), height: height * Math.abs(node.scaleY) };
}

/** Wakes an on-demand app, if the node is in an attached scene. */
export function requestFrameFor({ scene }: SceneNode): void {
  if (scene?.isAttached) scene.app.requestFrame();
}

const weakRefs = /* @__PURE__ */ new WeakMap<SceneNode, WeakRef<SceneNode>>();

/** The same weak reference at every call. Focus holds these, so that it never keeps a removed node alive. */
export function weakRefTo(node: SceneNode): WeakRef<SceneNode> {
  let reference = weakRefs.get(node);
  if (!reference) weakRefs.set(node, (reference = new WeakRef(node)));
  return reference;
}

/** The node while it is in a scene. The result therefore never depends on when garbage is collected. */
export function nodeInScene(reference: WeakRef<SceneNode> | undefined): SceneNode | undefined {
  const node = reference?.deref();
  return node?.scene && node;
}
