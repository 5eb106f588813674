import { checkKeys, checkNonNegative, describe } from '../checks/checks.js';
import { checkFitOptions, checkNodes, FIT_OPTIONS, type FitCameraOptions, findFit } from './camera-fit.js';
import type { CameraTracker } from './camera-tracker.js';
import { type NodeReference, referenceTo } from './graph/node-reference.js';
import type { SceneNode } from './graph/scene-node.js';
import { approach, SceneCamera } from './scene-camera.js';

/** Options for `followNodes`. */
export interface FollowNodesOptions extends FitCameraOptions {
  /** Seconds in which the position and the zoom close about two thirds of the gap. It is 0 by default. */
  lag?: number;
}

/** What `followNodes` has a camera do. The options are also its properties, which can be changed or tweened. */
export interface NodeFraming extends Required<FollowNodesOptions> {
  /** The nodes to keep in view. Reading it gives a copy, without the nodes that are in no scene now. */
  nodes: readonly SceneNode[];
  /** Leaves the camera where it is. This is harmless if the camera follows something else by now. */
  stop(): void;
}

/**
 * Has a camera fit a set of nodes after each update, in place of whatever it followed. A node counts only while it is in
 * a scene, and is not kept alive. While none counts, the camera stays where it is.
 */
export function followNodes(
  camera: SceneCamera,
  nodes: Iterable<SceneNode>,
  options: FollowNodesOptions = {},
): NodeFraming {
  if (!(camera instanceof SceneCamera)) {
    const remedy = 'For another camera, call fitCamera after each update.';
    throw new TypeError(
      `followNodes: expected a scene's or a view's own camera, but got ${describe(camera)}. ${remedy}`,
    );
  }
  checkKeys('followNodes', options, [...FIT_OPTIONS, 'lag']);
  const framing = new Framing(
    camera,
    checkFitOptions('followNodes: ', options),
    checkNonNegative('followNodes: lag', options.lag ?? 0),
  );
  framing.nodes = checkNodes('followNodes: nodes', nodes);
  camera._tracker = framing;
  return framing;
}

class Framing implements NodeFraming, CameraTracker {
  x = 0.5;
  y = 0.5;
  isZooming = false;
  readonly #camera: SceneCamera;
  #references: readonly NodeReference[] = [];
  #settings: Required<FitCameraOptions>;
  #lag: number;

  constructor(camera: SceneCamera, settings: Required<FitCameraOptions>, lag: number) {
    this.#camera = camera;
    this.#settings = settings;
    this.#lag = lag;
  }

  get nodes(): readonly SceneNode[] {
    return this.#references.flatMap(({ node }) => node ?? []);
  }

  set nodes(nodes: readonly SceneNode[]) {
    this.#references = checkNodes('framing.nodes', nodes).map(referenceTo);
    this.#camera._markChanged();
  }

  get lag(): number {
    return this.#lag;
  }

  set lag(lag: number) {
    this.#lag = checkNonNegative('framing.lag', lag);
    this.#camera._markChanged();
  }

  get padding(): number {
    return this.#settings.padding;
  }

  set padding(padding: number) {
    this.#change({ padding });
  }

  get minZoom(): number {
    return this.#settings.minZoom;
  }

  set minZoom(minZoom: number) {
    this.#change({ minZoom });
  }

  get maxZoom(): number {
    return this.#settings.maxZoom;
  }

  set maxZoom(maxZoom: number) {
    this.#change({ maxZoom });
  }

  stop(): void {
    if (this.#camera._tracker === this) this.#camera._tracker = undefined;
  }

  track(share: number): boolean {
    const camera = this.#camera;
    const fit = findFit(camera, this.nodes, this.#settings);
    if (!fit) return false;
    // Easing the width in view moves each edge straight to its goal, so what is in view at both ends stays in view.
    const { width } = camera.view;
    const span = approach(width / camera.zoom, width / fit.zoom, share);
    this.isZooming = span !== width / fit.zoom;
    if (!this.isZooming) camera.zoom = fit.zoom;
    else if (share > 0) camera.zoom = width / span;
    this.x = fit.x;
    this.y = fit.y;
    return true;
  }

  #change(changes: FitCameraOptions): void {
    this.#settings = checkFitOptions('framing.', { ...this.#settings, ...changes });
    this.#camera._markChanged();
  }
}
