import type { EngineEvent } from '../events/event.js';
import type { DeferredQueue } from './deferred-queue.js';
import type { Layer } from './layer.js';
import type { LayerStack } from './layer-stack.js';
import type { Log } from './log.js';

/** Carries events to layers. Who should get them is the router's business. */
export class Courier {
  constructor(
    private readonly stack: LayerStack,
    private readonly queue: DeferredQueue,
    private readonly log: Log,
  ) {}

  /** Every layer, top first. */
  everyone(): readonly Layer[] {
    return this.stack._topFirst;
  }

  /** The layers that input can reach, top first. */
  uncovered(): readonly Layer[] {
    const layers = this.everyone();
    const modal = layers.findIndex(isModal);
    return modal < 0 ? layers : layers.slice(0, modal + 1);
  }

  /** Offers the event to each layer until one handles it. Returns those that it reached. */
  walk(event: EngineEvent, layers: readonly Layer[]): readonly Layer[] {
    let reached = 0;
    while (reached < layers.length && !event.handled) this.#deliver(event, layers[reached++], true);
    return reached === layers.length ? layers : layers.slice(0, reached);
  }

  /** Gives the event to each layer, whatever the others did with it. */
  broadcast(event: EngineEvent, layers: readonly Layer[]): void {
    for (const layer of layers) {
      event.handled = false;
      this.#deliver(event, layer, false);
    }
    event.handled = false;
  }

  endBatch(): void {
    const layers = this.everyone();
    for (let index = 0; index < layers.length; index++) this.queue.tryCallWith(endBatch, layers[index], layers[index]);
  }

  #deliver(event: EngineEvent, layer: Layer, isConsumable: boolean): void {
    this.queue.probe?.beforeLayer(event, layer);
    layer._input.feed(event);
    this.queue.tryCallWith(tellDriver, event, layer);
    event.handled &&= isConsumable;
    this.queue.tryCallWith(tellLayer, event, layer);
    this.queue.probe?.afterLayer(event, layer, isConsumable);
    if (this.log.level === 'trace') this.#trace(event, layer);
  }

  #trace(event: EngineEvent, layer: Layer): void {
    this.queue.tryCall(() => this.log.trace(`  ${event.handled ? 'handled by' : 'seen by'} "${layer.name}"`));
  }
}

const isModal = (layer: Layer): boolean => layer.modal;
const endBatch = (layer: Layer): void => layer._behavior?.endBatch();
const tellDriver = (event: EngineEvent, layer: Layer): void => layer._behavior?.event(event);
const tellLayer = (event: EngineEvent, layer: Layer): void => layer.onEvent(event);
