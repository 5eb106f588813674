import type { Layer } from './layer.js';

/** An Application's layers from the bottom up, with the overlays above all the others. */
export class LayerStack implements Iterable<Layer> {
  /** @internal Bottom first. It never changes during a walk, because changes wait in the deferred queue. */
  readonly _layers: Layer[] = [];
  /** @internal Top first. The array is replaced on a change, so that a press can keep it as its targets. */
  _topFirst: readonly Layer[] = [];
  #firstOverlay = 0;

  /** The number of layers, overlays included. */
  get length(): number {
    return this._layers.length;
  }

  /** The layer at an index: 0 is the bottom and -1 the top. */
  at(index: number): Layer | undefined {
    return this._layers.at(index);
  }

  /** Whether the layer is in this stack. */
  includes(layer: Layer): boolean {
    return this._layers.includes(layer);
  }

  /** Whether the layer was pushed as an overlay. */
  isOverlay(layer: Layer): boolean {
    return this._layers.indexOf(layer) >= this.#firstOverlay;
  }

  /** Whether a modal layer lies above this one. */
  isCovered(layer: Layer): boolean {
    return this.includes(layer) && this._layers.slice(this._layers.indexOf(layer) + 1).some(({ modal }) => modal);
  }

  /** Walks a copy, bottom first, so it is safe to pop along the way. */
  [Symbol.iterator](): Iterator<Layer> {
    return this._layers.slice().values();
  }

  /** @internal */
  _insert(layer: Layer, asOverlay: boolean, above: Layer | undefined): void {
    const top = asOverlay ? this._layers.length : this.#firstOverlay;
    this._layers.splice(above ? this._layers.indexOf(above) + 1 : top, 0, layer);
    if (!asOverlay) this.#firstOverlay++;
    this._topFirst = this._layers.toReversed();
  }

  /** @internal */
  _remove(layer: Layer): void {
    if (!this.isOverlay(layer)) this.#firstOverlay--;
    this._layers.splice(this._layers.indexOf(layer), 1);
    this._topFirst = this._layers.toReversed();
  }
}
