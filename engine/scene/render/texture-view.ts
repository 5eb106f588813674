import { ortho } from 'gl-matrix/esm/mat4.js';
import { getContextState } from '../../core/context-state.js';
import type { Framebuffer } from '../../gl/framebuffer.js';
import type { RectLike } from '../../math/rect.js';
import { DrawOrder } from '../graph/draw-order.js';
import type { NodeData } from '../graph/node-data.js';
import { NodeStore } from '../graph/node-store.js';
import { NO_GROUP } from '../graph/slot-allocator.js';
import { subtreeOf } from '../graph/traversal.js';
import { ParentTransformBuffer } from './parent-transform-buffer.js';
import { disposeTables, tablesOf } from './scene-tables.js';
import { ViewRenderer } from './view-renderer.js';

const matrix = /* @__PURE__ */ new Float32Array(16);

/** A view of one subtree, in the space of its top node, that draws into a framebuffer. */
export class TextureView {
  #renderer: ViewRenderer | undefined;
  #errors: unknown[] = [];

  /** @param onTreeChange Called when the tree that was last drawn changes, until `release`. */
  constructor(
    private readonly target: Framebuffer,
    private readonly onTreeChange?: () => void,
  ) {}

  /**
   * Draws the present state over a clear background. If anything throws, the rest is drawn and the first error is rethrown.
   * @param isContinuous Whether the view will be drawn again in the next frame.
   */
  draw(
    gl: WebGL2RenderingContext,
    top: NodeData,
    area: Readonly<RectLike>,
    renderId: number,
    isContinuous: boolean,
  ): void {
    const { target } = this;
    const { activeBatch } = getContextState(gl);
    activeBatch?.flush();
    activeBatch?.reset();
    const renderer = this.#rendererFor(top);
    renderer.isContinuous = isContinuous;
    renderer.sprites.pollCallbacks();
    renderer.update(gl, ortho(matrix, area.x, area.x + area.width, area.y, area.y + area.height, -1, 1), target);
    renderer.drawOffscreens(gl, renderId);
    target._bindToRedraw(gl);
    try {
      renderer.draw(gl);
    } finally {
      target.unbind(gl);
      gl.activeTexture(gl.TEXTURE0);
    }
    if (this.#errors.length > 0) throw this.#errors.splice(0)[0];
  }

  /** Frees the view's GL objects and its tables, but not the framebuffer. They come back if it is drawn again. */
  release(): void {
    const store = this.#renderer?.sprites.store;
    this.#renderer?.dispose();
    this.#renderer = undefined;
    if (this.onTreeChange) store?.observers?.delete(this.onTreeChange);
    if (store && !store.root.context) disposeTables(store);
  }

  #rendererFor(top: NodeData): ViewRenderer {
    const store = storeOf(top);
    const { slots } = store;
    const { sprites } = tablesOf(store);
    if (slots.groups[top.slot] === NO_GROUP) store.makeGroup(top);
    if (top.isQuad || top.clip) slots.addUntransformed(top.slot);
    if (this.#renderer?.sprites === sprites && this.#renderer.groups.origin === top) return this.#renderer;
    this.release();
    if (this.onTreeChange) (store.observers ??= new Set()).add(this.onTreeChange);
    const groups = new ParentTransformBuffer(sprites, new DrawOrder(top, slots), top);
    return (this.#renderer = new ViewRenderer(
      sprites,
      groups,
      (error) => this.#errors.push(error),
      undefined,
      this.target.texture,
    ));
  }
}

/** The store of a node's tree. A tree outside any scene gets its own, which lasts until the tree is given a parent. */
function storeOf(data: NodeData): NodeStore {
  if (data.store) return data.store as NodeStore;
  let root = data;
  while (root.parent) root = root.parent;
  const ignore = (): void => {};
  const store = new NodeStore(root, ignore, ignore);
  for (const each of subtreeOf(root)) store.add(each);
  return store;
}
