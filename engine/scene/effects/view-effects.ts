import copySource from '../../../shaders/filter-copy.frag.glsl';
import { resetEngineState } from '../../core/gl-state.js';
import type { Size } from '../../math/vector.js';
import { MAX_TEXTURES } from '../../renderer/quad-program.js';
import type { Effect, Emission } from '../graph/appearance.js';
import type { NodeData } from '../graph/node-data.js';
import type { RenderCommand } from '../render/render-command.js';
import type { Shading } from '../render/render-pass.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import type { Effects } from '../render/view-state.js';
import { Compositor } from './compositor.js';
import { EffectScopes } from './effect-scopes.js';
import type { Filter } from './filter.js';
import { filterWholeViewport } from './filter-batch.js';
import { type ChainPass, enabledFiltersOf, type FilterObserver, ownPass, paddingOf } from './filter-chain.js';
import { wholeViewJob } from './filter-job.js';
import { IsolationJobs, type NodeFilters } from './isolation-jobs.js';
import { type Isolation, NestedCommands } from './nested-commands.js';
import { TargetPool } from './target-pool.js';
import { ViewFrame } from './view-frame.js';

/** One view's light. `ViewLighting` is the one kind, and only a scene with a light map bundles it. */
export interface Lighting {
  /** The most textures that a lit command may have. */
  readonly maxTextures: number;
  /** Whether light applies to a command. */
  lights(command: RenderCommand): boolean;
  /** Draws the light map. Returns how to draw the nodes under it, or undefined if the view is unlit in this frame. */
  prepare(pool: TargetPool, flat: readonly RenderCommand[]): Shading | undefined;
  /** Returns the pass that applies the prepared light to a copy of the whole viewport. */
  passFor(emission: Emission | undefined): ChainPass;
  dispose(): void;
}

/** What `setLightMap` keeps in a scene's store. */
export interface LightingEffect extends Effect {
  createLighting(view: ViewRenderer, frame: ViewFrame): Lighting;
}

/** Draws one view with its nodes' filters, its own filters and its light. */
export class ViewEffects implements Effects, FilterObserver {
  readonly #observer = new WeakRef(this);
  readonly #frame: ViewFrame;
  #filtersBySlot = new Map<number, NodeFilters>();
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
    this.#frame = new ViewFrame(view.viewProjection);
  }

  onFilterChange(): void {
    this.view.sprites.store.transforms.markChanged();
  }

  update(gl: WebGL2RenderingContext, pixels: Readonly<Size>): boolean {
    const frame = this.#frame;
    const before = this.#filtersBySlot;
    frame.read(pixels);
    const padding = this.#readFilters();
    if (padding > 0) frame.show(frame.grown(gl, padding * frame.pixelsPerUnit));
    let isChanged = this.#followLightMap() || this.#isNew || before.size !== this.#filtersBySlot.size;
    for (const slot of before.keys()) isChanged ||= !this.#filtersBySlot.has(slot);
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

  draw(gl: WebGL2RenderingContext): void {
    const { view } = this;
    const frame = this.#frame;
    const filters = enabledFiltersOf(view.sceneView?.filters, this.#observer);
    if (filters.length + this.#levels.length === 0 && !this.#lighting) {
      this.#leavePool();
      return view.drawNodes(gl, false);
    }
    const pool = (this.#pool = TargetPool.join(gl, this));
    frame.show(frame.viewport);
    const shading = this.#lighting?.prepare(pool, this.#flat);
    const passForHooks = (emission: Emission | undefined): ChainPass =>
      (shading && this.#lighting?.passFor(emission)) ?? ownPass(copySource);
    const jobs = new IsolationJobs(gl, view, frame, this.#filtersBySlot, passForHooks);
    const compositor = (this.#compositor = new Compositor(pool, view, frame, this.#levels, jobs));
    const drawNodes = (): void => {
      try {
        view.drawNodes(gl, false, shading);
      } finally {
        compositor.release();
        this.#compositor = undefined;
      }
    };
    if (filters.length === 0) drawNodes();
    else this.#drawFiltered(pool, filters, drawNodes);
    resetEngineState(gl);
  }

  dispose(): void {
    this.#lighting?.dispose();
    this.#leavePool();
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

  /** Returns the furthest that any node's filters reach, with those of its ancestors, in units. */
  #readFilters(): number {
    const { withFilters } = this.view.sprites.store.slots;
    const bySlot = (this.#filtersBySlot = new Map<number, NodeFilters>());
    for (const { slot, filters: list } of withFilters) {
      const filters = enabledFiltersOf(list, this.#observer);
      try {
        if (filters.length > 0) bySlot.set(slot, { filters, padding: paddingOf(filters) });
      } catch (error) {
        this.view.onError(error);
      }
    }
    let furthest = 0;
    for (const filtered of withFilters) {
      let sum = 0;
      if (!bySlot.has(filtered.slot)) continue;
      for (let data: NodeData | undefined = filtered; data; data = data.parent)
        if (data.filters) sum += bySlot.get(data.slot)?.padding ?? 0;
      furthest = Math.max(furthest, sum);
    }
    return furthest;
  }

  /** Returns whether the scene has another light map than before. */
  #followLightMap(): boolean {
    const { lightMap } = this.view.sprites.store;
    if (lightMap === this.#lightMap) return false;
    this.#lighting?.dispose();
    this.#lightMap = lightMap;
    this.#lighting = (lightMap as LightingEffect | undefined)?.createLighting(this.view, this.#frame);
    this.view.list.writer.maxTextures = this.#lighting?.maxTextures ?? MAX_TEXTURES;
    return true;
  }

  #currentScopes(): EffectScopes {
    return (this.#scopes ??= new EffectScopes(this.view, this.#filtersBySlot, !!this.#lighting));
  }

  #leavePool(): void {
    this.#pool?.leave(this);
    this.#pool = undefined;
  }
}
