import { grow } from '../../math/geometry.js';
import { Rect } from '../../math/rect.js';
import { distance, type Vector2 } from '../../math/vector.js';
import { changedNodesSince } from '../../scene/graph/changed-nodes.js';
import { localBoundsOf, sceneVersionOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { BoundsIndex } from './bounds-index.js';
import { compareDrawOrder } from './draw-order.js';
import { hasSize, ORIGIN, outlineOf } from './outlines.js';
import type { PreviewTree } from './preview-tree.js';

/** After this many writes to nodes, the scene's log of changes starts afresh, and every node is filed again once. */
const MAX_LOGGED_CHANGES = 1 << 18;

/** Finds the document's nodes by where the preview shows them. */
export class Picker {
  readonly #tree: PreviewTree;
  readonly #bodies: BoundsIndex;
  readonly #markers: BoundsIndex;
  readonly #filed = new WeakSet<SceneNode>();
  /** The live node that each id was last filed as. */
  readonly #nodes = new Map<string, SceneNode>();
  #version = -1;

  constructor(tree: PreviewTree) {
    this.#tree = tree;
    this.#bodies = new BoundsIndex(tree.top, (node) => (hasSize(node) ? localBoundsOf(node) : undefined));
    this.#markers = new BoundsIndex(tree.top, (node) => (this.hasMarker(node) ? new Rect() : undefined));
    this.#catchUp();
  }

  /** Whether a node shows as a marker, because it may draw nothing. A scene's empty root has none. */
  hasMarker(node: SceneNode): boolean {
    const { document, problems } = this.#tree;
    const id = this.#tree.idOf(node);
    if (id === undefined) return false;
    if (id === document.rootId && node.constructor === SceneNode && !problems.get(id)) return false;
    return node.constructor === SceneNode || !hasSize(node);
  }

  /** Files the live nodes of some ids, which may be new or gone. */
  update(ids: Iterable<string>): void {
    const pending = new Set<SceneNode>();
    for (const id of ids) {
      const [old, node] = [this.#nodes.get(id), this.#tree.mirrors.get(id)?.node];
      if (old && old !== node) for (const index of [this.#bodies, this.#markers]) index.delete(old);
      if (node) this.#nodes.set(id, node);
      else this.#nodes.delete(id);
      if (node) pending.add(node);
    }
    this.#catchUp(pending);
  }

  /** The ids of the nodes at a point of the world, front first. Markers come first, and are hit within `reach`. */
  at(point: Vector2, reach: number): string[] {
    this.#catchUp();
    const area = new Rect(point.x, point.y);
    const bodies = this.#bodies.near(area, this.#isPickable).filter((node) => hasSize(node) && node.hitTest(point));
    const markers = this.#markers
      .near(grow(area, reach), this.#isPickable)
      .filter((node) => this.hasMarker(node) && distance(node.localToWorld(ORIGIN), point) <= reach);
    const nodes = [...bodies.sort(compareDrawOrder), ...markers.sort(compareDrawOrder)].reverse();
    return [...new Set(nodes.flatMap((node) => this.#ownerOf(node) ?? []))];
  }

  /** The ids of the nodes that lie wholly in a rectangle of the world, back to front. */
  within(area: Rect): string[] {
    this.#catchUp();
    const near = [this.#bodies, this.#markers].flatMap((index) => index.near(area, this.#isPickable));
    const isInside = (node: SceneNode): boolean =>
      (hasSize(node) || this.hasMarker(node)) && outlineOf(node).every((corner) => area.containsPoint(corner));
    const nodes = [...new Set(near)].filter(isInside).sort(compareDrawOrder);
    return nodes.flatMap((node) => this.#tree.idOf(node) ?? []);
  }

  /** The nodes whose markers show in or near a rectangle of the world. */
  markersNear(area: Rect): SceneNode[] {
    this.#catchUp();
    return this.#markers.near(area, this.#isShown).filter((node) => this.hasMarker(node));
  }

  readonly #isShown = (node: SceneNode): boolean =>
    node.visible && !this.#tree.document.hidden.has(this.#tree.idOf(node) as string);

  readonly #isPickable = (node: SceneNode): boolean =>
    this.#isShown(node) && !this.#tree.document.locked.has(this.#tree.idOf(node) as string);

  #ownerOf(part: SceneNode): string | undefined {
    let node: SceneNode | undefined = part;
    while (node && this.#tree.idOf(node) === undefined) node = node.parent;
    return node && this.#tree.idOf(node);
  }

  /** Files some nodes, and those that have changed with no edit, as when a layout places them or a font arrives. */
  #catchUp(pending = new Set<SceneNode>()): void {
    const { top } = this.#tree;
    const changed = changedNodesSince(top, this.#version, MAX_LOGGED_CHANGES);
    this.#version = sceneVersionOf(top);
    for (const node of changed ?? top.findAll(() => true)) pending.add(node);
    // The loop also visits the nodes that it adds. A child that a new node has taken over keeps its own index.
    for (const node of pending) {
      if (!this.#filed.has(node)) for (const child of node.children) pending.add(child);
      this.#filed.add(node);
      this.#bodies.update(node);
      this.#markers.update(node);
    }
  }
}
