import type { Box } from '../../collision/hull.js';
import { SpatialHash } from '../../collision/spatial-hash.js';
import { SweptBox } from '../../collision/swept-box.js';
import { Affine } from '../../math/affine.js';
import { boundsOf } from '../../math/geometry.js';
import { invertInto } from '../../math/invert.js';
import type { Rect } from '../../math/rect.js';
import { copyLocalTransform } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { cornersOf } from './outlines.js';

/** A node's children, by the bounds of their subtrees in the node's own space. */
interface Group {
  readonly children: SpatialHash<SceneNode>;
  /** Covers all the children. It never shrinks, because that would mean visiting them. */
  bounds: Rect;
}

/**
 * Finds nodes by place. Each node is filed in its parent's space, so moving a node costs one step for each of its
 * ancestors, and none for its descendants.
 */
export class BoundsIndex {
  readonly #top: SceneNode;
  readonly #boundsOf: (node: SceneNode) => Rect | undefined;
  readonly #groups = new WeakMap<SceneNode, Group>();
  /** The group that each node is filed in. */
  readonly #homes = new WeakMap<SceneNode, Group>();

  /** @param ownBoundsOf A node's rectangle in its own space, or undefined for a node that is not to be found. */
  constructor(top: SceneNode, ownBoundsOf: (node: SceneNode) => Rect | undefined) {
    this.#top = top;
    this.#boundsOf = ownBoundsOf;
  }

  /** Files a node that is new or has changed. */
  update(changed: SceneNode): void {
    for (let node = changed; node !== this.#top && node.parent; node = node.parent) {
      const parts = [this.#boundsOf(node), this.#groups.get(node)?.bounds].filter((part) => part !== undefined);
      if (parts.length === 0) return this.delete(node);
      const transform = copyLocalTransform(node, new Affine());
      const bounds = boundsOf(parts.flatMap((part) => cornersOf(part, transform)));
      if (!Number.isFinite(bounds.width + bounds.height)) return this.delete(node);

      const known = this.#groups.get(node.parent);
      const group = known ?? { children: new SpatialHash(), bounds };
      if (this.#homes.get(node) !== group) this.delete(node);
      this.#groups.set(node.parent, group);
      this.#homes.set(node, group);
      group.children.set(node, { x: 0, y: 0, ...edgesOf(bounds) });
      const corners = cornersOf(bounds);
      if (known && corners.every((corner) => group.bounds.containsPoint(corner))) return;
      group.bounds = boundsOf([...cornersOf(group.bounds), ...corners]);
    }
  }

  delete(node: SceneNode): void {
    this.#homes.get(node)?.children.delete(node);
    this.#homes.delete(node);
  }

  /** Every node whose bounds touch a rectangle of the world, and some that are only near. It skips what `isOpen` refuses. */
  near(area: Rect, isOpen: (node: SceneNode) => boolean): SceneNode[] {
    const found: SceneNode[] = [];
    const box = new SweptBox();
    for (const stack = [this.#top]; stack.length > 0; ) {
      const parent = stack.pop() as SceneNode;
      const group = this.#groups.get(parent);
      if (!group) continue;
      const local = boundsOf(cornersOf(area, invertInto(new Affine(), parent.worldTransform)));
      if (!local.intersects(group.bounds)) continue;
      group.children.forEachNear(box.setArea(local, { x: 0, y: 0 }), (node) => {
        // A node may remove its own parts at any time.
        if (node.parent !== parent) return this.delete(node);
        if (!isOpen(node)) return;
        found.push(node);
        stack.push(node);
      });
    }
    return found;
  }
}

const edgesOf = ({ x, y, right, top }: Rect): Box => ({ left: x, bottom: y, right, top });
