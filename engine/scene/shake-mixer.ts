import type { AppSystem } from '../core/app-system.js';
import type { Application } from '../core/application.js';
import type { Layer } from '../core/layer.js';
import { prefersReducedMotion } from '../core/reduced-motion.js';
import { clamp } from '../math/scalar.js';
import { cos, sin } from '../math/trigonometry.js';
import { magnitude } from '../math/vector.js';
import type { CameraEffect, CameraPose, OrthographicCamera } from '../renderer/orthographic-camera.js';

/** Shakes add up to at most this many times the strongest of them. */
const MAX_GAIN = 2;

/** One shake, as its mixer sees it. */
export interface Shake {
  readonly layer: Layer;
  readonly isDone: boolean;
  /** Whether the shake ends by itself, and so needs frames even while it moves nothing. */
  readonly isFading: boolean;
  /** Moves on by `dt` seconds, and gives the mixer its present offset. */
  advance(dt: number, mixer: ShakeMixer): void;
  stop(): void;
}

/**
 * Adds up the shakes of one camera, and exists only while there are some. As an app's system it runs in unscaled time,
 * and before any layer, so that a whole frame's updates, pins and drawing see one offset.
 */
export class ShakeMixer implements AppSystem, CameraEffect {
  #shakes: Shake[] = [];
  /** The offset along the view's axes, in view units, and the turn in radians. */
  #x = 0;
  #y = 0;
  #roll = 0;
  /** The present strength and roll of the strongest shakes. */
  #maxReach = 0;
  #maxRoll = 0;

  private constructor(
    private readonly camera: OrthographicCamera,
    private readonly app: Application,
  ) {}

  static of(camera: OrthographicCamera, app: Application): ShakeMixer {
    if (camera._shakes instanceof ShakeMixer) return camera._shakes;
    const mixer = new ShakeMixer(camera, app);
    app._systems.add(mixer);
    return (camera._shakes = mixer);
  }

  /** Returns how many shakes there are now. */
  add(shake: Shake): number {
    this.app.requestFrame();
    return this.#shakes.push(shake);
  }

  mix(x: number, y: number, reach: number): void {
    this.#x += x;
    this.#y += y;
    this.#maxReach = Math.max(this.#maxReach, reach);
  }

  mixRoll(roll: number, reach: number): void {
    this.#roll += roll;
    this.#maxRoll = Math.max(this.#maxRoll, reach);
  }

  onUpdate(dt: number): void {
    const [x, y, roll] = [this.#x, this.#y, this.#roll];
    this.#x = this.#y = this.#roll = this.#maxReach = this.#maxRoll = 0;
    let needsFrames = false;
    let isRunning = false;
    for (const shake of this.#shakes) {
      if (shake.isDone) continue;
      const isPaused = isLayerPaused(shake.layer);
      shake.advance(isPaused ? 0 : dt, this);
      isRunning ||= !isPaused;
      needsFrames ||= !isPaused && shake.isFading && !shake.isDone;
    }
    const gain = prefersReducedMotion(this.app) ? 0 : MAX_GAIN;
    const scale = Math.min(1, (gain * this.#maxReach) / magnitude(this.#x, this.#y)) || 0;
    this.#x *= scale;
    this.#y *= scale;
    this.#roll = clamp(this.#roll, -gain * this.#maxRoll, gain * this.#maxRoll);
    if (this.#x !== x || this.#y !== y || this.#roll !== roll) this.camera._markChanged();
    if (needsFrames || (isRunning && gain * (this.#maxReach + this.#maxRoll) > 0)) this.app.requestFrame();
    this.#dropEnded();
  }

  onClose(): void {
    for (const shake of this.#shakes) shake.stop();
    this.#dropEnded();
  }

  displace(pose: CameraPose): void {
    const { zoom, _bounds: bounds, _snap: snap } = this.camera;
    const { cosine, sine } = pose;
    const toGrid = (value: number): number => (snap ? Math.round(value / snap.texelSize) * snap.texelSize : value);
    const x = toGrid((cosine * this.#x - sine * this.#y) / zoom);
    const y = toGrid((sine * this.#x + cosine * this.#y) / zoom);
    pose.x += bounds ? mirrorWithin(x, pose.x - pose.width / 2 - bounds.x, bounds.width - pose.width) : x;
    pose.y += bounds ? mirrorWithin(y, pose.y - pose.height / 2 - bounds.y, bounds.height - pose.height) : y;
    if (this.#roll === 0) return;
    pose.cosine = cosine * cos(this.#roll) - sine * sin(this.#roll);
    pose.sine = sine * cos(this.#roll) + cosine * sin(this.#roll);
  }

  #dropEnded(): void {
    for (const shake of this.#shakes) if (shake.isDone) shake.stop();
    this.#shakes = this.#shakes.filter((shake) => !shake.isDone);
    if (this.#shakes.length > 0) return;
    this.camera._shakes = undefined;
    this.app._systems.remove(this);
  }
}

/** Turns an offset around if only that keeps `place` plus the offset between 0 and `room`. */
function mirrorWithin(offset: number, place: number, room: number): number {
  const fits = (shift: number): boolean => (shift < 0 ? place + shift >= 0 : place + shift <= room);
  return !fits(offset) && fits(-offset) ? -offset : offset;
}

function isLayerPaused(layer: Layer): boolean {
  const { layers } = layer.app;
  for (let index = layers.length - 1; index >= 0 && layers.at(index) !== layer; index--)
    if (layers.at(index)?.pausesBelow) return true;
  return false;
}
