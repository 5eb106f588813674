import { checkFinite, checkKeys, checkNonNegative, checkPositive } from '../checks/checks.js';
import type { Layer } from '../core/layer.js';
import { checkLayer } from '../core/layer-stack-controller.js';
import { hashNumbers } from '../math/hash.js';
import { lerp } from '../math/scalar.js';
import { cos, sin } from '../math/trigonometry.js';
import type { OrthographicCamera } from '../renderer/orthographic-camera.js';
import { checkCamera, sceneOf, whenAttached } from './camera-scene.js';
import { type Shake, ShakeMixer } from './shake-mixer.js';

/** Options for `shakeCamera`. */
export interface ShakeCameraOptions {
  /** How far the picture moves at most, in view units. It is 8 by default. */
  strength?: number;
  /** How far the picture turns at most, in radians. It is 0 by default. */
  roll?: number;
  /** Seconds in which the shake fades out, 0.4 by default. With `Infinity` it keeps its strength until `stop()`. */
  duration?: number;
  /** Swings there and back in each second. It is 12 by default. */
  frequency?: number;
  /** The angle of the first swing on the screen, in radians. The camera then keeps to that line. */
  direction?: number;
  /** The layer that pauses and ends the shake. By default it is the scene that shows through the camera. */
  layer?: Layer;
}

/** A running shake, as `shakeCamera` returns it. */
export interface CameraShake {
  /** How far the picture moves at most, in view units. It can be changed or tweened while the shake runs. */
  strength: number;
  /** How far the picture turns at most, in radians. It can be changed or tweened while the shake runs. */
  roll: number;
  /** Whether the shake has faded out, has been stopped, or has lost its layer. */
  readonly isDone: boolean;
  /** Ends the shake at once. A second call is harmless. */
  stop(): void;
}

/**
 * Shakes what a camera shows. The camera's `x`, `y` and `rotation` do not change, and `app.random` is not used.
 * Nothing moves while the user prefers reduced motion.
 */
export function shakeCamera(camera: OrthographicCamera, options: ShakeCameraOptions = {}): CameraShake {
  checkCamera('shakeCamera', camera);
  checkKeys('shakeCamera', options, ['strength', 'roll', 'duration', 'frequency', 'direction', 'layer']);
  const shake = new Swings(camera, options);
  const { layer } = options;
  const scene = sceneOf(camera);
  if (layer !== undefined) checkLayer('shakeCamera: layer', layer);
  if (layer?.isAttached) shake.start(layer);
  else if (scene && (layer ?? scene) === scene) whenAttached(scene, () => shake.start(scene));
  else if (layer) throw new Error(`shakeCamera: the layer "${layer.name}" is not attached. Push it first.`);
  else throw new Error('shakeCamera: no attached scene shows through this camera. Pass the layer that draws with it.');
  return shake;
}

/** Swings from side to side. Each swing ends at a point that a hash of its number picks. */
class Swings implements CameraShake, Shake {
  #strength: number;
  #roll: number;
  #isStopped = false;
  #time = 0;
  /** The time of the first frame, from which the swings count. So that frame shows the first swing at any frame rate. */
  #firstTime: number | undefined;
  #seed = 0;
  #layer: Layer | undefined;
  readonly #camera: OrthographicCamera;
  readonly #duration: number;
  readonly #frequency: number;
  readonly #direction: number | undefined;

  constructor(camera: OrthographicCamera, options: ShakeCameraOptions) {
    const { strength = 8, roll = 0, duration = 0.4, frequency = 12, direction } = options;
    this.#camera = camera;
    this.#strength = checkNonNegative('shakeCamera: strength', strength);
    this.#roll = checkNonNegative('shakeCamera: roll', roll);
    this.#duration = duration === Infinity ? duration : checkNonNegative('shakeCamera: duration', duration);
    this.#frequency = checkPositive('shakeCamera: frequency', frequency);
    this.#direction = direction === undefined ? direction : checkFinite('shakeCamera: direction', direction);
  }

  get strength(): number {
    return this.#strength;
  }

  set strength(strength: number) {
    this.#strength = checkNonNegative('shake.strength', strength);
    if (!this.#isStopped) this.#requestFrame();
  }

  get roll(): number {
    return this.#roll;
  }

  set roll(roll: number) {
    this.#roll = checkNonNegative('shake.roll', roll);
    if (!this.#isStopped) this.#requestFrame();
  }

  get isDone(): boolean {
    return this.#isStopped || this.#time >= this.#duration || this.#layer?.isAttached === false;
  }

  get layer(): Layer {
    return this.#layer as Layer;
  }

  get isFading(): boolean {
    return this.#duration < Infinity;
  }

  stop(): void {
    if (!this.#isStopped) this.#requestFrame();
    this.#isStopped = true;
    this.#layer = undefined;
  }

  start(layer: Layer): void {
    if (this.isDone) return;
    this.#layer = layer;
    this.#seed = hashNumbers(layer.app.frameCount, [ShakeMixer.of(this.#camera, layer.app).add(this)]);
  }

  advance(dt: number, mixer: ShakeMixer): void {
    this.#time += dt;
    this.#firstTime ??= this.#time;
    if (this.isDone) return;
    const fade = 1 - this.#time / this.#duration;
    const swings = 2 * this.#frequency * (this.#time - this.#firstTime);
    const swing = Math.floor(swings);
    const share = (1 - cos(Math.PI * (swings - swing))) / 2;
    const [fromX, fromY, fromRoll] = this.#endOf(swing);
    const [toX, toY, toRoll] = this.#endOf(swing + 1);
    const [reach, turn] = [fade * this.#strength, fade * this.#roll];
    mixer.mix(reach * lerp(fromX, toX, share), reach * lerp(fromY, toY, share), reach);
    mixer.mixRoll(turn * lerp(fromRoll, toRoll, share), turn);
  }

  /** The x, y and roll at which a swing ends, as shares of the strength and the roll. */
  #endOf(swing: number): [number, number, number] {
    const noise = (channel: number): number => (hashNumbers(this.#seed, [swing, channel]) >>> 0) / 0x1_0000_0000;
    const side = swing % 2 === 0 ? 1 : -1;
    const reach = side * lerp(0.6, 1, noise(0));
    // The line of the swings keeps turning, so that even a short shake moves the picture along both axes.
    const angle = this.#direction ?? (this.#seed % 7) + swing * 0.9 + noise(1);
    return [reach * cos(angle), reach * sin(angle), side * lerp(0.4, 1, noise(2))];
  }

  #requestFrame(): void {
    if (this.#layer?.isAttached) this.#layer.app.requestFrame();
  }
}
