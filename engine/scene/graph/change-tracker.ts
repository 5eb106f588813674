import type { TextureFrame } from '../../gl/texture.js';
import type { NodeData } from './node-data.js';
import type { ParallaxTable } from './parallax-table.js';
import type { YSorter } from './y-sorter.js';

/** Work that `postponeWork` has put off, and that moves or resizes the nodes in and under `top`. */
export interface Postponement {
  readonly top: NodeData;
  /** Marks the nodes of a subtree as waiting for the work. */
  cover(top: NodeData): void;
  /** Runs the work if it affects the node's own position or size. */
  finishFor(data: NodeData): void;
  finish(): void;
}

/** What a node needs of the `NodeStore` that holds it. */
export interface ChangeTracker {
  readonly order: { rankOf(slot: number): number };
  readonly slots: {
    readonly nodes: readonly (NodeData | undefined)[];
    readonly ySorters: Set<YSorter>;
    readonly withFilters: Set<NodeData>;
    readonly parallax: ParallaxTable | undefined;
  };
  readonly postponed: Set<Postponement>;
  finishPostponed(): void;
  add(data: NodeData): void;
  remove(data: NodeData): void;
  markAppearanceDirty(data: NodeData): void;
  /** The node shows another part of the same texture, with the same trim and turn. */
  changeFrame(data: NodeData, frame: TextureFrame): void;
  /** The node's retained drawing must be built again. */
  markDrawingDirty(data: NodeData): void;
  /** The node has a new place in the draw order. */
  orderChanged(data: NodeData): void;
  /** The draw order is out of date, through a change that the store has been told of already. */
  invalidateOrder(): void;
  /** The renderer now needs the node's world transform. */
  makeGroup(data: NodeData): void;
}
