import { warnOnce } from '../../checks/checks.js';
import { localBoundsOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { isInSubtree } from '../base/node-utils.js';
import { placesVersionOf, pollWatches } from '../base/ui-version.js';
import { isOperable } from '../focus/semantics.js';
import type { DragType } from './drag.js';
import { type DropTarget, targetsIn } from './drop-target.js';

/** A scene's targets by node, as of a version of that scene. */
interface Found<Data> {
  readonly version: number;
  readonly byNode: Map<SceneNode, DropTarget<Data>[]>;
}

/** Finds the targets that one drag can reach, accepting or not. A scene is searched again only when it has changed. */
export class TargetFinder<Data> {
  /** Counts the searches. While it stays the same, no target has come, gone or moved. */
  searches = 0;
  #found = new Map<SceneLayer, Found<Data>>();

  constructor(
    private readonly type: DragType<Data>,
    private readonly source: SceneNode,
  ) {}

  /** Brings the finder up to date, and returns the targets of these scenes. */
  update(scenes: readonly SceneLayer[]): DropTarget<Data>[] {
    this.#found = new Map(scenes.map((scene) => [scene, this.#search(scene)]));
    const all: DropTarget<Data>[] = [];
    for (const { byNode } of this.#found.values()) for (const targets of byNode.values()) all.push(...targets);
    return all;
  }

  /** The targets in reading order, from the top scene down. It visits every node. */
  inOrder(): DropTarget<Data>[] {
    return [...this.#found].flatMap(([{ root }, { byNode }]) =>
      [root, ...root.findAll((node) => byNode.has(node))].flatMap((node) => byNode.get(node) ?? []),
    );
  }

  /** The targets on a node, as of the last update. */
  on(node: SceneNode): readonly DropTarget<Data>[] {
    return (node.scene && this.#found.get(node.scene)?.byNode.get(node)) ?? [];
  }

  #search(scene: SceneLayer): Found<Data> {
    pollWatches(scene);
    const [version, before] = [placesVersionOf(scene), this.#found.get(scene)];
    if (before?.version === version) return before;
    this.searches++;
    const byNode = new Map<SceneNode, DropTarget<Data>[]>();
    for (const target of targetsIn(scene, this.type)) {
      const { enabled, node } = target;
      if (!enabled || !isOperable(node) || isInSubtree(node, this.source)) continue;
      if (!before) warnIfSizeless(node, this.type.name);
      byNode.set(node, [...(byNode.get(node) ?? []), target]);
    }
    return { version, byNode };
  }
}

/** A scene's root and a plain group have no size, so a target on one would silently take nothing. */
function warnIfSizeless(node: SceneNode, typeName: string): void {
  const { width, height } = localBoundsOf(node);
  if (width * height > 0 || node.containsLocalPoint !== SceneNode.prototype.containsLocalPoint) return;
  warnOnce(
    `DropTarget: a target for "${typeName}" takes no drops, since its node has no size. Give it a width and a height.`,
  );
}
