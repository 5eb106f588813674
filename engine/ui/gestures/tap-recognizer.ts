import { TIME_EPSILON } from '../../math/scalar.js';
import { distance } from '../../math/vector.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import { viewLength } from '../base/theme-lengths.js';
import type { GestureCallbacks } from './gesture-callbacks.js';
import type { GestureListenerOptions } from './gestures.js';

/** The most seconds from the end of one tap to the start of the next, in a double tap. */
const DOUBLE_TAP_GAP = 0.3;
/** The most view units between the two taps of a double tap. */
export const DOUBLE_TAP_REACH = 40;

/** Tells single taps from double taps. */
export class TapRecognizer {
  /** The tap that is waiting for a second. */
  #first: { readonly press: ScenePress; readonly endedAt: number } | undefined;

  constructor(
    private readonly options: GestureListenerOptions,
    private readonly callbacks: GestureCallbacks,
  ) {}

  get isWaiting(): boolean {
    return this.#first !== undefined;
  }

  tap(press: ScenePress): void {
    const { scene, touch } = press;
    const endedAt = scene.app.time;
    const first = this.#first?.press.touch;
    if (first?.view === touch.view && distance(first, touch) <= viewLength(scene.root, DOUBLE_TAP_REACH)) {
      this.#first = undefined;
      return this.callbacks.fire(scene, 'onDoubleTap', touch);
    }
    this.flush();
    if (this.options.onDoubleTap) this.#first = { press, endedAt };
    else this.callbacks.fire(scene, 'onTap', touch);
  }

  /** Reports the waiting tap once its time is up. Call it while no finger is down. */
  wait(time: number): void {
    if (this.#first && time + TIME_EPSILON >= this.#first.endedAt + DOUBLE_TAP_GAP) this.flush();
  }

  /** Reports the waiting tap now, because no second tap is coming. */
  flush(): void {
    const press = this.#first?.press;
    this.#first = undefined;
    if (press) this.callbacks.fire(press.scene, 'onTap', press.touch);
  }

  forget(): void {
    this.#first = undefined;
  }
}
