import { describe } from '../../checks/checks.js';
import type { Vector2 } from '../../math/vector.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { checkString } from '../base/node-utils.js';

const namedTypes = /* @__PURE__ */ new Map<string, DragType<unknown>>();

/** A kind of thing that can be dragged. A target sees only the drags of its own type, so their data is a `Data`. */
export class DragType<Data> {
  /** Never set. It makes TypeScript tell the types of different data apart. */
  declare readonly dataType?: (data: Data) => Data;
  /** What such a thing is called. It is the accessible name of a source or target that has no other. */
  readonly name: string;

  constructor(name: string) {
    this.name = checkString('DragType: the name', name);
  }

  /** The one type that all callers of this name share, as with `Symbol.for`. Scene files and clones hold only such types. */
  static named<Data = unknown>(name: string): DragType<Data> {
    if (!namedTypes.has(name)) namedTypes.set(name, new DragType(name));
    return namedTypes.get(name) as DragType<Data>;
  }
}

export function checkDragType<Data>(call: string, type: DragType<Data>): DragType<Data> {
  if (type instanceof DragType) return type;
  throw new TypeError(`${call}: expected a DragType, but got ${describe(type)}. Create one with new DragType('item').`);
}

/** One drag. The same object goes to every callback, from its start to its end. */
export interface Drag<Data> {
  /** The `Draggable`'s data, as it was when the drag started. */
  readonly data: Data;
  /** The node that is dragged. */
  readonly source: SceneNode;
  /** The accepting target that the drag is over, or was dropped on. It is undefined after a cancel. */
  readonly target: SceneNode | undefined;
  /** `dragging`, and then one of the other two for good. A release over no accepting target is a cancel. */
  readonly state: 'dragging' | 'dropped' | 'cancelled';
  /** True for a finger or the mouse, and false for keys, a pad and assistive technology. */
  readonly isPointer: boolean;
  /** Where the pointer is, or else the middle of what shows of the chosen target, in view coordinates. */
  readonly point: Readonly<Vector2>;
  /** The same point in the world of the target's scene, or with no target of the source's. It suits `worldToLocal`. */
  readonly world: Readonly<Vector2>;
  /** Ends the drag with no drop. It does nothing once the drag has ended. */
  cancel(): void;
}
