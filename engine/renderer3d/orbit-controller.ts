import { checkFinite, checkPositive, describe } from '../checks/checks.js';
import type { Layer } from '../core/layer.js';
import { checkLayer } from '../core/layer-stack-controller.js';
import type { EngineEvent } from '../events/event.js';
import { EventDispatcher } from '../events/event-dispatcher.js';
import type { KeyCode } from '../events/key-code.js';
import { MouseScrolledEvent } from '../events/mouse-events.js';
import { PointerMovedEvent, PointerPressedEvent } from '../events/pointer-events.js';
import { exp, ln } from '../math/powers.js';
import { PerspectiveCamera } from '../renderer/perspective-camera.js';
import type { Orbit } from './orbit.js';
import { limitedOrbitOf, OrbitMotion, placeInOrbit } from './orbit-motion.js';
import { applyOrbitOptions, type OrbitControllerOptions } from './orbit-options.js';
import { OrbitPointers } from './orbit-pointers.js';

/** View units of scrolling that change the distance by a factor of e. */
const SCROLL_PER_ZOOM = 500;

/**
 * Rotates, pans and zooms a camera around its target, by mouse, touch and keys. It reads the camera before each move,
 * so your own code may move the camera too. Call its `onEvent` and `onUpdate` from your layer's hooks of the same names.
 */
export class OrbitController {
  /** While it is false, the controller takes no input and the camera rests. True by default. */
  enabled = true;
  /** Whether input may rotate the camera. True by default. */
  canRotate = true;
  /** Whether input may move the target. True by default. */
  canPan = true;
  /** Whether input may change the distance. True by default. */
  canZoom = true;
  /** The least distance, in world units. 0.1 by default. The limits hold for input, and not for your own code. */
  minDistance = 0.1;
  /** The greatest distance, in world units. 1,000 by default. */
  maxDistance = 1000;
  /** The lowest pitch, in radians. -π/2 by default. */
  minPitch = -Math.PI / 2;
  /** The highest pitch, in radians. π/2 by default. */
  maxPitch = Math.PI / 2;
  /** The lowest yaw, in radians. There is no limit by default. */
  minYaw = -Infinity;
  /** The highest yaw, in radians. There is no limit by default. */
  maxYaw = Infinity;
  /**
   * The seconds in which the camera makes 63% of the motion that is left. At 0, the default, it follows input at once.
   */
  damping = 0;
  /** Radians of rotation for each view unit of a drag. 0.006 by default. */
  sensitivity = 0.006;
  /** The speed of rotating by keys, in radians a second. 1.5 by default. */
  turnSpeed = 1.5;
  /** The speed of panning by keys, in view units a second. 500 by default. */
  panSpeed = 500;
  /** The speed of zooming by keys. At 1, the default, the distance changes by a factor of e in a second. */
  zoomSpeed = 1;
  readonly #layer: Layer;
  readonly #pointers = new OrbitPointers();
  readonly #motion = new OrbitMotion();

  /** @param layer The layer whose input the controller polls. */
  constructor(
    /** The camera that the controller moves. */
    readonly camera: PerspectiveCamera,
    layer: Layer,
    options: OrbitControllerOptions = {},
  ) {
    if (!(camera instanceof PerspectiveCamera))
      throw new TypeError(`OrbitController: expected a PerspectiveCamera, but got ${describe(camera)}.`);
    checkLayer('OrbitController', layer);
    this.#layer = layer;
    applyOrbitOptions(this, options);
  }

  /** The angle around the camera's `up`, in radians. With y up, 0 is on the target's +z side, and π/2 on its +x side. */
  get yaw(): number {
    return limitedOrbitOf(this.camera, this).yaw;
  }

  set yaw(yaw: number) {
    this.#place({ yaw: checkFinite('OrbitController.yaw', yaw) });
  }

  /** The camera's angle above the target, in radians from -π/2 to π/2. */
  get pitch(): number {
    return limitedOrbitOf(this.camera, this).pitch;
  }

