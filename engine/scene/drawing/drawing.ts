import { checkChoice, checkFunction, checkKeys, describe } from '../../checks/checks.js';
import type { DrawingSpace } from '../graph/appearance.js';
import type { NodeData } from '../graph/node-data.js';
import { SceneNode } from '../graph/scene-node.js';
import type { RetainedGraphics } from './retained-graphics.js';
import { checkEffect, type SpriteEffect } from './sprite-effect.js';
import { ViewDrawings } from './view-drawings.js';

/** Options for a `Drawing`. */
export interface DrawingOptions {
  /** Whether the drawing's origin is drawn at the nearest corner of a pixel, which keeps text sharp. Child sprites move with it, and in a mask the node's hit area stands for its pixels. */
  snap?: boolean;
  /** See `Drawing.space`. */
  space?: DrawingSpace;
  /** Asked before each view draws the node, but not while the node is hidden or culled. Return true to have `build` run again. */
  isStale?: () => boolean;
}

let lastId = 0;

/**
 * A node's own look, kept between frames. It shares draw calls with sprites, is culled, and works in masks and in every
 * view. Moving, tinting or fading the node needs no rebuild.
 */
export class Drawing {
  /** @internal */
  readonly _id = ++lastId;
  /** @internal */
  _version = 0;
  /** @internal */
  readonly _snap: boolean;
  /** @internal */
  readonly _build: (graphics: RetainedGraphics) => void;
  /** @internal See `RetainOnDrawOptions.isStale`. */
  _isStale: (() => boolean) | undefined = undefined;
  readonly #data: NodeData;
  #space: DrawingSpace;

  /**
   * @param build Draws, back to front, and changes no node. It runs just before the node is drawn, once for each view:
   * at first, after `invalidate`, and after a change to the node's size or anchor.
   */
  constructor(node: SceneNode, build: (graphics: RetainedGraphics) => void, options: DrawingOptions = {}) {
    if (!(node instanceof SceneNode)) throw new TypeError(`Drawing: expected a SceneNode, but got ${describe(node)}.`);
    checkFunction('Drawing: build', build);
    checkKeys('Drawing', options, ['snap', 'space', 'isStale']);
    checkFunction('Drawing: isStale', options.isStale ?? Function);
    const data = node._data;
    if (data.drawing) throw new Error('Drawing: this node has a drawing already. Give the new one to a child node.');
    this.#space = checkSpace('Drawing: space', options.space ?? 'local');
    this._snap = options.snap ?? false;
    this._build = build;
    this._isStale = options.isStale;
    this.#data = data;
    data.drawing = this;
    data.store?.makeGroup(data);
  }

  /** The coordinates that `build` draws in. They are the node's own by default, with its anchor point at (0, 0). */
  get space(): DrawingSpace {
    return this.#space;
  }

  set space(space: DrawingSpace) {
    this.#space = checkSpace('drawing.space', space);
    this.invalidate();
  }

  /** A `SpriteShader` to colour the node's quads and triangles. Shapes lose their outlines under one. */
  get shader(): SpriteEffect | undefined {
    return this.#data.material;
  }

  set shader(shader: SpriteEffect | undefined) {
    this.#data.setAppearance('material', checkEffect('drawing.shader', shader));
  }

  /** Has `build` run again before the node is next drawn, and asks for a frame. It is cheap to call often. */
  invalidate(): void {
    this.#nextVersion();
    this.#data.store?.markDrawingDirty(this.#data);
  }

  /** @internal Every view that shows the drawing calls this in each update, so no view need be told. */
  _poll(): void {
    if (this._isStale?.()) this.#nextVersion();
  }

  #nextVersion(): void {
    // The mask keeps the version a small integer, which V8 does not box.
    this._version = (this._version + 1) & 0xfffffff;
  }

  /** @internal */
  _createViewDrawings(view: ConstructorParameters<typeof ViewDrawings>[0]): ViewDrawings {
    return new ViewDrawings(view);
  }
}

const checkSpace = (what: string, space: DrawingSpace): DrawingSpace =>
  checkChoice(what, space, ['local', 'parent', 'world']);
