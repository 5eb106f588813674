import { checkNonNegative } from '../checks/checks.js';
import { clamp } from '../math/scalar.js';
import { roundPosition } from '../math/texel-grid.js';
import type { Vector2 } from '../math/vector.js';
import type { CameraPose, CameraSnap, OrthographicCamera } from '../renderer/orthographic-camera.js';
import { checkCamera } from './camera-scene.js';
import type { NodeData } from './graph/node-data.js';
import { cachedWorldTransform, worldTransformOf } from './graph/world-transform.js';
import type { SceneCamera } from './scene-camera.js';

/** A followed node keeps its place on the screen until its true place is this many texels away. */
const HYSTERESIS = 0.75;
/** A smaller distance from the bounds, in texels, is only rounding. */
const NOISE = 1e-6;

/**
 * Turns on pixel-art mode: the camera, and every node that a scene shows through it, are drawn at whole texels. Their
 * own positions keep their fractions.
 * @param texelSize The size of the art's texels in world units, 1 by default, or 0 to turn the mode off.
 */
export function snapToTexels(camera: OrthographicCamera, texelSize = 1): void {
  checkCamera('snapToTexels', camera);
  checkNonNegative('snapToTexels: texelSize', texelSize);
  if (texelSize === (camera._snap?.texelSize ?? 0)) return;
  camera._snap = texelSize > 0 ? new TexelSnap(camera, texelSize) : undefined;
  camera._markChanged();
}

/** Puts the bottom left corner of the view on the grid, so that texels start on whole pixels at any size of canvas. */
class TexelSnap implements CameraSnap {
  readonly #x = new SnappedAxis();
  readonly #y = new SnappedAxis();

  constructor(
    private readonly camera: OrthographicCamera,
    readonly texelSize: number,
  ) {}

  displace(pose: CameraPose): void {
    this.#place(pose);
    pose.x = this.#x.shown * this.texelSize + pose.width / 2;
    pose.y = this.#y.shown * this.texelSize + pose.height / 2;
  }

  follow(): void {
    const { camera, texelSize } = this;
    const data = (camera as SceneCamera)._tracker?.target?.node?._data;
    if (!data) return;
    const { tx, ty } = worldTransformOf(data);
    const drawn = drawnPositionOf(data, texelSize);
    this.#place(camera._ownPose());
    const isMovedX = this.#x.follow(tx / texelSize, Math.round(drawn.x / texelSize));
    const isMovedY = this.#y.follow(ty / texelSize, Math.round(drawn.y / texelSize));
    if (isMovedX || isMovedY) camera._markChanged();
  }

  #place({ x, y, width, height }: CameraPose): void {
    const { texelSize } = this;
    const bounds = this.camera._bounds;
    this.#x.edge = (x - width / 2) / texelSize;
    this.#y.edge = (y - height / 2) / texelSize;
    // The centre is rounded as a node is, so a game that sets it to a node's position sees that node hold still.
    this.#x.roundedEdge = Math.round((roundPosition(x, texelSize) - roundPosition(width / 2, texelSize)) / texelSize);
    this.#y.roundedEdge = Math.round((roundPosition(y, texelSize) - roundPosition(height / 2, texelSize)) / texelSize);
    this.#x.min = bounds ? bounds.x / texelSize : -Infinity;
    this.#y.min = bounds ? bounds.y / texelSize : -Infinity;
    this.#x.max = bounds ? (bounds.x + bounds.width - width) / texelSize : Infinity;
    this.#y.max = bounds ? (bounds.y + bounds.height - height) / texelSize : Infinity;
  }
}

/** Where the view starts along one axis. All its numbers are in texels. */
class SnappedAxis {
  /** The camera's own left or bottom edge, and the range that the bounds allow it. */
  edge = 0.5;
  min = -Infinity;
  max = Infinity;
  /** What is shown unless `follow` has chosen for this edge. */
  roundedEdge = 0.5;
  /** The edge at the last `follow`, what was shown for it, and the node's place on the screen. */
  #followedEdge = Number.NaN;
  #followedShown = Number.NaN;
  #nodePlace = Number.NaN;

  get shown(): number {
    return this.#withinBounds(this.edge === this.#followedEdge ? this.#followedShown : this.roundedEdge);
  }

  /**
   * Rounding the camera and the node apart would make the node jitter on the screen. So the camera steps when the node
   * does. It never steps against its own motion, or while it rests, which would make the world jitter instead.
   * Returns whether `shown` has changed.
   */
  follow(node: number, drawnNode: number): boolean {
    const { edge, shown } = this;
    if (edge === this.#followedEdge) return false;
    if (!(Math.abs(node - edge - this.#nodePlace) < HYSTERESIS)) this.#nodePlace = Math.round(node - edge);
    let next = drawnNode - this.#nodePlace;
    if (edge > this.#followedEdge) next = Math.max(next, this.#followedShown);
    if (edge < this.#followedEdge) next = Math.min(next, this.#followedShown);
    this.#followedEdge = edge;
    this.#followedShown = this.#withinBounds(next);
    return this.#followedShown !== shown;
  }

  /** A camera that rests against its bounds shows all that it can of them. */
  #withinBounds(shown: number): number {
    const { edge, min, max } = this;
    const first = Math.ceil(min - NOISE);
    const last = Math.floor(max + NOISE);
    if (first > last) return Math.round(edge);
    return edge <= min + NOISE ? first : edge >= max - NOISE ? last : clamp(shown, first, last);
  }
}

/** Where a view in pixel-art mode draws a node's anchor: each step down the tree is rounded. */
function drawnPositionOf(data: NodeData, texelSize: number): Vector2 {
  const drawn = { x: 0, y: 0 };
  for (let node: NodeData | undefined = data; node; node = node.parent) {
    const { x, y } = node;
    const parent = node.parent && cachedWorldTransform(node.parent);
    drawn.x += roundPosition(parent ? parent.a * x + parent.c * y : x, texelSize);
    drawn.y += roundPosition(parent ? parent.b * x + parent.d * y : y, texelSize);
  }
  return drawn;
}
