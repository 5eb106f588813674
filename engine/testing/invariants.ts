import type { Application } from '../core/application.js';
import type { Control } from '../core/input.js';
import type { Layer } from '../core/layer.js';
import { type PressId, pressStepOf } from '../core/press-phase.js';
import { observe } from '../diagnostics/common/observers.js';
import { type EngineEvent, EventCategory } from '../events/event.js';
import { HoverEndedEvent } from '../events/mouse-events.js';
import { WindowHiddenEvent, WindowLostFocusEvent } from '../events/window-events.js';
import { SceneLayer } from '../scene/scene-layer.js';

/** Keeps its own record of what each layer has heard, and holds the engine's promises about presses against it. */
export class Invariants {
  /** The presses that each layer has heard begin and not end. */
  readonly #heard = new Map<Layer, Set<PressId>>();
  /** The presses that the window has ended since the last check. */
  readonly #ended = new Set<PressId>();
  /** The layers that were under a modal one when the present event set out. */
  #covered: Layer[] = [];
  #broken: string | undefined;

  constructor(private readonly app: Application) {
    observe(app, {
      dispatch: (event) => this.#dispatch(event),
      beforeLayer: (event, layer) => this.#hear(event, layer),
    });
  }

  /** Throws for a promise that has been broken. Call it from outside the app's callbacks. */
  check(): void {
    for (const [layer, presses] of this.#heard) {
      const [held] = presses;
      if (held !== undefined && !layer.isAttached) this.#break(layer, `was popped with no ending for ${nameOf(held)}`);
      if (held !== undefined && this.app.layers.isCovered(layer))
        this.#break(layer, `holds ${nameOf(held)} under a modal layer`);
      for (const id of this.#ended) {
        if (presses.has(id)) this.#break(layer, `got no ending for ${nameOf(id)}`);
        if (showsAsDown(layer, id)) this.#break(layer, `still has ${nameOf(id)} down after its ending`);
      }
      if (!layer.isAttached) this.#heard.delete(layer);
    }
    this.#ended.clear();
    if (this.#broken) throw new Error(this.#broken);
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
    for (const presses of this.#heard.values()) for (const id of presses) this.#ended.add(id);
  }

  #hear(event: EngineEvent, layer: Layer): void {
    const step = pressStepOf(event);
    const isNews =
      event.isInCategory(EventCategory.Input) && step?.phase !== 'cancel' && !(event instanceof HoverEndedEvent);
    if (isNews && this.#covered.includes(layer) && this.app.layers.isCovered(layer))
      this.#break(layer, `got ${event.type} under a modal layer`);
    if (!step) return;
    const presses = this.#heard.get(layer) ?? new Set();
    this.#heard.set(layer, presses);
    if (presses.has(step.id) === (step.phase === 'begin'))
      this.#break(
        layer,
        `got ${event.type} for ${nameOf(step.id)}, which was ${presses.has(step.id) ? 'already' : 'not'} down`,
      );
    if (step.phase === 'begin') {
      presses.add(step.id);
      this.#ended.delete(step.id);
    } else if (step.phase !== 'continue') presses.delete(step.id);
  }

  #break(layer: Layer, how: string): void {
    this.#broken ??= `A rule of presses was broken: layer "${layer.name}" ${how}.`;
  }
}

const nameOf = (id: PressId): string => (typeof id === 'number' ? `finger ${id}` : id);

/** Whether the layer's polling, or its scene, takes the press to be live. */
function showsAsDown(layer: Layer, id: PressId): boolean {
  if (layer instanceof SceneLayer && layer._context.input.capture.presses.has(id)) return true;
  if (typeof id === 'number') return layer.input.touches.has(id);
  const [control, pad] = id.startsWith('Pad') ? id.split(' ') : [id];
  // Through the prototype, since the monkey learns from the calls on the layer's own input.
  return Object.getPrototypeOf(layer._input).isDown.call(layer._input, control as Control, pad && Number(pad));
}
