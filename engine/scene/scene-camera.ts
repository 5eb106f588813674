import { checkFinite, checkNonNegative, describe, warnOfUnknownKeys } from '../checks/checks.js';
import { exp } from '../math/powers.js';
import type { RectLike } from '../math/rect.js';
import { clamp, lerp } from '../math/scalar.js';
import type { Size, Vector2 } from '../math/vector.js';
import { OrthographicCamera } from '../renderer/orthographic-camera.js';
import { type NodeReference, referenceTo } from './graph/node-reference.js';
import { SceneNode } from './graph/scene-node.js';
import { worldTransformOf } from './graph/world-transform.js';

/** How a camera follows a node. */
export interface FollowOptions {
  /** Seconds in which the camera closes about two thirds of the gap. At 0, the default, it never trails. */
  lag?: number;
  /** Where the camera aims, measured from the node, in world units. */
  offsetX?: number;
  offsetY?: number;
}

/** A trailing camera comes to rest once it is this close to its target, in world units. */
const ARRIVED = 0.01;

/** The view that a camera was made for. */
interface HomeView {
  readonly viewport: Readonly<RectLike>;
  readonly _viewport: Readonly<RectLike> | undefined;
}

/**
 * The camera that a scene makes for a view. It has the size of that view's viewport, and its `viewToWorld` and
 * `worldToView` allow for the viewport's position. It follows its node and keeps to its bounds after each update.
 */
export class SceneCamera extends OrthographicCamera {
  /** @internal */
  readonly _home: HomeView;
  #bounds: Readonly<RectLike> | undefined;
  #followed: (Required<FollowOptions> & { readonly target: NodeReference }) | undefined;

  /** @internal */
  constructor(size: Readonly<Size>, home: HomeView) {
    super(size);
    this._home = home;
  }

  /** The part of the world that the camera stays within. If the camera sees more than that, it centres on the bounds. */
  get bounds(): Readonly<RectLike> | undefined {
    return this.#bounds;
  }

  set bounds(bounds: Readonly<RectLike> | undefined) {
    if (bounds) {
      checkFinite('camera.bounds: x and y', bounds.x + bounds.y);
      checkNonNegative('camera.bounds: width and height', Math.min(bounds.width, bounds.height));
    }
    this.#bounds = bounds;
    this._markChanged();
  }

  /** Keeps a node's anchor point in the centre, for as long as the node is in a scene. Pass undefined to stop. */
  follow(node: SceneNode | undefined, options: FollowOptions = {}): void {
    const { lag = 0, offsetX = 0, offsetY = 0 } = options;
    warnOfUnknownKeys('camera.follow', options, ['lag', 'offsetX', 'offsetY']);
    if (node && !(node instanceof SceneNode))
      throw new TypeError(`camera.follow: expected a SceneNode, but got ${describe(node)}.`);
    checkNonNegative('camera.follow: lag', lag);
    checkFinite('camera.follow: the offset', offsetX + offsetY);
    this.#followed = node && { target: referenceTo(node), lag, offsetX, offsetY };
    this._markChanged();
  }

  override worldToView(point: Readonly<Vector2>): Vector2 {
    const seen = super.worldToView(point);
    const viewport = this._home._viewport;
    return viewport ? { x: seen.x + viewport.x, y: seen.y + viewport.y } : seen;
  }

  override viewToWorld(point: Readonly<Vector2>): Vector2 {
    const viewport = this._home._viewport;
    return super.viewToWorld(viewport ? { x: point.x - viewport.x, y: point.y - viewport.y } : point);
  }

  /** @internal */
  _lateUpdate(dt: number): void {
    const followed = this.#followed;
    const node = followed?.target.node;
    const bounds = this.#bounds;
    if (!node && !bounds) return;
    let { x, y } = this;
    if (followed && node) {
      const { tx, ty } = worldTransformOf(node._data);
      const share = followed.lag > 0 ? 1 - exp(-dt / followed.lag) : 1;
      x = approach(x, tx + followed.offsetX, share);
      y = approach(y, ty + followed.offsetY, share);
    }
    if (bounds) {
      const { width, height } = this.visibleRect;
      x = keepWithin(x, width, bounds.x, bounds.width);
      y = keepWithin(y, height, bounds.y, bounds.height);
    }
    this.x = x;
    this.y = y;
  }
}

function approach(from: number, to: number, share: number): number {
  return Math.abs(to - from) < ARRIVED ? to : lerp(from, to, share);
}

function keepWithin(center: number, size: number, start: number, room: number): number {
  return size >= room ? start + room / 2 : clamp(center, start + size / 2, start + room - size / 2);
}
