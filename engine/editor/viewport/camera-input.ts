import type { Input } from '../../core/input.js';
import { MOUSE_ID, type MouseButton, type MouseScrolledEvent } from '../../events/mouse-events.js';
import { type PointerInputEvent, PointerMovedEvent, PointerPressedEvent } from '../../events/pointer-events.js';
import { exp } from '../../math/powers.js';
import { clamp } from '../../math/scalar.js';
import { distance, type Vector2 } from '../../math/vector.js';
import type { Navigation } from './navigation.js';
import { middleOf, subtract } from './outlines.js';

/** The natural logarithm of the zoom for each unit that the wheel turns. A touchpad's pinch comes as a wheel with Ctrl. */
const WHEEL_RATE = 0.002;
const PINCH_RATE = 0.01;
/** One event zooms by no more than this logarithm, so that Ctrl with a notched wheel does not jump. */
const MAX_STEP = 0.3;

/** The mouse's button, or undefined for a finger or a move. */
export const buttonOf = (event: PointerInputEvent): MouseButton | undefined => Reflect.get(event, 'button');

/** Pans with the middle or right button, or with Space held. Zooms with the wheel. Two fingers do both. */
export class CameraInput {
  readonly #navigation: Navigation;
  readonly #input: Input;
  readonly #fingers = new Map<number, Vector2>();
  /** True from a second finger until the last one has gone. */
  #isPinching = false;
  #pan: { readonly button: MouseButton; last: Vector2 } | undefined;

  constructor(navigation: Navigation, input: Input) {
    this.#navigation = navigation;
    this.#input = input;
  }

  get isPinching(): boolean {
    return this.#isPinching;
  }

  get cursor(): string | undefined {
    return this.#pan ? 'grabbing' : this.#input.isDown('Space') ? 'grab' : undefined;
  }

  /** Returns whether the event was for the camera. */
  takePointer(event: PointerInputEvent): boolean {
    return event.id === MOUSE_ID ? this.#takeMouse(event) : this.#takeFinger(event);
  }

  takeWheel({ deltaX, deltaY, x, y, ctrlKey, shiftKey }: MouseScrolledEvent): void {
    // Some systems turn the wheel sideways for Shift themselves.
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) return this.#navigation.pan({ x: deltaX || -deltaY, y: 0 });
    const step = clamp(-deltaY * (ctrlKey ? PINCH_RATE : WHEEL_RATE), -MAX_STEP, MAX_STEP);
    this.#navigation.zoomBy(exp(step), { x, y });
  }

  #takeMouse(event: PointerInputEvent): boolean {
    const [pan, button] = [this.#pan, buttonOf(event)];
    if (event instanceof PointerPressedEvent) {
      const pans = button === 'middle' || button === 'right' || (button === 'left' && this.#input.isDown('Space'));
      if (pans) this.#pan ??= { button, last: event };
      return this.#pan !== undefined;
    }
    if (!pan || (button && button !== pan.button)) return false;
    if (button) this.#pan = undefined;
    else this.#navigation.pan(subtract(event, pan.last));
    pan.last = event;
    return true;
  }

  #takeFinger(event: PointerInputEvent): boolean {
    const fingers = this.#fingers;
    const before = [...fingers.values()];
    if (event instanceof PointerPressedEvent || event instanceof PointerMovedEvent) fingers.set(event.id, event);
    else fingers.delete(event.id);
    const [first, second] = fingers.values();
    if (event instanceof PointerMovedEvent && before.length >= 2) {
      const [middle, span] = [middleOf(first, second), distance(before[0], before[1])];
      this.#navigation.pan(subtract(middle, middleOf(before[0], before[1])));
      if (span > 0) this.#navigation.zoomBy(distance(first, second) / span || 1, middle);
    }
    const isTaken = this.#isPinching || fingers.size >= 2;
    this.#isPinching = isTaken && fingers.size > 0;
    return isTaken;
  }
}
