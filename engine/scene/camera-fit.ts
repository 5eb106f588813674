import { checkKeys, checkNonNegative, checkPositive, describe } from '../checks/checks.js';
import { Rect } from '../math/rect.js';
import { clamp } from '../math/scalar.js';
import type { OrthographicCamera } from '../renderer/orthographic-camera.js';
import { checkCamera, sceneOf, whenAttached } from './camera-scene.js';
import type { NodeData } from './graph/node-data.js';
import { SceneNode } from './graph/scene-node.js';
import { subtreeOf } from './graph/traversal.js';
import { rectangleOf, worldTransformOf } from './graph/world-transform.js';

/** Options for `fitCamera`, which say how a camera fits a set of nodes. */
export interface FitCameraOptions {
  /** The space to leave around the nodes, in view units. It is 0 by default. */
  padding?: number;
  /** The lowest zoom, 0 by default. At this zoom the camera centres on nodes that no longer fit. */
  minZoom?: number;
  /** The highest zoom, 10 by default. */
  maxZoom?: number;
}

/** Where a camera shows a set of nodes from. */
export interface Fit {
  x: number;
  y: number;
  zoom: number;
}

export const FIT_OPTIONS = ['padding', 'minZoom', 'maxZoom'];
/** Padding leaves the nodes at least this share of the view's width and height. */
const MIN_SHARE = 0.1;

const rectangle = /* @__PURE__ */ new Rect();

/**
 * Moves and zooms a camera once, so that it shows the nodes and their descendants as large as it can. It keeps its
 * rotation. With no nodes nothing changes. A scene's camera waits until the scene is attached, which gives it a size.
 */
export function fitCamera(
  camera: OrthographicCamera,
  nodes: Iterable<SceneNode>,
  options: FitCameraOptions = {},
): void {
  checkCamera('fitCamera', camera);
  checkKeys('fitCamera', options, FIT_OPTIONS);
  const list = checkNodes('fitCamera: nodes', nodes);
  const settings = checkFitOptions('fitCamera: ', options);
  const apply = (): void => void Object.assign(camera, findFit(camera, list, settings));
  const scene = sceneOf(camera);
  if (scene && camera.view.width * camera.view.height === 0) whenAttached(scene, apply);
  else apply();
}

/** Returns the nodes in a new array. */
export function checkNodes(what: string, nodes: Iterable<SceneNode>): SceneNode[] {
  if (typeof nodes?.[Symbol.iterator] !== 'function')
    throw new TypeError(`${what} must be an array or a set of nodes, but got ${describe(nodes)}.`);
  return Array.from(nodes, (node) => {
    if (node instanceof SceneNode) return node;
    throw new TypeError(`${what} must hold only SceneNodes, but has ${describe(node)}.`);
  });
}

/** Returns a checked copy of the options, with their defaults. `prefix` starts an error's message. */
export function checkFitOptions(prefix: string, options: FitCameraOptions): Required<FitCameraOptions> {
  const { padding = 0, minZoom = 0, maxZoom = Math.max(10, minZoom) } = options;
  checkNonNegative(`${prefix}padding`, padding);
  checkNonNegative(`${prefix}minZoom`, minZoom);
  checkPositive(`${prefix}maxZoom`, maxZoom);
  if (minZoom > maxZoom) throw new RangeError(`${prefix}minZoom ${minZoom} must not be above maxZoom ${maxZoom}.`);
  return { padding, minZoom, maxZoom };
}

/** Undefined if there are no nodes, or the camera has no size. */
export function findFit(
  camera: OrthographicCamera,
  nodes: readonly SceneNode[],
  { padding, minZoom, maxZoom }: Required<FitCameraOptions>,
): Fit | undefined {
  const { view, _bounds: bounds } = camera;
  if (nodes.length === 0 || view.width * view.height === 0) return undefined;
  const { cosine, sine } = camera._ownPose();
  const box = new TurnedBox(cosine, sine);
  for (const node of nodes) box.addSubtree(node._data);
  const [width, height] = [box.right - box.left, box.top - box.bottom];
  const roomOf = (size: number, margin: number): number => Math.max(size - 2 * margin, size * MIN_SHARE);
  const zoomWith = (margin: number): number =>
    Math.min(roomOf(view.width, margin) / width, roomOf(view.height, margin) / height);
  // The camera gives up its padding before it shows more than its bounds, but it keeps the nodes in view.
  const seenWidth = view.width * Math.abs(cosine) + view.height * Math.abs(sine);
  const seenHeight = view.width * Math.abs(sine) + view.height * Math.abs(cosine);
  const fillsBounds = bounds ? Math.max(seenWidth / bounds.width, seenHeight / bounds.height) : 0;
  const zoom = clamp(clamp(fillsBounds, zoomWith(padding), zoomWith(0)), minZoom, maxZoom);
  const [across, up] = [box.left + width / 2, box.bottom + height / 2];
  return { x: cosine * across - sine * up, y: sine * across + cosine * up, zoom };
}

/** The box around some nodes, along a camera's axes and in world units. */
class TurnedBox {
  left = Infinity;
  right = -Infinity;
  bottom = Infinity;
  top = -Infinity;

  constructor(
    private readonly cosine: number,
    private readonly sine: number,
  ) {}

  /** The top node counts even while it is hidden, so that a blinking player keeps their place. */
  addSubtree(top: NodeData): void {
    const isShown = (data: NodeData): boolean => data === top || (data.visible && !data.isMask);
    const parts = subtreeOf(top, (data) => isShown(data) && !clipsToRectangle(data)).filter(
      (data) => isShown(data) && hasSize(data),
    );
    for (const data of parts.length > 0 ? parts : [top]) this.#add(data);
  }

  #add(data: NodeData): void {
    const { x, y, right, top } = rectangleOf(data, rectangle);
    const { a, b, c, d, tx, ty } = worldTransformOf(data);
    for (let corner = 0; corner < 4; corner++) {
      const localX = corner & 1 ? right : x;
      const localY = corner & 2 ? top : y;
      const worldX = a * localX + c * localY + tx;
      const worldY = b * localX + d * localY + ty;
      const across = this.cosine * worldX + this.sine * worldY;
      const up = this.cosine * worldY - this.sine * worldX;
      this.left = Math.min(this.left, across);
      this.right = Math.max(this.right, across);
      this.bottom = Math.min(this.bottom, up);
      this.top = Math.max(this.top, up);
    }
  }
}

function hasSize(data: NodeData): boolean {
  const { width, height } = rectangleOf(data, rectangle);
  return width !== 0 || height !== 0;
}

/** Whether a node's descendants show only within its own rectangle, as the rows of a scroll view do. */
const clipsToRectangle = ({ clip }: NodeData): boolean => clip !== undefined && !clip.mask && !clip.inverted;
