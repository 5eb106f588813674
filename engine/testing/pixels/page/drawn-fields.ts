import type { AppObserver } from '../../../core/app-observer.js';
import type { Layer } from '../../../core/layer.js';
import { plainFields } from '../app-state.js';

/** Finds the fields that a layer changes while it draws, such as a count of frames. Those differ from Node's. */
export class DrawnFields {
  readonly #changed = new WeakMap<Layer, Set<string>>();
  #drawing: { layer: Layer; before: Record<string, string> } | undefined;

  readonly observer: AppObserver = {
    beginPhase: (phase, layer) => {
      this.#endLayer();
      if (phase === 'render' && layer) this.#drawing = { layer, before: plainFields(layer) };
    },
    endFrame: () => this.#endLayer(),
  };

  /** The layer's `plainFields` that no drawing has changed. */
  readonly others = (layer: Layer): Record<string, string> =>
    Object.fromEntries(Object.entries(plainFields(layer)).filter(([key]) => !this.#changed.get(layer)?.has(key)));

  #endLayer(): void {
    if (!this.#drawing) return;
    const { layer, before } = this.#drawing;
    const changed = this.#changed.get(layer) ?? new Set();
    for (const [key, json] of Object.entries(plainFields(layer))) if (json !== before[key]) changed.add(key);
    this.#changed.set(layer, changed);
    this.#drawing = undefined;
  }
}
