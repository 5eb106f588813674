import type { Uniforms } from '../../gl/shader.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import type { ChainPass, FilterObserver } from './filter-chain.js';
import { ViewEffects } from './view-effects.js';

declare module '../graph/appearance.js' {
  interface NodeFilter extends Filter {}
}

/** One run of a fragment shader over the filtered area. */
export interface FilterPass {
  /**
   * GLSL that writes a premultiplied colour. It may declare `in vec2 v_uv` and `in vec2 v_position`, and may call
   * `originUv`, `passValues`, `sampleInput`, `sampleOriginal`, `texelSize` and `unitsToUv`. Passes with the same source
   * share one program.
   */
  readonly fragment: string;
  /** Values for the shader's uniforms. */
  readonly uniforms?: Readonly<Uniforms>;
  /** Four numbers, such as a colour, which `passValues()` returns. Unlike uniforms, they may differ within one draw call. */
  readonly values?: ArrayLike<number>;
  /** The result's size as a share of the area's, above 0 and at most 1. The default is 1. */
  readonly resolution?: number;
}

/**
 * Changes the pixels of a node, a view or a layer's backdrop. One filter can serve any number of them. Lengths are in
 * world units on a node, and in view units elsewhere.
 */
export abstract class Filter {
  /** @internal What has drawn with the filter since it last changed. */
  readonly _observers = new Set<WeakRef<FilterObserver>>();
  /** @internal The last list of passes, if it was frozen, and what checking it gave. */
  _checked: { readonly passes: readonly FilterPass[]; readonly chain: readonly ChainPass[] } | undefined;
  #enabled = true;

  /** A filter that is not enabled is skipped, and costs nothing. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled !== this.#enabled) this.invalidate();
    this.#enabled = enabled;
  }

  /** How far the filter draws or reads beyond a point, in units. A node's area grows by this much. The default is 0. */
  get padding(): number {
    return 0;
  }

  /**
   * Returns the passes to run, in order. It is called on each drawing, and must change no node. A frozen list that is
   * returned again counts as unchanged, which saves checking it.
   * @param isOnNode False on a view or a backdrop, where the clear pixels are part of the picture.
   */
  abstract passes(pixelsPerUnit: number, isOnNode: boolean): readonly FilterPass[];

  /** Asks for a frame wherever the filter is shown. A subclass calls it when one of its values changes. */
  invalidate(): void {
    if (this._observers.size === 0) return;
    for (const observer of this._observers) observer.deref()?.onFilterChange();
    this._observers.clear();
  }

  /** @internal The properties that `tween` blends as colours. */
  get _colorKeys(): readonly string[] {
    return ['color'];
  }

  /** @internal */
  _createViewEffects(view: ViewRenderer): ViewEffects {
    return new ViewEffects(view);
  }
}
