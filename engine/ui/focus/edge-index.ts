import { Rect } from '../../math/rect.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { ClipNode } from '../../scene/nodes/clip-node.js';
import { ancestorsOf } from '../base/node-utils.js';
import { placesVersionOf } from '../base/ui-version.js';
import { viewBoxOf, viewsOf } from '../base/views.js';
import type { SemanticOrder } from './semantic-order.js';
import { type Direction, isFocusable, scrolls } from './semantics.js';

interface Entry {
  readonly node: SceneNode;
  /** The node's place in reading order. */
  readonly rank: number;
  /** Where the node begins along the direction, in view units. */
  readonly edge: number;
}

/** A node's box in view coordinates, turned so that the direction is +x. */
export function rotatedBoxOf(node: SceneNode, direction: Direction): Rect {
  const { x, y, width, height, right, top } = viewBoxOf(node);
  if (direction === 'left' || direction === 'right')
    return new Rect(direction === 'left' ? -right : x, y, width, height);
  return new Rect(direction === 'down' ? -top : y, x, height, width);
}

/** The clip of the nearest scroll view that moves the node. */
const clipAround = (node: SceneNode): SceneNode | undefined =>
  ancestorsOf(node).find((each) => each instanceof ClipNode && each.parent !== undefined && scrolls(each.parent));

/** The focusable nodes of a container, sorted along a direction, so that a move of focus visits only its neighbours. */
export class EdgeIndex {
  /** No node that begins past this edge is in sight, since a scroll view clips it. */
  sightLimit = Infinity;
  readonly #order: SemanticOrder;
  readonly #container: SceneNode;
  readonly #direction: Direction;
  #entries: Entry[] = [];
  /** How far scrolling has moved all the nodes since they were sorted. */
  #shift = 0;
  /** Whether scrolling moves all the nodes alike. */
  #isRigid = false;
  #version = -1;

  constructor(order: SemanticOrder, container: SceneNode, direction: Direction) {
    this.#order = order;
    this.#container = container;
    this.#direction = direction;
  }

  /** Catches up with scrolling. Any other change gives the scene a new order, and so new indices. */
  update(): this {
    const { scene } = this.#order;
    const version = placesVersionOf(scene);
    if (version === this.#version) return this;
    this.#version = version;
    const hasOneView = viewsOf(scene).length === 1;
    if (!(this.#isRigid && hasOneView)) this.#sort();
    const first = this.#entries.at(0);
    const clip = first && this.#isRigid && hasOneView && clipAround(first.node);
    this.#shift = first ? this.#edgeOf(first.node) - first.edge : 0;
    this.sightLimit = clip ? rotatedBoxOf(clip, this.#direction).right : Infinity;
    return this;
  }

  /** The nodes that begin at or past an edge, nearest first. */
  *from(edge: number): Generator<Entry> {
    const entries = this.#entries;
    let low = 0;
    for (let high = entries.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (entries[middle].edge + this.#shift < edge) low = middle + 1;
      else high = middle;
    }
    for (; low < entries.length; low++) yield { ...entries[low], edge: entries[low].edge + this.#shift };
  }

  #sort(): void {
    const nodes = this.#order.within(this.#container).filter(isFocusable);
    const clip = nodes.length > 0 ? clipAround(nodes[0]) : undefined;
    this.#entries = nodes
      .map((node, rank) => ({ node, rank, edge: this.#edgeOf(node) }))
      .filter(({ edge }) => Number.isFinite(edge))
      .sort((first, second) => first.edge - second.edge);
    this.#isRigid = nodes.every((node) => clipAround(node) === clip);
  }

  #edgeOf(node: SceneNode): number {
    return rotatedBoxOf(node, this.#direction).x;
  }
}

const indicesByOrder = /* @__PURE__ */ new WeakMap<
  SemanticOrder,
  Map<SceneNode, Partial<Record<Direction, EdgeIndex>>>
>();

/** The present index of the nodes in a container, or under a scene's root. */
export function edgeIndexOf(order: SemanticOrder, container: SceneNode, direction: Direction): EdgeIndex {
  const byContainer = indicesByOrder.get(order) ?? new Map<SceneNode, Partial<Record<Direction, EdgeIndex>>>();
  const byDirection = byContainer.get(container) ?? {};
  indicesByOrder.set(order, byContainer.set(container, byDirection));
  byDirection[direction] ??= new EdgeIndex(order, container, direction);
  return byDirection[direction].update();
}