  set pitch(pitch: number) {
    this.#place({ pitch: checkFinite('OrbitController.pitch', pitch) });
  }

  /** From the camera to its target, in world units. */
  get distance(): number {
    return limitedOrbitOf(this.camera, this).distance;
  }

  set distance(distance: number) {
    this.#place({ distance: checkPositive('OrbitController.distance', distance) });
  }

  /** Whether the latest press became a drag or a pinch. Read it on a release to tell a click from the end of a drag. */
  get hasDragged(): boolean {
    return this.#pointers.hasDragged;
  }

  /** Call it from your layer's `onEvent`. */
  onEvent(event: EngineEvent): void {
    this.#pointers.dropEnded(this.#layer.input);
    // A press that the controller does not take must not inherit the last drag.
    if (event instanceof PointerPressedEvent) this.#pointers.hasDragged = false;
    if (!this.enabled) return this.#stop();
    new EventDispatcher(event)
      .dispatch(PointerPressedEvent, (press) => this.#pointers.press(press))
      .dispatch(PointerMovedEvent, (move) => this.#drag(move))
      .dispatch(MouseScrolledEvent, ({ deltaY }) => {
        this.#zoom(deltaY / SCROLL_PER_ZOOM);
        return this.canZoom;
      });
    if (!(this.damping > 0)) this.#advance(1);
    else if (this.#motion.isPending) this.#requestFrame();
  }

  /** Call it from your layer's `onUpdate`, with the same `dt` in seconds. */
  onUpdate(dt: number): void {
    if (!this.enabled) return this.#stop();
    const [turn, pan] = [this.turnSpeed * dt, this.panSpeed * dt];
    this.#rotate(this.#axis('ArrowLeft', 'ArrowRight') * turn, this.#axis('ArrowDown', 'ArrowUp') * turn);
    this.#pan(this.#axis('KeyA', 'KeyD') * pan, this.#axis('KeyS', 'KeyW') * pan);
    this.#zoom(this.#axis('KeyE', 'KeyQ') * this.zoomSpeed * dt);
    this.#advance(this.damping > 0 ? 1 - exp(-dt / this.damping) : 1);
  }

  /** A held key asks for the next frame here, because the first frame after a rest may have a `dt` of 0. */
  #axis(negative: KeyCode, positive: KeyCode): number {
    const { input } = this.#layer;
    const value = Number(input.isDown(positive)) - Number(input.isDown(negative));
    if (value !== 0) this.#requestFrame();
    return value;
  }

  #drag(move: PointerMovedEvent): boolean {
    const drag = this.#pointers.move(move);
    if (!drag) return false;
    if (drag.isPan) this.#pan(-drag.x, -drag.y);
    else this.#rotate(-drag.x * this.sensitivity, -drag.y * this.sensitivity);
    this.#zoom(-ln(drag.spread));
    return true;
  }

  #rotate(yaw: number, pitch: number): void {
    if (!this.canRotate) return;
    this.#motion.yaw += yaw;
    this.#motion.pitch += pitch;
  }

  #pan(x: number, y: number): void {
    if (!this.canPan) return;
    this.#motion.panX += x;
    this.#motion.panY += y;
  }

  #zoom(amount: number): void {
    if (this.canZoom) this.#motion.zoom += amount;
  }

  #advance(share: number): void {
    if (!this.#motion.isPending) return;
    this.#motion.apply(this.camera, this, share);
    this.#requestFrame();
  }

  #place(change: Partial<Orbit>): void {
    placeInOrbit(this.camera, { ...limitedOrbitOf(this.camera, this), ...change });
    this.#requestFrame();
  }

  #stop(): void {
    this.#pointers.dropAll();
    this.#motion.scale(0);
  }

  #requestFrame(): void {
    if (this.#layer.isAttached) this.#layer.app.requestFrame();
  }
}
