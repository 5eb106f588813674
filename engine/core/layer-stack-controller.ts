import { describe } from '../checks/checks.js';
import type { Application } from './application.js';
import type { DeferredQueue } from './deferred-queue.js';
import type { EventRouter } from './event-router.js';
import { Layer, type LayerHost, type LayerKind } from './layer.js';
import type { LayerStack } from './layer-stack.js';

/** Checks pushes and pops against the pending stack, and carries them out when the queue reaches them. */
export class LayerStackController implements LayerHost {
  /** The stack once every waiting change has been made. */
  readonly #pending = new Map<Layer, LayerKind>();
  readonly #waitingPops: Layer[] = [];
  /** How many times `modal` has been switched on without the covered presses having been cancelled yet. */
  #waitingSwitches = 0;

  constructor(
    readonly app: Application,
    private readonly stack: LayerStack,
    readonly router: EventRouter,
    private readonly queue: DeferredQueue,
  ) {}

  push(layer: Layer, kind: LayerKind, call = `push${kind}`, above?: Layer): void {
    checkLayer(call, layer);
    const isForeign = layer._host !== this;
    if (layer._host?.pendingKindOf(layer) || (isForeign && layer._attached)) {
      const where = isForeign ? ' to another Application' : '';
      throw new Error(
        `${call}: "${layer.name}" is already attached${where}. Pop it first, or create another instance.`,
      );
    }
    this.#pending.set(layer, kind);
    layer._host = this;
    this.queue.run(() => this.#attach(layer, kind, above));
  }

  pendingKindOf(layer: Layer): LayerKind | undefined {
    return this.#pending.get(layer);
  }

  remove(layer: Layer): void {
    const kind = this.#pending.get(layer);
    if (kind) this.pop(layer, kind);
  }

  pop(layer: Layer, kind: LayerKind): void {
    checkLayer(`pop${kind}`, layer);
    const pendingKind = this.#pending.get(layer);
    if (!pendingKind) {
      if (this.#waitingPops.includes(layer)) return;
      throw new Error(`pop${kind}: "${layer.name}" is not in this stack. Push it first, or check layer.isAttached.`);
    }
    if (pendingKind !== kind)
      throw new Error(`pop${kind}: "${layer.name}" came in by push${pendingKind}. Use pop${pendingKind}.`);
    this.#pending.delete(layer);
    this.#waitingPops.push(layer);
    this.queue.run(() => {
      if (this.stack.includes(layer)) this.#detach(layer);
      this.#waitingPops.shift();
    });
  }

  /** Detaches every layer, top first, and drops the pushes that still wait. */
  clear(): void {
    for (const layer of this.stack._topFirst) this.#detach(layer);
    this.#pending.clear();
  }

  modalChanged(isSwitchedOn?: boolean): void {
    if (isSwitchedOn) this.#waitingSwitches++;
    this.queue.run(() => {
      if (isSwitchedOn) this.#waitingSwitches--;
      this.#updateCover(isSwitchedOn);
    });
  }

  reportError(error: unknown, layer: Layer): void {
    this.runDeferred(() => this.queue.reportError(error, layer));
  }

  runDeferred(call: () => void): void {
    if (this.queue.busy) call();
    else this.queue.run(call);
  }

  #attach(layer: Layer, kind: LayerKind, above: Layer | undefined): void {
    if (this.app.isClosed) return;
    this.stack._insert(layer, kind === 'Overlay', above);
    layer._attached = true;
    this.#updateCover(layer.modal);
    this.queue.tryCall(() => layer._behavior?.attach(), layer);
    this.queue.tryCall(() => layer.onAttach(), layer);
    this.#updateCover();
    this.app.requestFrame();
  }

  #detach(layer: Layer): void {
    this.router.cancelInputFor(layer);
    this.stack._remove(layer);
    this.queue.tryCall(() => layer._behavior?.detach(), layer);
    this.queue.tryCall(() => layer.onDetach(), layer);
    layer._attached = false;
    layer._input.reset();
    this.#updateCover();
    this.app.requestFrame();
  }

  /** A switch that still waits cancels its presses in its turn, so the report waits for it too. */
  #updateCover(isCovering?: boolean): void {
    if (isCovering) this.router.cancelCoveredInput();
    if (!this.#waitingSwitches) this.app._systems.notifyObservers('coverChanged');
  }
}

/** True from a layer's push until its pop. Unlike `isAttached`, it counts a push or pop that is still waiting its turn. */
export function isLayerPushed(layer: Layer): boolean {
  checkLayer('isLayerPushed', layer);
  return layer._host?.pendingKindOf(layer) !== undefined;
}

/** Pushes a layer to lie directly above another, which must be in the host's pending stack. */
export function pushAbove(call: string, host: LayerHost, layer: Layer, neighbour: Layer): void {
  host.push(layer, host.pendingKindOf(neighbour) ?? 'Layer', call, neighbour);
}

/** Pops a layer or an overlay from whichever app it is pushed on. Does nothing if it is not pushed. */
export function removeLayer(layer: Layer): void {
  checkLayer('removeLayer', layer);
  layer._host?.remove(layer);
}

export function checkLayer(call: string, layer: unknown): void {
  if (!(layer instanceof Layer))
    throw new TypeError(`${call}: expected a Layer, but got ${describe(layer)}. Create one with new.`);
}
