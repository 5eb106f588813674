import { describe } from '../math/checks.js';
import { boundsOf } from '../math/geometry.js';
import { Rect } from '../math/rect.js';
import type { Size } from '../math/vector.js';
import type { Attachment } from '../scene/node-data.js';
import { localBoundsOf } from '../scene/placement.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { SceneNode } from '../scene/scene-node.js';

export function checkNode(call: string, node: SceneNode): void {
  if (!(node instanceof SceneNode)) throw new TypeError(`${call}: expected a SceneNode, but got ${describe(node)}.`);
}

/** The node and its ancestors, nearest first. */
export function lineageOf(node: SceneNode): SceneNode[] {
  const lineage: SceneNode[] = [];
  for (let each: SceneNode | undefined = node; each; each = each.parent) lineage.push(each);
  return lineage;
}

export function isShown(node: SceneNode): boolean {
  for (let each: SceneNode | undefined = node; each; each = each.parent) if (!each.visible) return false;
  return true;
}

/** The upright rectangle of the view around a node. */
export function viewBoxOf(node: SceneNode): Rect {
  const { x, y, right, top } = localBoundsOf(node._data);
  const corners = [x, right].flatMap((across) => [y, top].map((up) => node.localToView({ x: across, y: up })));
  const box = boundsOf(corners, 0);
  return new Rect(box.x, box.y, box.width, box.height);
}

/** Moves a node so that its rectangle, as scaled, has its bottom left there in its parent's space. */
export function placeCorner(node: SceneNode, left: number, bottom: number): void {
  const { x, y } = localBoundsOf(node._data);
  node.x = left - x * Math.abs(node.scaleX);
  node.y = bottom - y * Math.abs(node.scaleY);
}

/** The size that a node takes up in its parent, rotation apart. */
export function footprintOf(node: SceneNode): Size {
  const { width, height } = localBoundsOf(node._data);
  return { width: width * Math.abs(node.scaleX), height: height * Math.abs(node.scaleY) };
}

/** Runs `join` whenever the node comes into a scene, and what it returns when the node leaves. Returns a way to stop. */
export function whileInScene(node: SceneNode, join: (scene: SceneLayer) => () => void, onEnd?: () => void): () => void {
  let leave: (() => void) | undefined;
  const attachment: Attachment = {
    _enter: (stage) => (leave = join(stage.scene as SceneLayer)),
    _leave() {
      leave?.();
      leave = undefined;
    },
    _destroy() {
      attachment._leave();
      node._data.release(attachment);
      onEnd?.();
    },
  };
  node._data.attach(attachment);
  return () => attachment._destroy();
}
