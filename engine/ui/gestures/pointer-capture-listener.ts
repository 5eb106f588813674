import { Listener } from '../../scene/graph/listener.js';
import type { SceneTouch } from '../../scene/graph/scene-event.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { ScenePress } from '../../scene/graph/scene-press.js';
import { isOperable } from '../focus/semantics.js';

export interface PointerCaptureCallbacks {
  onDown?(touch: Required<SceneTouch>): void;
  onMove?(touch: Required<SceneTouch>): void;
  onUp?(touch: Required<SceneTouch>): void;
  /** Follows each `onDown` that `onUp` does not, even when the node is removed. */
  onCancel?(): void;
}

/** Follows one touch at a time for a widget. It swallows every finger and button on the widget, even a disabled one. */
export class PointerCaptureListener extends Listener {
  readonly #callbacks: PointerCaptureCallbacks;
  #press: ScenePress | undefined;

  constructor(callbacks: PointerCaptureCallbacks = {}) {
    super({
      hitTest: true,
      swallow: true,
      claimOnError: true,
      onPointerDown: (press) => this.#begin(press),
      onMoved: (press) => this.#follow(press, 'onMove'),
      onEnded: (press) => this.#follow(press, 'onUp'),
      onCancelled: (press) => press === this.#press && this.cancel(),
      onRemoved: () => this.cancel(),
    });
    this.#callbacks = callbacks;
  }

  /** The touch being followed, if any. */
  get touch(): Required<SceneTouch> | undefined {
    return this.#press?.touch;
  }

  /** Keeps the touch from the ancestors that might take it over. */
  preventTakeOver(): void {
    this.#press?.preventTakeOver();
  }

  /** Stops following the touch, which stays swallowed. */
  cancel(): void {
    if (!this.#press) return;
    this.#press = undefined;
    this.#callbacks.onCancel?.();
  }

  #begin(press: ScenePress): boolean {
    if (this.#press || !press.isTouch || !isOperable(this.node as SceneNode)) return true;
    this.#press = press;
    this.#callbacks.onDown?.(press.touch);
    return true;
  }

  #follow(press: ScenePress, callback: 'onMove' | 'onUp'): void {
    if (press !== this.#press) return;
    if (!isOperable(this.node as SceneNode)) return this.cancel();
    if (callback === 'onUp') this.#press = undefined;
    this.#callbacks[callback]?.(press.touch);
  }
}
