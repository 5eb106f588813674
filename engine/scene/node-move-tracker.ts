import type { Collider } from '../collision/collider.js';
import type { MoveTracker } from '../collision/world-index.js';
import { changedNodesSince } from './graph/changed-nodes.js';
import { childAt, sceneVersionOf } from './graph/node-access.js';
import type { SceneNode } from './graph/scene-node.js';

/** Following more changed nodes than this for each collider costs more than updating every collider. */
const CHANGES_PER_COLLIDER = 4;

/** Tells a scene's world when the colliders of its nodes may have moved. */
export class NodeMoveTracker implements MoveTracker {
  readonly #colliders = new Map<SceneNode, Set<Collider>>();
  /** A binding's `node` may be gone by the time that its collider leaves. */
  readonly #nodes = new Map<Collider, SceneNode>();
  /** The scene's version at the last `takeMoved`. */
  #version = -1;

  constructor(private readonly root: SceneNode) {}

  track(collider: Collider): boolean {
    if (this.#nodes.has(collider)) return true;
    const node = collider._binding?.node as SceneNode;
    let top = node;
    while (top.parent) top = top.parent;
    if (top !== this.root) return false;
    this.#nodes.set(collider, node);
    this.#colliders.set(node, (this.#colliders.get(node) ?? new Set<Collider>()).add(collider));
    return true;
  }

  untrack(collider: Collider): void {
    const node = this.#nodes.get(collider);
    if (!node) return;
    this.#nodes.delete(collider);
    const colliders = this.#colliders.get(node);
    if (colliders?.delete(collider) && colliders.size === 0) this.#colliders.delete(node);
  }

  takeMoved(count: number, visit: (collider: Collider) => void): boolean {
    const since = this.#version;
    this.#version = sceneVersionOf(this.root);
    if (this.#version === since) return true;
    const limit = CHANGES_PER_COLLIDER * count;
    const nodes = changedNodesSince(this.root, since, limit);
    if (!nodes) return false;
    // The loop also reaches the descendants that it appends.
    for (const node of nodes) {
      this.#colliders.get(node)?.forEach((collider) => visit(collider));
      for (let index = 0, child = childAt(node, 0); child; child = childAt(node, ++index))
        if (nodes.push(child) > limit) return false;
    }
    return true;
  }

  /** Whether every change so far has been taken, and moving a node will move no tracked collider but this one. */
  canSkipMoveOf(node: SceneNode, collider: Collider): boolean {
    if (this.#version < 0 || this.#version !== sceneVersionOf(this.root) || childAt(node, 0)) return false;
    const colliders = this.#colliders.get(node);
    return !colliders || (colliders.size === 1 && colliders.has(collider));
  }

  /** Counts the changes so far as taken. This spares each walker's move a search of the scene's changes. */
  skipChanges(): void {
    this.#version = sceneVersionOf(this.root);
  }
}
