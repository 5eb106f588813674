import type { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import { type PressId, pressStepOf } from '../core/press-phase.js';
import { observe } from '../diagnostics/common/observers.js';
import { type EngineEvent, EventCategory } from '../events/event.js';
import { HoverEndedEvent } from '../events/mouse-events.js';
import { WindowHiddenEvent, WindowLostFocusEvent } from '../events/window-events.js';
import { SceneLayer } from '../scene/scene-layer.js';

/** Keeps its own record of the events that each layer got, and checks the rules of presses against that record. */
export class Invariants {
  /** The presses that each layer has seen begin and not end. */
  readonly #livePresses = new Map<Layer, Set<PressId>>();
  /** The presses that the window has ended since the last check. */
  readonly #ended = new Set<PressId>();
  /** The layers that were under a modal one when the current event was dispatched. */
  #covered: Layer[] = [];
  #violation: string | undefined;

  constructor(private readonly app: Application) {
    observe(app, {
      dispatch: (event) => this.#dispatch(event),
      beforeLayer: (event, layer) => this.#checkDelivery(event, layer),
    });
  }

  /** Throws if a rule has been broken. Call it from outside the app's callbacks. */
  check(): void {
    for (const [layer, presses] of this.#livePresses) {
      const [held] = presses;
      if (held !== undefined && !layer.isAttached) this.#fail(layer, `was popped with no ending for ${nameOf(held)}`);
      if (held !== undefined && this.app.layers.isCovered(layer))
        this.#fail(layer, `holds ${nameOf(held)} under a modal layer`);
      for (const id of this.#ended) {
        if (presses.has(id)) this.#fail(layer, `got no ending for ${nameOf(id)}`);
        if (showsAsDown(layer, id)) this.#fail(layer, `still has ${nameOf(id)} down after its ending`);
      }
      if (!layer.isAttached) this.#livePresses.delete(layer);
    }
    this.#ended.clear();
    if (this.#violation) throw new Error(this.#violation);
  }

  #dispatch(event: EngineEvent): void {
    const layers = this.app.layers._layers;
    this.#covered = layers.slice(
      0,
      Math.max(
        0,
        layers.findLastIndex(({ modal }) => modal),
      ),
    );
    const step = pressStepOf(event);
    if (step?.phase === 'release' || step?.phase === 'cancel') this.#ended.add(step.id);
    if (!(event instanceof WindowLostFocusEvent || event instanceof WindowHiddenEvent)) return;
    for (const presses of this.#livePresses.values()) for (const id of presses) this.#ended.add(id);
  }

  #checkDelivery(event: EngineEvent, layer: Layer): void {
    const step = pressStepOf(event);
    const isNewInput =
      event.isInCategory(EventCategory.Input) && step?.phase !== 'cancel' && !(event instanceof HoverEndedEvent);
    if (isNewInput && this.#covered.includes(layer) && this.app.layers.isCovered(layer))
      this.#fail(layer, `got ${event.type} under a modal layer`);
    if (!step) return;
    const presses = this.#livePresses.get(layer) ?? new Set();
    this.#livePresses.set(layer, presses);
    if (presses.has(step.id) === (step.phase === 'begin'))
      this.#fail(
        layer,
        `got ${event.type} for ${nameOf(step.id)}, which was ${presses.has(step.id) ? 'already' : 'not'} down`,
      );
    if (step.phase === 'begin') {
      presses.add(step.id);
      this.#ended.delete(step.id);
    } else if (step.phase !== 'continue') presses.delete(step.id);
  }

  #fail(layer: Layer, how: string): void {
    this.#violation ??= `A rule of presses was broken: layer "${layer.name}" ${how}.`;
  }
}

const nameOf = (id: PressId): string => (typeof id === 'number' ? `finger ${id}` : id);

/** Whether the layer's polling, or its scene, still holds the press as down. */
function showsAsDown(layer: Layer, id: PressId): boolean {
  if (layer instanceof SceneLayer && layer._context.input.capture.presses.has(id)) return true;
  if (typeof id === 'number') return layer.input.touches.has(id);
  const [control, pad] = id.startsWith('Pad') ? id.split(' ') : [id];
  // This avoids `isDown`, because the monkey learns controls from the polls of a layer's input.
  return layer._input.heldControls.holds(control, pad === undefined ? undefined : Number(pad));
}
