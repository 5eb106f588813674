import { withRoom } from '../../math/arrays.js';
import type { NodeData } from '../graph/node-data.js';
import { NO_GROUP } from '../graph/slot-allocator.js';
import type { ParentTransformBuffer } from './parent-transform-buffer.js';
import { GROUP_SHIFT } from './slot-state.js';
import type { SpriteBuffer } from './sprite-buffer.js';

/** Which subtrees a view shows. `SceneView` is the one kind. */
export interface SelectionSettings {
  readonly _selectionVersion: number;
  readonly _hasRoot: boolean;
  readonly _root: NodeData | undefined;
  readonly _excluded: readonly NodeData[];
}

// A slot's result. The greater of a node's own and its parent's wins.
const OUTSIDE_ROOT = 0;
const INCLUDED = 1;
const EXCLUDED = 2;

/** Works out which slots a view's `root` and `exclude` leave out. */
export class SubtreeSelection {
  /** False while the view shows the whole scene. */
  isActive = false;
  #results = new Uint8Array(0);
  #version = 0;
  #orderVersion = -1;

  constructor(
    private readonly sprites: SpriteBuffer,
    private readonly groups: ParentTransformBuffer,
  ) {}

  hides(slot: number): boolean {
    return this.isActive && this.#results[slot] !== INCLUDED;
  }

  /** Returns whether the settings have changed. */
  update(settings: SelectionSettings | undefined): boolean {
    const { order } = this.groups;
    if (!settings || settings._selectionVersion === 0) return false;
    const isChanged = settings._selectionVersion !== this.#version;
    if (!isChanged && order.version === this.#orderVersion) return false;
    this.#version = settings._selectionVersion;
    this.#orderVersion = order.version;
    this.isActive = true;

    const { nodes, groups } = this.sprites.store.slots;
    const results = (this.#results = withRoom(this.#results, nodes.length).fill(
      settings._hasRoot ? OUTSIDE_ROOT : INCLUDED,
    ));
    if (settings._root) results[settings._root.slot] = INCLUDED;
    for (const { slot } of settings._excluded) results[slot] = EXCLUDED;
    // The groups come parents first, and then each leaf takes its parent's result.
    for (let index = 1; index < order.groupCount; index++) this.#inherit(this.groups.slotOf(order.groups[index]));
    for (let index = 0; index < order.length && order.groupCount > 0; index++)
      if (groups[order.slots[index]] === NO_GROUP) this.#inherit(order.slots[index]);
    return isChanged;
  }

  #inherit(slot: number): void {
    const parent = this.groups.slotOf(this.sprites.states[slot] >> GROUP_SHIFT);
    this.#results[slot] = Math.max(this.#results[slot], this.#results[parent]);
  }
}
