import { callGuarded, changedNodesSince, childAt, type SceneLayer, type SceneNode, sceneVersionOf } from '../index.js';
import type { BodyLink } from './body-link.js';
import { followNode } from './body-placement.js';
import { ParentSpace } from './parent-space.js';
import type { PoseTable } from './pose-table.js';

/** Finds the nodes that the game has moved, and writes the simulation's poses to the others. */
export class NodeSync {
  /** In the order that the bodies joined. */
  readonly links = new Map<SceneNode, BodyLink>();
  /** For each parent of a body: its space, and the bodies in that. */
  readonly #siblings = new Map<SceneNode | undefined, Siblings>();
  /** The siblings that lie under another body, outermost first. Undefined until it is needed again. */
  #nested: Siblings[] | undefined;
  #version = -1;

  constructor(
    private readonly scene: SceneLayer,
    private readonly poses: PoseTable,
  ) {}

  /** Makes a node's link, given its parent's space. */
  add(node: SceneNode, create: (space: ParentSpace) => BodyLink): BodyLink {
    const { parent } = node;
    const siblings = this.#siblings.get(parent) ?? { space: new ParentSpace(parent), links: new Set() };
    if (siblings.links.size === 0 || childAt(node, 0)) this.#nested = undefined;
    const link = create(siblings.space);
    this.#siblings.set(parent, siblings);
    siblings.links.add(link);
    this.links.set(node, link);
    return link;
  }

  delete(link: BodyLink): void {
    const parent = link.pose.space.node;
    const { links } = this.#siblings.get(parent) as Siblings;
    links.delete(link);
    if (links.size === 0) this.#siblings.delete(parent);
    if (links.size === 0) this.#nested = undefined;
    this.links.delete(link.node);
  }

  /** Passes on each change of a node since the last call. It costs nothing if there has been none. */
  read(): void {
    if (sceneVersionOf(this.scene.root) === this.#version) return;
    const changed = this.#changedNodes();
    this.#version = sceneVersionOf(this.scene.root);
    for (const node of changed ?? this.#siblings.keys()) this.#siblings.get(node)?.space.refresh();
    if (!changed) this.links.forEach(this.#readNode);
    // The order must not depend on how the scene keeps its log, because it decides the order of Rapier's work.
    else
      changed
        .flatMap((node) => this.links.get(node) ?? [])
        .sort(oldestFirst)
        .forEach(this.#readNode);
  }

  /** Shows the bodies in those slots. `lead` is how much of the last step lies ahead of the scene, from 0 to 1. */
  write(moving: readonly number[], lead: number): void {
    if (moving.length === 0) return;
    this.poses.show(moving, lead);
    this.#nested ??= this.#findNested();
    for (const { space, links } of this.#nested) {
      if (!space.refresh()) continue;
      for (const link of links) {
        if (link.isEnabled && link.body.type === 'dynamic') this.poses.writeNode(link.pose.slot);
        else this.#readNode(link);
      }
    }
    this.#version = sceneVersionOf(this.scene.root);
    // These writes may have filled the scene's log of changes. Asking for it starts it again.
    this.#changedNodes();
  }

  readonly #readNode = (link: BodyLink): void => {
    try {
      if (!link.isRemoved) followNode(link);
    } catch (error) {
      callGuarded(this.scene, () => {
        throw error;
      });
    }
  };

  /** The changed nodes with their descendants, or undefined if reading every body is less work. */
  #changedNodes(): SceneNode[] | undefined {
    const limit = 32 + (this.links.size >> 2);
    const nodes = changedNodesSince(this.scene.root, this.#version, limit);
    // The loop also reaches the descendants that it appends.
    for (const node of nodes ?? []) {
      for (let index = 0, child = childAt(node, 0); child; child = childAt(node, ++index))
        if ((nodes as SceneNode[]).push(child) > limit) return undefined;
    }
    return nodes;
  }

  #findNested(): Siblings[] {
    const bodiesAbove = ({ space }: Siblings): number => {
      let count = 0;
      for (let node = space.node; node; node = node.parent) if (this.links.has(node)) count++;
      return count;
    };
    const nested = [...this.#siblings.values()].filter(bodiesAbove);
    return nested.sort((first, second) => bodiesAbove(first) - bodiesAbove(second));
  }
}

interface Siblings {
  readonly space: ParentSpace;
  readonly links: Set<BodyLink>;
}

export const oldestFirst = (first: BodyLink, second: BodyLink): number => first.serial - second.serial;
