import { viewSizeOf } from '../../core/context-state.js';
import { resetEngineState } from '../../core/gl-state.js';
import { currentTarget } from '../../core/gl-target.js';
import type { Layer, LayerBehavior } from '../../core/layer.js';
import { addLayerHooks } from '../../core/layer-hooks.js';
import { checkLayer } from '../../core/layer-stack-controller.js';
import { Texture } from '../../gl/texture.js';
import type { RectLike } from '../../math/rect.js';
import { checkFilters } from '../graph/filter-list.js';
import { intersect } from '../render/view-target.js';
import type { Filter } from './filter.js';
import { filterWholeViewport } from './filter-batch.js';
import { enabledFiltersOf, type FilterObserver } from './filter-chain.js';
import { wholeViewJob } from './filter-job.js';
import { TargetPool } from './target-pool.js';

const backdrops = /* @__PURE__ */ new WeakMap<Layer, Backdrop>();

/**
 * Filters all that the layers below a layer have drawn, just before that layer draws, as CSS's `backdrop-filter` does.
 * It lasts until it is called again, and an empty list ends it.
 */
export function setBackdropFilters(layer: Layer, filters: readonly Filter[]): void {
  checkLayer('setBackdropFilters', layer);
  checkFilters('setBackdropFilters: the filters', filters);
  const backdrop = backdrops.get(layer) ?? new Backdrop(layer);
  backdrops.set(layer, backdrop);
  backdrop.filters = filters;
  backdrop.onFilterChange();
}

/** Works on a copy of the canvas's pixels, so that the layers below need not know of it, whatever they bind. */
class Backdrop implements FilterObserver {
  filters: readonly Filter[] = [];
  readonly #observer = new WeakRef(this);
  readonly #copy = new Texture({ width: 1, height: 1 });
  /** The GL texture that has been given the canvas's format, at the present size. */
  #formatted: WebGLTexture | undefined;
  #pool: TargetPool | undefined;

  constructor(private readonly layer: Layer) {
    addLayerHooks(layer, { onDetach: () => this.#release() });
    const inner = layer._behavior as LayerBehavior;
    layer._behavior = {
      ...inner,
      render: (gl) => {
        this.#draw(gl);
        inner.render(gl);
      },
    };
  }

  onFilterChange(): void {
    if (this.layer.isAttached) this.layer.app.requestFrame();
  }

  #draw(gl: WebGL2RenderingContext): void {
    const filters = enabledFiltersOf(this.filters, this.#observer);
    if (filters.length === 0) return this.#release();
    const { viewport, scissor, isOpaque } = currentTarget(gl);
    // A slide transition moves the viewport partly out of the scissor.
    const seen = intersect(intersect(viewport, scissor ?? viewport), bufferOf(gl));
    if (seen.width * seen.height === 0) return;
    const onError = (error: unknown): void => this.layer._host?.reportError(error, this.layer);
    try {
      const area = { ...seen, x: seen.x - viewport.x, y: seen.y - viewport.y };
      const job = { ...wholeViewJob(viewport, viewSizeOf(gl), filters), area };
      this.#pool = TargetPool.join(gl, this);
      filterWholeViewport(this.#pool, job, undefined, onError, () => {
        this.#copyCanvas(gl, viewport, seen, isOpaque);
        job.input = { texture: this.#copy, x: 0, y: 0, resolution: 1 };
      });
    } catch (error) {
      onError(error);
    }
    resetEngineState(gl);
  }

  #copyCanvas(gl: WebGL2RenderingContext, viewport: RectLike, seen: RectLike, isOpaque: boolean): void {
    const copy = this.#copy;
    const { width, height } = viewport;
    if (copy.width !== width || copy.height !== height) {
      copy.update({ width, height });
      this.#formatted = undefined;
    }
    copy.bind(gl);
    if (this.#formatted !== copy.handle(gl)) {
      // A copy cannot have a channel that the canvas lacks.
      const format = isOpaque || !gl.getContextAttributes()?.alpha ? gl.RGB : gl.RGBA;
      gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, format, gl.UNSIGNED_BYTE, null);
      this.#formatted = copy.handle(gl);
    }
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, seen.x, seen.y, seen.width, seen.height);
  }

  #release(): void {
    this.#copy.dispose();
    this.#pool?.leave(this);
    this.#pool = undefined;
  }
}

const bufferOf = (gl: WebGL2RenderingContext): RectLike => ({
  x: 0,
  y: 0,
  width: gl.drawingBufferWidth,
  height: gl.drawingBufferHeight,
});
