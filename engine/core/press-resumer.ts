import type { EngineEvent } from '../events/event.js';
import { ScreenControlEvent } from '../events/screen-control-event.js';
import type { ActivePress } from './active-press.js';
import type { Application } from './application.js';
import { controlOf } from './bindings.js';
import type { Control } from './input.js';
import type { Layer } from './layer.js';
import type { LayerStackController } from './layer-stack-controller.js';
import { PressAudience } from './press-audience.js';
import { pressStepOf } from './press-phase.js';
import { isResumed, resumedEventOf } from './resumed-events.js';
import { ScreenFingers } from './screen-fingers.js';

/** Whether a layer has chosen to resume a control. `pad` is undefined for a control that belongs to no gamepad. */
export type ControlTest = (control: Control, pad: number | undefined) => boolean;

/** Each layer's choices, by the layer or input map that `resumePresses` was given. */
export const resumedControls: WeakMap<Layer, Map<object, ControlTest>> = /* @__PURE__ */ new WeakMap();

const resumers = /* @__PURE__ */ new WeakMap<Application, PressResumer>();

export function resumerOf(layer: Layer): PressResumer {
  const { app } = layer;
  const resumer = resumers.get(app) ?? new PressResumer(app, new PressAudience(layer._host as LayerStackController));
  resumers.set(app, resumer);
  return resumer;
}

/** Gives an app's pushed and uncovered layers the held presses that they have chosen. */
class PressResumer {
  /** The layers that have been pushed or covered since they were last offered the held presses. */
  readonly #waiting = new WeakSet<Layer>();
  readonly #fingers: ScreenFingers;
  #isQueued = false;

  constructor(
    private readonly app: Application,
    private readonly audience: PressAudience,
  ) {
    const fingers = new ScreenFingers(audience);
    this.#fingers = fingers;
    app._systems.add({
      // An on-screen control sends its resumed press down the whole stack, as it sends any other.
      filterPress: (event, layer) => !(event instanceof ScreenControlEvent && isResumed(event)) || wants(layer, event),
      _observer: {
        coverChanged: () => {
          for (const layer of app.layers._topFirst) if (resumedControls.has(layer)) this.#noteCover(layer);
          this.#queueResume();
        },
        beforeLayer: (event, layer) => {
          fingers.beforeLayer(event, layer);
          if (!resumedControls.has(layer)) return;
          layer._input.isResuming = isResumed(event);
          // A cover that is over before it is reported has still cancelled the layer's presses.
          this.#noteCover(layer);
        },
        afterLayer: () => fingers.afterLayer(),
        batchAccepted: (batch) => fingers.onSent(batch),
      },
    });
  }

  request(layer: Layer): void {
    this.#waiting.add(layer);
    this.#queueResume();
  }

  #noteCover(layer: Layer): void {
    if (this.app.layers.isCovered(layer)) this.#waiting.add(layer);
  }

  /** Resuming waits behind the other changes to the stack, so that nothing resumes between two dialogs. */
  #queueResume(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.app._queue.run(() => {
      this.#isQueued = false;
      const { layers } = this.app;
      const ready = layers._topFirst.filter((layer) => !layers.isCovered(layer) && this.#waiting.delete(layer));
      if (ready.length > 0) for (const press of this.audience.heldPresses) this.#resume(press, ready);
    });
  }

  #resume(press: ActivePress, ready: readonly Layer[]): void {
    const event = resumedEventOf(press);
    if (event) this.audience.join(press, event, (layer) => ready.includes(layer) && wants(layer, event));
    else this.#fingers.resume(press, (sent) => ready.some((layer) => wants(layer, sent)));
  }
}

/** Whether the layer has chosen the control that the event presses. */
function wants(layer: Layer, event: EngineEvent): boolean {
  const pad = pressStepOf(event)?.analog?.pad;
  return [...(resumedControls.get(layer)?.values() ?? [])].some((test) => test(controlOf(event) as Control, pad));
}
