import type { Layer } from '../core/layer.js';
import type { EngineEvent } from '../events/event.js';
import { EventDispatcher } from '../events/event-dispatcher.js';
import type { KeyCode } from '../events/key-code.js';
import { MouseScrolledEvent } from '../events/mouse-events.js';
import {
  PointerCancelledEvent,
  PointerMovedEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
} from '../events/pointer-events.js';
import { exp } from '../math/powers.js';
import { stepWithin } from '../math/scalar.js';
import { distance, type Vector2 } from '../math/vector.js';
import type { OrthographicCamera } from './orthographic-camera.js';

/** View units of scrolling that change the zoom by a factor of e. */
const SCROLL_PER_ZOOM = 500;

/**
 * Pans and zooms a camera: drag, pinch, the wheel, WASD or the arrows, and Q and E to turn if allowed.
 * Call the controller's `onEvent` and `onUpdate` from your layer's hooks of the same names.
 */
export class CameraController {
  /** The lowest zoom that input can reach. 0.1 by default. */
  minZoom = 0.1;
  /** The highest zoom that input can reach. 10 by default. */
  maxZoom = 10;
  /** The speed of panning by keys, in view units a second. 500 by default. */
  panSpeed = 500;
  /** The speed of turning, in radians a second. At 0, the default, Q and E do nothing. */
  turnSpeed = 0;
  readonly #layer: Layer;
  readonly #pointers = new Map<number, Vector2>();

  /** @param layer The layer whose input the controller polls. */
  constructor(
    /** The camera that the controller moves. */
    readonly camera: OrthographicCamera,
    layer: Layer,
  ) {
    this.#layer = layer;
  }

  /** Call it from your layer's `onEvent`. */
  onEvent(event: EngineEvent): void {
    // A release or a cancel ends the drag even if the layer has already handled the event.
    if (event instanceof PointerReleasedEvent || event instanceof PointerCancelledEvent)
      this.#pointers.delete(event.id);
    new EventDispatcher(event)
      .dispatch(PointerPressedEvent, ({ id, x, y }) => {
        this.#pointers.set(id, { x, y });
        return true;
      })
      .dispatch(PointerMovedEvent, (move) => this.#drag(move))
      .dispatch(MouseScrolledEvent, (scroll) => {
        this.#panAndZoom(scroll, scroll, exp(-scroll.deltaY / SCROLL_PER_ZOOM));
        return true;
      });
  }

  /** Call it from your layer's `onUpdate`, with the same `dt` in seconds. */
  onUpdate(dt: number): void {
    const x = this.#axis('KeyA', 'KeyD') || this.#axis('ArrowLeft', 'ArrowRight');
    const y = this.#axis('KeyS', 'KeyW') || this.#axis('ArrowDown', 'ArrowUp');
    const turn = this.#axis('KeyE', 'KeyQ') * this.turnSpeed;
    if (x === 0 && y === 0 && turn === 0) return;
    this.#panAndZoom({ x: x * this.panSpeed * dt, y: y * this.panSpeed * dt }, { x: 0, y: 0 }, 1);
    this.camera.rotation += turn * dt;
    this.#layer.app.requestFrame();
  }

  #axis(negative: KeyCode, positive: KeyCode): number {
    return Number(this.#layer.input.isDown(positive)) - Number(this.#layer.input.isDown(negative));
  }

  #drag({ id, x, y }: PointerMovedEvent): boolean {
    const from = this.#pointers.get(id);
    if (!from) return false;
    const to = { x, y };
    const other = [...this.#pointers.values()].find((pointer) => pointer !== from);
    this.#pointers.set(id, to);
    if (!other) this.#panAndZoom(from, to, 1);
    else this.#panAndZoom(midpoint(from, other), midpoint(to, other), pinchScale(from, to, other));
    return true;
  }

  /** Zooms by a factor, and brings the world point under `from` to lie under `to`. Both points are in view coordinates. */
  #panAndZoom(from: Vector2, to: Vector2, zoomFactor: number): void {
    const { camera } = this;
    const held = camera.viewToWorld(from);
    const { zoom } = camera;
    // A camera that is already past a limit can come back at the user's pace, but go no further.
    camera.zoom = stepWithin(zoom, zoom * zoomFactor, this.minZoom, this.maxZoom);
    const reached = camera.viewToWorld(to);
    camera.x += held.x - reached.x;
    camera.y += held.y - reached.y;
  }
}

function midpoint(first: Vector2, second: Vector2): Vector2 {
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
}

/** Returns the factor by which the gap to the `other` finger grows. Fingers on one spot give 1. */
function pinchScale(from: Vector2, to: Vector2, other: Vector2): number {
  const [before, after] = [distance(from, other), distance(to, other)];
  return before > 0 && after > 0 ? after / before : 1;
}
