import { getContextState } from '../../core/context-state.js';
import type { Texture } from '../../gl/texture.js';
import { blueOf, greenOf, redOf } from '../../math/color.js';
import { magnitude, type Size } from '../../math/vector.js';
import { findFilter } from '../graph/filter-list.js';
import type { OwningView } from '../graph/node-data.js';
import type { SlotQueue } from '../graph/slot-queue.js';
import { Culler } from './culler.js';
import type { ParentTransformBuffer } from './parent-transform-buffer.js';
import { RenderList } from './render-list.js';
import { RenderPass, type Shading } from './render-pass.js';
import { DRAWING } from './slot-state.js';
import type { SpriteBuffer } from './sprite-buffer.js';
import { SubtreeSelection } from './subtree-selection.js';
import type { DrawingBuffers, Effects, ViewState } from './view-state.js';

let lastRenderId = 0;

/** Returns an id for one drawing of a scene or a subtree, with all the textures that it shows. */
export const nextRenderId = (): number => ++lastRenderId;

/** Draws one view from a tree's shared tables, with its own culling, its own retained drawings and its own render list. */
export class ViewRenderer implements ViewState {
  readonly viewProjection = new Float32Array(16);
  pixelsPerUnit = 0.5;
  isContinuous = true;
  readonly culler: Culler;
  readonly selection: SubtreeSelection;
  drawings: DrawingBuffers | undefined;
  effects: Effects | undefined;
  readonly list: RenderList;
  #pass: RenderPass | undefined;
  #spritesVersion = -1;
  #stateChanges = -1;
  #orderVersion = -1;

  /**
   * @param onError Takes what a drawing, a hook or a draw call throws.
   * @param sceneView Undefined for a view that draws into a texture.
   */
  constructor(
    readonly sprites: SpriteBuffer,
    readonly groups: ParentTransformBuffer,
    readonly onError: (error: unknown) => void,
    readonly sceneView: OwningView | undefined,
    readonly target?: Texture,
  ) {
    this.culler = new Culler(sprites, groups);
    this.selection = new SubtreeSelection(sprites, groups);
    this.list = new RenderList(this);
  }

  /** Catches up with the nodes, and makes no GL call. The render list is rebuilt only if what it holds has changed. */
  update(gl: WebGL2RenderingContext, matrix: Float32Array, pixels: Readonly<Size>): void {
    const { sprites, groups } = this;
    this.viewProjection.set(matrix);
    this.pixelsPerUnit = magnitude(matrix[0] * pixels.width, matrix[1] * pixels.height) / 2;
    sprites.refresh();
    groups.order.update();
    groups.update(matrix);
    this.#findDrawings();
    const isSelectionChanged = this.selection.update(this.sceneView);
    const areEffectsChanged = (this.effects ??= this.#findEffects())?.update(gl, pixels);
    const isCulledAnew = this.culler.update(this.viewProjection);
    const areDrawingsChanged = this.drawings?.update(isSelectionChanged, getContextState(gl).frame);
    this.viewProjection.set(matrix);
    const areNodesChanged = this.#stateChanges !== sprites.stateChanges || this.#orderVersion !== groups.order.version;
    if (!(isSelectionChanged || areEffectsChanged || isCulledAnew || areDrawingsChanged || areNodesChanged)) return;
    this.#stateChanges = sprites.stateChanges;
    this.#orderVersion = groups.order.version;
    this.list.update();
  }

  /**
   * Draws the textures that the view shows. Doing so first spares the view's own target a switch in mid-pass.
   * Returns how many there are.
   */
  drawOffscreens(gl: WebGL2RenderingContext, renderId: number): number {
    const { offscreens } = this.list;
    for (let index = 0; index < offscreens.length; index++) {
      try {
        this.sprites.store.slots.nodes[offscreens[index]]?.offscreen?.render(gl, renderId);
      } catch (error) {
        this.onError(error);
      }
    }
    return offscreens.length;
  }

  /** Draws into the current target and viewport. `hasLayerState` says that nothing has drawn since the layer began. */
  draw(gl: WebGL2RenderingContext, hasLayerState = false): void {
    if (this.effects) this.effects.draw(gl, hasLayerState);
    else this.drawNodes(gl, hasLayerState);
  }

  /** Draws the background and the render list, without the view's own filters. */
  drawNodes(gl: WebGL2RenderingContext, hasLayerState: boolean, shading?: Shading): void {
    const background = this.sceneView?.background;
    if (background !== undefined) clearTo(gl, background);
    if (this.#pass?.gl !== gl) this.#pass = new RenderPass(gl, this, this.list.writer.entries, this.onError);
    this.#pass.shading = shading;
    this.#pass.begin(hasLayerState);
    this.#pass.run(this.list.commands);
  }

  /** Frees the view's GL objects. They come back if it, or a view that shares its groups, is drawn again. */
  dispose(): void {
    this.list.writer.entries.dispose();
    this.drawings?.dispose();
    this.effects?.dispose();
    this.groups.transforms.texture.dispose();
  }

  #findEffects(): Effects | undefined {
    const { lightMap, slots } = this.sprites.store;
    let effect = lightMap ?? findFilter(this.sceneView?.filters);
    if (slots.withFilters.size > 0) for (const { filters } of slots.withFilters) effect ??= findFilter(filters);
    return effect?._createViewEffects(this) as Effects | undefined;
  }

  /** The first drawing that the view meets brings the code for all of them. */
  #findDrawings(): void {
    const { sprites } = this;
    const missed = sprites.version - this.#spritesVersion;
    this.#spritesVersion = sprites.version;
    if (this.drawings || missed === 0) return;
    const { order } = this.groups;
    const { items, length }: Pick<SlotQueue, 'items' | 'length'> =
      missed === 1 ? sprites.restyled : { items: order.slots, length: order.length };
    for (let index = 0; index < length && !this.drawings; index++)
      if (sprites.states[items[index]] & DRAWING)
        this.drawings = sprites.store.slots.nodes[items[index]]?.drawing?._createViewDrawings(this) as DrawingBuffers;
  }
}

function clearTo(gl: WebGL2RenderingContext, color: number): void {
  gl.colorMask(true, true, true, true);
  gl.clearColor(redOf(color), greenOf(color), blueOf(color), 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
}
