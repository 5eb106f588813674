import type { SceneTouch } from '../../scene/graph/scene-event.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { type Phase, PressListener, type ScenePress } from '../../scene/input/press-listener.js';
import { isOperable } from '../focus/semantics.js';

export interface GripCallbacks {
  onDown?(touch: SceneTouch): void;
  onMove?(touch: SceneTouch): void;
  onUp?(touch: SceneTouch): void;
  /** Follows each `onDown` that no `onUp` does, even when the node is removed. */
  onCancel?(): void;
}

/** A widget's hold on one touch. It swallows every finger and button that lands on it, even while disabled. */
export class PointerCaptureListener extends PressListener {
  #press: ScenePress | undefined;

  constructor(private readonly callbacks: GripCallbacks = {}) {
    super(['pointer'], true);
  }

  get touch(): SceneTouch | undefined {
    return this.#press?.touch;
  }

  /** Keeps the touch from the ancestors that might take it over. */
  preventIntercept(): void {
    if (this.#press) this.#press.interceptors = [];
  }

  get _swallows(): boolean {
    return true;
  }

  override get _autoCapture(): boolean {
    return true;
  }

  _begin(press: ScenePress): boolean {
    if (this.#press || !press.isTouch || !isOperable(this.node as SceneNode)) return true;
    this.#press = press;
    this.callbacks.onDown?.(press.touch);
    return true;
  }

  _onPhase(phase: Phase, press: ScenePress): void {
    if (press !== this.#press) return;
    if (phase === 'cancelled' || !isOperable(this.node as SceneNode)) return this.cancel();
    if (phase === 'moved') return this.callbacks.onMove?.(press.touch);
    this.#press = undefined;
    this.callbacks.onUp?.(press.touch);
  }

  override _leave(): void {
    this.cancel();
    super._leave();
  }

  cancel(): void {
    if (!this.#press) return;
    this.#press = undefined;
    this.callbacks.onCancel?.();
  }
}
