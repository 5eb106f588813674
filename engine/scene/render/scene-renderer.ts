import { currentTarget, setTarget } from '../../core/gl-target.js';
import type { OwningView, SceneContext } from '../graph/node-data.js';
import type { NodeStore } from '../graph/node-store.js';
import { ParentTransformBuffer } from './parent-transform-buffer.js';
import { disposeTables, tablesOf } from './scene-tables.js';
import { nextRenderId, ViewRenderer } from './view-renderer.js';
import { targetOf } from './view-target.js';

/** Draws a scene's views, back to front, from one set of tables. */
export class SceneRenderer {
  readonly #renderers = new Map<OwningView, ViewRenderer>();
  /** The list of views that `#renderers` was last pruned for. */
  #views: readonly OwningView[] = [];

  constructor(
    private readonly context: SceneContext,
    private readonly store: NodeStore,
  ) {}

  /** Brings every view up to date, and draws nothing. Text is painted here, so that no draw has yet sampled its pages. */
  update(gl: WebGL2RenderingContext): void {
    const { views } = this.context;
    const layerTarget = currentTarget(gl);
    if (views !== this.#views) this.#prune(views);
    tablesOf(this.store).sprites.pollCallbacks();
    for (let index = 0; index < views.length; index++) {
      const view = views[index];
      const { viewport } = targetOf(gl, view, layerTarget);
      if (view.visible) this.#rendererOf(view).update(gl, view.camera.viewProjection, viewport);
    }
  }

  /** `gl` must be in the state that `Surface.beginLayer` sets. */
  render(gl: WebGL2RenderingContext): void {
    this.update(gl);
    const views = this.#views;
    const layerTarget = currentTarget(gl);
    const renderId = nextRenderId();
    let hasLayerState = true;
    for (let index = 0; index < views.length; index++)
      if (views[index].visible && this.#renderers.get(views[index])?.drawOffscreens(gl, renderId))
        hasLayerState = false;
    for (let index = 0; index < views.length; index++) {
      const view = views[index];
      const target = targetOf(gl, view, layerTarget);
      if (!view.visible || target.viewport.width * target.viewport.height === 0) continue;
      if (target !== layerTarget) setTarget(gl, target);
      this.#renderers.get(view)?.draw(gl, hasLayerState && index === 0);
      if (target !== layerTarget) setTarget(gl, layerTarget);
    }
  }

  /** Frees the GL objects. They come back if the scene is drawn again. */
  dispose(): void {
    this.#prune([]);
    disposeTables(this.store);
  }

  #rendererOf(view: OwningView): ViewRenderer {
    const { sprites, groups: shared } = tablesOf(this.store);
    const texelSize = view.camera._snap?.texelSize ?? 0;
    // With parallax the groups depend on the camera, so only the first view has the shared ones.
    const isShared = texelSize === 0 && (!this.store.slots.parallax || view === this.#views[0]);
    let renderer = this.#renderers.get(view);
    const hasGroups = renderer?.groups.texelSize === texelSize && isShared === (renderer.groups === shared);
    if (hasGroups && renderer?.sprites === sprites) return renderer;
    renderer?.dispose();
    const groups = isShared ? shared : new ParentTransformBuffer(sprites, shared.order, undefined, texelSize);
    renderer = new ViewRenderer(sprites, groups, (error) => this.context.reportError(error), view);
    this.#renderers.set(view, renderer);
    return renderer;
  }

  #prune(views: readonly OwningView[]): void {
    this.#views = views;
    for (const [view, renderer] of this.#renderers) {
      if (views.includes(view)) continue;
      renderer.dispose();
      this.#renderers.delete(view);
    }
  }
}
