import { checkFunction, checkKeys, checkNonNegative, describe } from '../../checks/checks.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import type { Graphics } from '../../renderer/graphics.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import { Drawing } from '../drawing/drawing.js';
import type { DrawCallback, HookWatcher } from '../graph/appearance.js';
import { applyOptions } from '../graph/node-options.js';
import { isNearView, rendererFor, renderRaw } from '../render/immediate-draw.js';
import type { RenderPass } from '../render/render-pass.js';
import { CALLBACK, DRAWING } from '../render/slot-state.js';
import { DrawHookWatcher, type WatchEntry } from './hook-watcher.js';
import { DrawableNode, type QuadOptions } from './sprite.js';

/** A node that draws itself on every frame, at its place in the order. Override one hook or both. */
export class DrawNode extends DrawableNode {
  constructor(options?: QuadOptions) {
    super();
    this._data.callback = new DrawHooks(this);
    applyOptions(this, options);
  }

  /** Draws in the node's own space, under its tint and opacity. The renderer's scene is open; leave it so. */
  onDraw?(renderer: Renderer2D): void;

  /**
   * Draws with raw `gl` calls, from the state that a layer starts with, except that the stencil test may be clipping.
   * `matrix` takes the node's own space to clip space.
   */
  onRender?(gl: WebGL2RenderingContext, matrix: Float32Array): void;
}

class DrawHooks implements DrawCallback {
  /** The `onDraw` that the node's drawing stands in for. Null if the node has no such drawing. */
  retained: ((graphics: Graphics) => void) | undefined | null = null;
  clipMargin: number | undefined = undefined;
  drawing: Drawing | undefined = undefined;
  /** The node's slot when the renderer last asked for its roles. */
  #listedSlot = -1;
  #watcher: DrawHookWatcher | undefined;
  watchList: WatchEntry['watchList'];
  watchIndex = 0;

  constructor(private readonly node: DrawNode) {}

  enter(slots: { hookWatcher: HookWatcher | undefined }): void {
    this.#watcher = (slots.hookWatcher ??= new DrawHookWatcher()) as DrawHookWatcher;
    this.#watcher.note(this, this.node);
  }

  leave(): void {
    this.watchList?.delete(this);
    this.#watcher = undefined;
  }

  roles(): number {
    const { node, retained } = this;
    this.#listedSlot = node._data.slot;
    this.#watcher?.note(this, node);
    const isRetained = node.onDraw === retained;
    const hasDrawing = retained === null ? node._data.drawing : isRetained && retained;
    return (hasDrawing ? DRAWING : 0) | ((node.onDraw && !isRetained) || node.onRender ? CALLBACK : 0);
  }

  draw(pass: RenderPass, blendMode: BlendMode): void {
    const { node, clipMargin } = this;
    const data = node._data;
    // An earlier hook may have added the node, in the slot of one that it removed.
    if (data.slot !== this.#listedSlot) return;
    if (clipMargin !== undefined && pass.clip && !isNearView(pass, data, clipMargin)) return;
    if (node.onDraw !== this.retained) node.onDraw?.(rendererFor(pass, data, blendMode));
    // The first hook may have taken the node out of the tree.
    if (node.onRender && data.store) renderRaw(pass, data, (matrix) => node.onRender?.(pass.gl, matrix));
  }
}

/** Options for `retainOnDraw`. */
export interface RetainOnDrawOptions {
  /** Under a clip, the node's hooks are skipped while its rectangle is further out of view than this, in its own units. */
  clipMargin?: number;
  /**
   * Asked before each view draws the node, but not while the node is hidden or culled. Return true to have `onDraw` run
   * again. It suits state that changes without telling the node.
   */
  isStale?: () => boolean;
}

/**
 * Keeps what a class's own `onDraw` draws, as a `Drawing`, for as long as `node.onDraw` is that function. If a subclass
 * overrides `onDraw`, or a user assigns another, that one runs on every frame as usual, and can call the first.
 * A later call for the same node, as from a subclass's constructor, replaces the function and the options.
 */
export function retainOnDraw(
  node: DrawNode,
  onDraw: ((graphics: Graphics) => void) | undefined,
  options: RetainOnDrawOptions = {},
): Drawing {
  if (!(node instanceof DrawNode)) throw new TypeError(`retainOnDraw: expected a DrawNode, but got ${describe(node)}.`);
  if (onDraw !== undefined && typeof onDraw !== 'function')
    throw new TypeError(`retainOnDraw: expected the class's onDraw method, but got ${describe(onDraw)}.`);
  checkKeys('retainOnDraw', options, ['clipMargin', 'isStale']);
  checkFunction('retainOnDraw: isStale', options.isStale ?? Function);
  checkNonNegative('retainOnDraw: clipMargin', options.clipMargin ?? 0);
  const hooks = node._data.callback as DrawHooks;
  const drawing = (hooks.drawing ??= new Drawing(node, (graphics) => hooks.retained?.call(node, graphics)));
  drawing._isStale = options.isStale;
  hooks.retained = onDraw;
  hooks.clipMargin = options.clipMargin;
  node._data.markAppearanceDirty();
  return drawing;
}
