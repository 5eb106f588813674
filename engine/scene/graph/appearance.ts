// The optional parts of a node's appearance. The graph only stores them, and the renderer narrows the `object`
// parameters to its own types. A node brings the code for each part, so a scene of sprites bundles none of it.

import type { Vector2 } from '../../math/vector.js';
import type { BlendMode } from '../../renderer/blend-mode.js';

/** The coordinates that a retained drawing is given in: those of its node, of the node's parent, or of the world. */
export type DrawingSpace = 'local' | 'parent' | 'world';

/** A node's retained drawing. */
export interface NodeDrawing {
  /** Unique among all drawings. */
  readonly _id: number;
  /** Changes with each `invalidate`. */
  readonly _version: number;
  readonly _snap: boolean;
  readonly space: DrawingSpace;
  /** Defined if the drawing can go out of date without an `invalidate`. */
  readonly _isStale: (() => boolean) | undefined;
  invalidate(): void;
  /** Changes the version if `_isStale` says so. */
  _poll(): void;
  _build(graphics: object): void;
  /** Makes the object that holds one view's copies of all drawings. */
  _createViewDrawings(view: object): object;
}

/** Calls a `DrawNode`'s hooks at its place in the draw order. */
export interface DrawCallback {
  /** Which of the slot state's `DRAWING` and `CALLBACK` flags apply now. Hooks can be assigned at any time. */
  roles(): number;
  draw(pass: object, blendMode: BlendMode): void;
  /** The node has been given a slot, and is to be watched until `leave`. */
  enter(slots: { hookWatcher: HookWatcher | undefined }): void;
  leave(): void;
}

/** Notices hooks that are assigned to a tree's draw nodes, or taken from them, since no setter sees that. */
export interface HookWatcher {
  /** Adds the slots of the nodes whose hooks have changed. */
  poll(dirty: { add(slot: number): void }): void;
}

/** A user's fragment shader with its values. */
export interface Material {
  /** Binds its program for one command, and returns it. Each extension adds GLSL to the last. */
  _use(pass: object, command: object, extensions: readonly object[]): WebGLProgram;
}

/** The colours that a node's own pixels are filled with. */
export interface NodeFill {
  /** All of them as one packed colour, whose opacity is the amount. */
  readonly packed: number;
  /** Makes the object that holds the fills of a tree's nodes. */
  createBuffer(slots: object): object;
}

/** A texture that must be drawn into before the node that shows it is drawn. */
export interface Offscreen {
  /** `renderId` stays the same throughout one drawing of a scene, so that several views share one result. */
  render(gl: WebGL2RenderingContext, renderId: number): void;
}

/** A filter or a light map. The first that a view meets brings the code that draws them. */
export interface Effect {
  /** Makes the object that draws one view's filters and light. */
  _createViewEffects(view: object): object;
}

/** A `Filter`, under the name that nodes know it by. */
export interface NodeFilter {}

/** The light that a subtree gives itself: the red, green and blue that are added, and 1 if the light map counts too. */
export type Emission = Float32Array;

/** How a node hides its descendants. */
export interface Clip<Mask> {
  /** The child that gives the area, if any. Removing that child clears this field. */
  mask: Mask | undefined;
  inverted: boolean;
  /** Whether the clip lets a point of the world show. */
  contains(point: Readonly<Vector2>): boolean;
  /** Sets the stencil up for this clip and every clip above it. */
  apply(pass: object, area: object): void;
}
