import type { EngineEvent } from '../events/event.js';
import type { CallQueue } from './call-queue.js';
import type { Layer } from './layer.js';
import type { LayerStack } from './layer-stack.js';
import type { Log } from './log.js';

/** Carries events to layers. Who should get them is the router's business. */
export class Courier {
  constructor(
    private readonly stack: LayerStack,
    private readonly queue: CallQueue,
    private readonly log: Log,
  ) {}

  /** Every layer, top first. */
  everyone(): Layer[] {
    return this.stack._layers.toReversed();
  }

  /** The layers that input can reach, top first. */
  uncovered(): Layer[] {
    const layers = this.everyone();
    const modal = layers.findIndex((layer) => layer.modal);
    return modal < 0 ? layers : layers.slice(0, modal + 1);
  }

  /** Offers the event to each layer until one handles it. Returns those that it reached. */
  walk(event: EngineEvent, layers: readonly Layer[]): Layer[] {
    let reached = 0;
    while (reached < layers.length && !event.handled) this.#deliver(event, layers[reached++], true);
    return layers.slice(0, reached);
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
    for (const layer of this.everyone()) this.queue.guard(() => layer._driver?.endBatch(), layer);
  }

  #deliver(event: EngineEvent, layer: Layer, isConsumable: boolean): void {
    this.queue.probe?.beforeLayer(event, layer);
    layer._input.feed(event);
    if (layer._driver) this.queue.guard(() => layer._driver?.event(event), layer);
    event.handled &&= isConsumable;
    this.queue.guard(() => layer.onEvent(event), layer);
    this.queue.probe?.afterLayer(event, layer, isConsumable);
    if (this.log.level !== 'trace') return;
    this.queue.guard(() => this.log.trace(`  ${event.handled ? 'handled by' : 'seen by'} "${layer.name}"`));
  }
}
