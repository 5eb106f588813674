import { tryCall } from '../../scene/graph/hooks.js';
import type { Listener } from '../../scene/graph/listener.js';
import type { SceneContext } from '../../scene/graph/node-data.js';
import type { GestureListenerOptions, GesturePhase } from './gestures.js';

type CallbackName = Extract<keyof GestureListenerOptions, `on${string}`>;
type GestureOf<Name extends CallbackName> = Parameters<NonNullable<GestureListenerOptions[Name]>>[0];

/**
 * Calls a gesture listener's callbacks. A callback may throw, or disable, detach or remove the listener, so this class
 * keeps errors from the recogniser and gives each callback one beginning and one ending.
 */
export class GestureCallbacks {
  /** The callbacks that are owed an ending, each with the listener's `_addition` when it began. */
  readonly #open = new Map<CallbackName, number>();

  constructor(
    private readonly listener: Listener,
    private readonly options: GestureListenerOptions,
  ) {}

  /** For a gesture that happens at once. An inactive listener hears nothing. */
  fire<Name extends CallbackName>(name: Name, gesture: GestureOf<Name>): void {
    const { listener } = this;
    if (listener._isActive) this.#call(listener._context as SceneContext, name, gesture);
  }

  /** For one phase of a gesture that lasts. `stage` gets the errors, even if a callback has detached the listener. */
  step<Name extends CallbackName>(
    stage: SceneContext,
    name: Name,
    gesture: GestureOf<Name> & { phase: GesturePhase },
  ): void {
    const { isAdded, _sequence: addition } = this.listener;
    if (gesture.phase === 'began') this.#open.set(name, addition);
    // Removal is silent, even if the listener has been added again since.
    if (!isAdded || this.#open.get(name) !== addition) return;
    if (gesture.phase === 'ended' || gesture.phase === 'cancelled') this.#open.delete(name);
    this.#call(stage, name, gesture);
  }

  #call<Name extends CallbackName>(stage: SceneContext, name: Name, gesture: GestureOf<Name>): void {
    tryCall(stage, () => this.options[name]?.(gesture as never));
  }
}
