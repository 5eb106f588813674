import type { Input } from '../core/input.js';
import { type MouseButton, MouseButtonPressedEvent } from '../events/mouse-events.js';
import type { PointerMovedEvent, PointerPressedEvent } from '../events/pointer-events.js';
import { distance, type Vector2 } from '../math/vector.js';

/** How far a pointer may stray from where it went down and still make a click, in view units. */
const CLICK_SLOP = 6;
const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];

/** What one move of a pointer asks for. `x` and `y` are in view units. */
export interface OrbitDrag extends Vector2 {
  readonly isPan: boolean;
  /** The factor by which the gap between two fingers grew. */
  readonly spread: number;
}

interface Press extends Vector2 {
  readonly id: number;
  /** Undefined for a finger. */
  readonly button: MouseButton | undefined;
  readonly isPan: boolean;
  readonly start: Vector2;
}

/** Follows the presses that an orbit controller has taken. */
export class OrbitPointers {
  hasDragged = false;
  #presses: Press[] = [];

  /** Forgets the presses that are over. The layer's input knows that even of a release that was not passed on. */
  dropEnded(input: Input): void {
    if (this.#presses.length > 0)
      this.#presses = this.#presses.filter(({ id, button }) => (button ? input.isDown(button) : input.touches.has(id)));
  }

  dropAll(): void {
    this.#presses = [];
  }

  /** Returns whether the press was taken. */
  press(event: PointerPressedEvent): boolean {
    const { id, x, y } = event;
    const button = event instanceof MouseButtonPressedEvent ? event.button : undefined;
    if (button && !BUTTONS.includes(button)) return false;
    const others = this.#presses.filter((press) => press.id !== id || press.button !== button);
    const isPan = button !== undefined && (button !== 'left' || event.shiftKey);
    this.hasDragged = others.length > 0;
    this.#presses = [...others, { id, button, isPan, x, y, start: { x, y } }];
    return true;
  }

  /** Returns undefined for a pointer that has no press here. */
  move(to: PointerMovedEvent): OrbitDrag | undefined {
    const own = this.#presses.filter(({ id }) => id === to.id);
    const latest = own.at(-1);
    if (!latest) return undefined;
    const from = { x: latest.x, y: latest.y };
    for (const press of own) Object.assign(press, { x: to.x, y: to.y });
    this.hasDragged ||= distance(latest.start, to) > CLICK_SLOP;
    const [x, y] = [to.x - from.x, to.y - from.y];
    const fingers = latest.button ? [] : this.#presses.filter(({ button }) => !button);
    if (fingers.length < 2) return { x, y, isPan: latest.isPan, spread: 1 };

    // The first two fingers pinch, and their midpoint pans. Further fingers do nothing.
    const rank = fingers.indexOf(latest);
    if (rank > 1) return { x: 0, y: 0, isPan: true, spread: 1 };
    const [before, after] = [from, to].map((point) => distance(point, fingers[1 - rank]));
    return { x: x / 2, y: y / 2, isPan: true, spread: before > 0 && after > 0 ? after / before : 1 };
  }
}
