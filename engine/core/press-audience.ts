import type { EngineEvent } from '../events/event.js';
import type { ActivePress } from './active-press.js';
import type { Layer } from './layer.js';
import type { LayerStackController } from './layer-stack-controller.js';
import type { PressId } from './press-phase.js';

/** Adds layers to the audience of a press that has already begun. The router then gives each its one ending. */
export class PressAudience {
  constructor(private readonly host: LayerStackController) {}

  /** Top first. */
  get layers(): readonly Layer[] {
    return this.host.app.layers._topFirst;
  }

  get heldPresses(): Iterable<ActivePress> {
    return this.host.router.presses.values();
  }

  pressOf(id: PressId): ActivePress | undefined {
    return this.host.router.presses.get(id);
  }

  /** Takes a new beginning down the chosen layers that the press could reach and has not. Returns those that got it. */
  join(press: ActivePress, event: EngineEvent, isChosen: (layer: Layer) => boolean): readonly Layer[] {
    const stack = this.layers;
    const last = stack.findIndex((layer) => layer.modal || press.handledBy.has(layer));
    const reachable = last < 0 ? stack : stack.slice(0, last + 1);
    const chosen = reachable.filter((layer) => !press.targetLayers.includes(layer) && isChosen(layer));
    if (chosen.length === 0) return chosen;
    const reached = this.send(event, this.host.app._systems.filterPress(event, chosen));
    if (event.handled) press.handledBy.add(reached[reached.length - 1]);
    press.targetLayers = stack.filter((layer) => reached.includes(layer) || press.targetLayers.includes(layer));
    return reached;
  }

  /** Cancels the press for one layer. */
  leave(press: ActivePress, leaving: Layer): void {
    press.targetLayers = press.targetLayers.filter((layer) => layer !== leaving);
    this.send(press.createCancel(), [leaving]);
  }

  /** Takes one event down those layers, as a batch of its own. Returns the layers that it reached. */
  send(event: EngineEvent, layers: readonly Layer[]): readonly Layer[] {
    const { router } = this.host;
    const reached = router.offer(event, layers);
    router.endBatch();
    return reached;
  }
}
