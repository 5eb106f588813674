import { checkFinite, checkNonNegative, warnOfUnknownKeys } from '../checks/checks.js';
import { clamp } from '../math/scalar.js';
import { type NodeReference, referenceTo } from './graph/node-reference.js';
import type { SceneNode } from './graph/scene-node.js';
import { worldTransformOf } from './graph/world-transform.js';

/** How a camera follows a node. Every option is 0 by default, and distances are in world units. */
export interface FollowOptions {
  /** Seconds in which the camera closes about two thirds of the gap. At 0, the default, it never trails. */
  lag?: number;
  /** How far to the right of the node the camera aims, in world units. */
  offsetX?: number;
  /** How far above the node the camera aims, in world units. */
  offsetY?: number;
  /** The width of a box in which the node moves without moving the camera, in world units. */
  deadZoneWidth?: number;
  /** The height of that box, in world units. */
  deadZoneHeight?: number;
  /** How far the camera aims ahead of the node along x, in world units, the way that the node last moved. */
  lookAheadX?: number;
  /** How far the camera aims ahead of the node along y, in world units. */
  lookAheadY?: number;
}

/** Tells a `SceneCamera` where to aim. */
export interface CameraTracker {
  readonly lag: number;
  /** The world point to aim at, as the last `track` found it. */
  readonly x: number;
  readonly y: number;
  /** Whether the last `track` left the camera's zoom short of its target. */
  readonly isZooming: boolean;
  /** The followed node, if there is only one. */
  readonly target?: NodeReference;
  /** Finds the aim, and returns false if there is none. `share` is how much of the gap this update closes. */
  track(share: number): boolean;
  /** Forgets how the target has moved so far. */
  reset?(): void;
}

const STEPS_PER_REACH = 64;
const NON_NEGATIVE = ['lag', 'deadZoneWidth', 'deadZoneHeight', 'lookAheadX', 'lookAheadY'] as const;

/** Returns a checked copy of the options, with their defaults. */
export function checkFollowOptions(options: FollowOptions): Required<FollowOptions> {
  const { offsetX = 0, offsetY = 0 } = options;
  const settings = { offsetX, offsetY } as Required<FollowOptions>;
  warnOfUnknownKeys('camera.follow', options, [...NON_NEGATIVE, 'offsetX', 'offsetY']);
  for (const key of NON_NEGATIVE) settings[key] = checkNonNegative(`camera.follow: ${key}`, options[key] ?? 0);
  checkFinite('camera.follow: the offset', offsetX + offsetY);
  return settings;
}

/**
 * Aims at one node. The dead zone and the look-ahead go by the distance that the node covers, and not by its speed.
 * So they need no `dt`, and they stand still in a frame in which a fixed-step mover does.
 */
export class NodeTracker implements CameraTracker {
  readonly target: NodeReference;
  readonly lag: number;
  readonly isZooming = false;
  x = 0.5;
  y = 0.5;
  /** The centre of the dead zone, which the node drags along. It is NaN until the node is first tracked. */
  #focusX = Number.NaN;
  #focusY = Number.NaN;
  /** The look-ahead as a share of its reach on each axis. This vector is at most 1 long. */
  #aheadX = 0;
  #aheadY = 0;

  /** @param previous If it tracked the same node, its state is kept, so that new options cause no jump. */
  constructor(
    node: SceneNode,
    private readonly settings: Required<FollowOptions>,
    previous: CameraTracker | undefined,
  ) {
    this.target = referenceTo(node);
    this.lag = settings.lag;
    if (!(previous instanceof NodeTracker) || previous.target !== this.target) return;
    this.#focusX = previous.#focusX;
    this.#focusY = previous.#focusY;
    this.#aheadX = previous.#aheadX;
    this.#aheadY = previous.#aheadY;
  }

  reset(): void {
    this.#focusX = this.#focusY = Number.NaN;
    this.#aheadX = this.#aheadY = 0;
  }

  track(): boolean {
    const { node } = this.target;
    if (!node) return false;
    const { offsetX, offsetY, deadZoneWidth, deadZoneHeight, lookAheadX, lookAheadY } = this.settings;
    const { tx, ty } = worldTransformOf(node._data);
    const fromX = Number.isFinite(this.#focusX) ? this.#focusX : tx;
    const fromY = Number.isFinite(this.#focusY) ? this.#focusY : ty;
    this.#focusX = clamp(fromX, tx - deadZoneWidth / 2, tx + deadZoneWidth / 2);
    this.#focusY = clamp(fromY, ty - deadZoneHeight / 2, ty + deadZoneHeight / 2);
    const moveX = lookAheadX && (this.#focusX - fromX) / lookAheadX;
    const moveY = lookAheadY && (this.#focusY - fromY) / lookAheadY;
    // The move goes in short steps, so that the look-ahead turns to a new heading alike at any frame rate.
    const steps = Math.min(Math.ceil((Math.abs(moveX) + Math.abs(moveY)) * STEPS_PER_REACH), 4 * STEPS_PER_REACH);
    for (let step = 0; step < steps; step++) {
      const aheadX = this.#aheadX + moveX / steps;
      const aheadY = this.#aheadY + moveY / steps;
      const excess = Math.max(1, Math.sqrt(aheadX * aheadX + aheadY * aheadY));
      this.#aheadX = aheadX / excess;
      this.#aheadY = aheadY / excess;
    }
    this.x = this.#focusX + offsetX + this.#aheadX * lookAheadX;
    this.y = this.#focusY + offsetY + this.#aheadY * lookAheadY;
    return true;
  }
}
