import { TIME_EPSILON } from '../../math/scalar.js';
import { distance } from '../../math/vector.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import type { GestureCallbacks } from './gesture-callbacks.js';
import type { GestureListenerOptions } from './gestures.js';

/** Seconds from the end of one tap to the start of the next. */
const DOUBLE_TAP_GAP = 0.3;
/** View units between the two. */
export const DOUBLE_TAP_REACH = 40;

/** Tells single taps from double ones. */
export class TapRecognizer {
  #first: { readonly touch: SceneTouch; readonly endedAt: number } | undefined;

  constructor(
    private readonly options: GestureListenerOptions,
    private readonly callbacks: GestureCallbacks,
  ) {}

  get isWaiting(): boolean {
    return this.#first !== undefined;
  }

  tap(touch: SceneTouch, time: number): void {
    if (this.#first && distance(this.#first.touch, touch) <= DOUBLE_TAP_REACH) {
      this.#first = undefined;
      return this.callbacks.fire('onDoubleTap', touch);
    }
    this.flush();
    if (this.options.onDoubleTap) this.#first = { touch, endedAt: time };
    else this.callbacks.fire('onTap', touch);
  }

  /** Call it while no finger is down. */
  wait(time: number): void {
    if (this.#first && time + TIME_EPSILON >= this.#first.endedAt + DOUBLE_TAP_GAP) this.flush();
  }

  /** No second tap is coming. */
  flush(): void {
    const first = this.#first;
    this.#first = undefined;
    if (first) this.callbacks.fire('onTap', first.touch);
  }

  forget(): void {
    this.#first = undefined;
  }
}
