import copySource from '../../../shaders/filter-copy.frag.glsl';
import { resetEngineState } from '../../core/gl-state.js';
import { currentTarget, setTarget } from '../../core/gl-target.js';
import type { Size } from '../../math/vector.js';
import type { Effect, Emission } from '../graph/appearance.js';
import type { NodeStore } from '../graph/node-store.js';
import type { RenderCommand } from '../render/render-command.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import type { Effects } from '../render/view-state.js';
import { Compositor } from './compositor.js';
import { EffectScopes } from './effect-scopes.js';
import type { Filter } from './filter.js';
import { filterWholeViewport } from './filter-batch.js';
import { type ChainPass, enabledFiltersOf, type FilterObserver, ownPass } from './filter-chain.js';
import { wholeViewJob } from './filter-job.js';
import { FilteredNodes } from './filtered-nodes.js';
import { InputBatcher } from './input-batcher.js';
import { type ExtraPasses, IsolationJobs } from './isolation-jobs.js';
import type { Lighting, LightingEffect } from './lighting.js';
import { type Isolation, NestedCommands } from './nested-commands.js';
import { TargetPool } from './target-pool.js';
import { ViewFrame } from './view-frame.js';

const observers = /* @__PURE__ */ new WeakMap<NodeStore, FilterObserver & { reference?: WeakRef<FilterObserver> }>();

/** A tree has one observer, so that views that come and go add nothing to a filter that never changes. */
function observerOf(store: NodeStore): WeakRef<FilterObserver> {
  const observer = observers.get(store) ?? { onFilterChange: () => store.transforms.markChanged() };
  observers.set(store, observer);
  return (observer.reference ??= new WeakRef(observer));
}

/** Draws one view with its nodes' filters, its own filters and its light. */
export class ViewEffects implements Effects {
  readonly #observer: WeakRef<FilterObserver>;
  readonly #frame: ViewFrame;
  readonly #inputs: InputBatcher;
  #filtered: FilteredNodes;
  #lightMap: Effect | undefined;
  #lighting: Lighting | undefined;
  /** Defined only while the render list is being built. */
  #scopes: EffectScopes | undefined;
  #flat: readonly RenderCommand[] = [];
  #levels: readonly Isolation[][] = [];
  /** Defined only while the view is being drawn. */
  #compositor: Compositor | undefined;
  #pool: TargetPool | undefined;
  #isNew = true;

  constructor(private readonly view: ViewRenderer) {
    this.#observer = observerOf(view.sprites.store);
    this.#frame = new ViewFrame(view.viewProjection);
    this.#inputs = new InputBatcher(view, this.#frame);
    this.#filtered = new FilteredNodes([], this.#observer, view.onError);
  }

  update(gl: WebGL2RenderingContext, pixels: Readonly<Size>): boolean {
    const frame = this.#frame;
    const { sprites, onError } = this.view;
    const before = this.#filtered;
    const filtered = (this.#filtered = new FilteredNodes(sprites.store.slots.withFilters, this.#observer, onError));
    frame.read(pixels);
    if (filtered.maxPadding > 0) frame.show(frame.grown(gl, filtered.maxPadding * frame.pixelsPerUnit));
    const isChanged = this.#followLightMap() || this.#isNew || !filtered.hasSameSlots(before);
    this.#isNew = false;
    return isChanged;
  }

  scopeOf(slot: number): object {
    return this.#currentScopes().of(slot);
  }

  nest(flat: RenderCommand[]): RenderCommand[] {
    const { commands, levels } = new NestedCommands(
      flat,
      this.#currentScopes(),
      this.view.sprites.states,
      (command) => !!this.#lighting?.lights(command),
      (pass, command) => this.#compositor?.draw(pass, command),
    );
    this.#flat = flat;
    this.#levels = levels;
    this.#scopes = undefined;
    return commands;
  }

  draw(gl: WebGL2RenderingContext, hasLayerState: boolean): void {
    const { view } = this;
    const frame = this.#frame;
    const filters = enabledFiltersOf(view.sceneView?.filters, this.#observer);
    if (filters.length + this.#levels.length === 0 && !this.#lighting) {
      this.#leavePool();
      return view.drawNodes(gl, hasLayerState);
    }
    const pool = (this.#pool = TargetPool.join(gl, this));
    frame.show(frame.viewport);
    if (this.#lighting && !hasLayerState) resetEngineState(gl);
    const composite = this.#composite.bind(this, pool);
    const shading = this.#lighting?.prepare({ pool, flat: this.#flat, composite });
    const forHooks = (emission: Emission | undefined): ChainPass =>
      (shading && this.#lighting?.passFor(emission)) ?? ownPass(copySource);
    const drawNodes = (): void => composite({ forHooks }, () => view.drawNodes(gl, false, shading));
    if (filters.length === 0) drawNodes();
    else this.#drawFiltered(pool, filters, drawNodes);
  }

  showWholeView(gl: WebGL2RenderingContext): (() => void) | undefined {
    const frame = this.#frame;
    const { shown, viewport } = frame;
    if (!this.#compositor || shown === viewport) return undefined;
    const target = currentTarget(gl);
    const { x, y } = target.viewport;
    setTarget(gl, { ...target, viewport: { ...viewport, x: x - shown.x, y: y - shown.y } });
    frame.show(viewport);
    return () => frame.show(shown);
  }

  dispose(): void {
    this.#lighting?.dispose();
    this.#leavePool();
  }

  #composite(pool: TargetPool, extra: ExtraPasses, draw: () => void): void {
    const { view } = this;
    const jobs = new IsolationJobs(pool.gl, view, this.#frame, this.#filtered, extra);
    const compositor = (this.#compositor = new Compositor(pool, view, this.#frame, this.#levels, jobs, this.#inputs));
    try {
      draw();
    } finally {
      compositor.release();
      this.#compositor = undefined;
    }
  }

  #drawFiltered(pool: TargetPool, filters: readonly Filter[], drawNodes: () => void): void {
    const { sceneView, onError } = this.view;
    const pixels = this.#frame.viewport;
    const units = sceneView?.viewport ?? pixels;
    try {
      const job = wholeViewJob(pixels, units, filters);
      filterWholeViewport(pool, job, 'normal', onError, (batch) =>
        batch.drawInputs(drawNodes, sceneView?.background !== undefined),
      );
    } catch (error) {
      onError(error);
    }
  }

  /** Returns whether the scene has another light map or other normal maps than before. */
  #followLightMap(): boolean {
    const { lightMap } = this.view.sprites.store;
    if (lightMap === this.#lightMap) return this.#lighting?.consumeChange() ?? false;
    this.#lighting?.dispose();
    this.#lightMap = lightMap;
    this.#lighting = (lightMap as LightingEffect | undefined)?.createLighting(this.view, this.#frame);
    this.view.list.writer.maxTexturesWith = this.#lighting?.maxTexturesWith;
    return true;
  }

  #currentScopes(): EffectScopes {
    return (this.#scopes ??= new EffectScopes(this.view, this.#filtered, !!this.#lighting));
  }

  #leavePool(): void {
    if (this.#pool) this.#inputs.dispose();
    this.#pool?.leave(this);
    this.#pool = undefined;
  }
}
