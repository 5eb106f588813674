import { isListening, type Listener } from '../../scene/graph/listener.js';
import { callGuarded } from '../../scene/graph/node-access.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import type { GestureListenerOptions, GesturePhase } from './gestures.js';

type CallbackName = Extract<keyof GestureListenerOptions, `on${string}`>;
type GestureOf<Name extends CallbackName> = Parameters<NonNullable<GestureListenerOptions[Name]>>[0];

/**
 * Calls a gesture listener's callbacks. A callback may throw, or disable, detach or remove the listener, so this class
 * keeps errors from the recogniser and gives each callback one beginning and one ending. `scene` takes the errors,
 * even if a callback has detached the listener.
 */
export class GestureCallbacks {
  /** The callbacks that have had `began` and are owed an ending. */
  readonly #open = new Set<CallbackName>();

  constructor(
    private readonly listener: Listener,
    private readonly options: GestureListenerOptions,
  ) {}

  /** Reports a gesture that happens at once, if the listener is still listening. */
  fire<Name extends CallbackName>(scene: SceneLayer, name: Name, gesture: GestureOf<Name>): void {
    if (isListening(this.listener)) this.#call(scene, name, gesture);
  }

  /** Reports one phase of a gesture that lasts. */
  step<Name extends CallbackName>(
    scene: SceneLayer,
    name: Name,
    gesture: GestureOf<Name> & { phase: GesturePhase },
  ): void {
    if (gesture.phase === 'began' && this.listener.isAdded) this.#open.add(name);
    if (!this.#open.has(name)) return;
    if (gesture.phase === 'ended' || gesture.phase === 'cancelled') this.#open.delete(name);
    this.#call(scene, name, gesture);
  }

  /** Drops the endings that are owed, because removal is silent even if the listener is then added again. */
  forget(): void {
    this.#open.clear();
  }

  #call<Name extends CallbackName>(scene: SceneLayer, name: Name, gesture: GestureOf<Name>): void {
    callGuarded(scene, () => this.options[name]?.(gesture as never));
  }
}
