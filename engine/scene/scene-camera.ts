import { checkFinite, checkNonNegative, describe } from '../checks/checks.js';
import { exp } from '../math/powers.js';
import type { RectLike } from '../math/rect.js';
import { clamp, lerp } from '../math/scalar.js';
import type { Size, Vector2 } from '../math/vector.js';
import { OrthographicCamera } from '../renderer/orthographic-camera.js';
import { type CameraTracker, checkFollowOptions, type FollowOptions, NodeTracker } from './camera-tracker.js';
import { SceneNode } from './graph/scene-node.js';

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
  /** @internal Set by `follow` or `followNodes`. */
  _tracker: CameraTracker | undefined;

  /** @internal */
  constructor(size: Readonly<Size>, home: HomeView) {
    super(size);
    this._home = home;
  }

  /** The part of the world that the camera stays within. If the camera sees more than that, it centres on the bounds. */
  get bounds(): Readonly<RectLike> | undefined {
    return this._bounds;
  }

  set bounds(bounds: Readonly<RectLike> | undefined) {
    if (bounds) {
      checkFinite('camera.bounds: x and y', bounds.x + bounds.y);
      checkNonNegative('camera.bounds: width and height', Math.min(bounds.width, bounds.height));
    }
    this._bounds = bounds;
    this._markChanged();
  }

  /** Keeps a node's anchor point in the centre, for as long as the node is in a scene. Pass undefined to stop. */
  follow(node: SceneNode | undefined, options: FollowOptions = {}): void {
    if (node && !(node instanceof SceneNode))
      throw new TypeError(`camera.follow: expected a SceneNode, but got ${describe(node)}.`);
    const settings = checkFollowOptions(options);
    this._tracker = node ? new NodeTracker(node, settings, this._tracker) : undefined;
    this._markChanged();
  }

  /** Returns where a point of the world shows, in view coordinates. */
  override worldToView(point: Readonly<Vector2>): Vector2 {
    const seen = super.worldToView(point);
    const viewport = this._home._viewport;
    return viewport ? { x: seen.x + viewport.x, y: seen.y + viewport.y } : seen;
  }

  /** Returns the point of the world that shows at a point in view coordinates. */
  override viewToWorld(point: Readonly<Vector2>): Vector2 {
    const viewport = this._home._viewport;
    return super.viewToWorld(viewport ? { x: point.x - viewport.x, y: point.y - viewport.y } : point);
  }

  /** @internal Returns whether the camera still trails its target. */
  _lateUpdate(dt: number): boolean {
    const tracker = this._tracker;
    const share = tracker && tracker.lag > 0 ? 1 - exp(-dt / tracker.lag) : 1;
    const aim = tracker?.track(share) ? tracker : undefined;
    const bounds = this._bounds;
    if (!aim && !bounds) return false;
    const { x, y, width, height } = this._ownPose();
    const toX = aim ? approach(x, aim.x, share) : x;
    const toY = aim ? approach(y, aim.y, share) : y;
    this.x = bounds ? keepWithin(toX, width, bounds.x, bounds.width) : toX;
    this.y = bounds ? keepWithin(toY, height, bounds.y, bounds.height) : toY;
    if (!aim) return false;
    this._snap?.follow();
    return (
      aim.isZooming ||
      this.x !== (bounds ? keepWithin(aim.x, width, bounds.x, bounds.width) : aim.x) ||
      this.y !== (bounds ? keepWithin(aim.y, height, bounds.y, bounds.height) : aim.y)
    );
  }
}

/** Covers a share of the way, or all of it once the rest is too small to see. */
export function approach(from: number, to: number, share: number): number {
  return Math.abs(to - from) < ARRIVED ? to : lerp(from, to, share);
}

function keepWithin(center: number, size: number, start: number, room: number): number {
  return size >= room ? start + room / 2 : clamp(center, start + size / 2, start + room - size / 2);
}
