import { throwInvalidNumber } from '../checks/checks.js';
import type { Rect } from '../math/rect.js';
import type { LightMapView } from '../scene/lighting/light-map.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import type { EdgeList } from './edge-list.js';
import { lightingOf } from './lighting.js';
import { LightingComponent, requestFrameFor } from './lighting-component.js';

/** The options that every occluder takes. */
export interface OccluderSettings {
  /** How far light reaches into the occluder's own face, in world units. Infinity, the default, lights the whole face. */
  litDepth?: number;
  /** Whether the occluder casts a shadow. True by default. */
  enabled?: boolean;
}

export const OCCLUDER_KEYS = ['litDepth', 'enabled'];

export function checkLitDepth(depth: number): number {
  if (typeof depth === 'number' && depth >= 0) return depth;
  return throwInvalidNumber('occluder.litDepth', 'a number from 0 to Infinity', depth);
}

/** What every kind of occluder shares. A subclass that overrides `onAddedToScene` or `onRemovedFromScene` must call `super`. */
export abstract class OccluderBase extends LightingComponent {
  #litDepth = Infinity;

  /** How far light reaches into the occluder's own face, in world units. 0 leaves the face dark. */
  get litDepth(): number {
    return this.#litDepth;
  }

  set litDepth(depth: number) {
    this.#litDepth = checkLitDepth(depth);
    requestFrameFor(this);
  }

  override onAddedToScene(scene: SceneLayer): void {
    lightingOf(scene).addOccluder(this);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    lightingOf(scene).removeOccluder(this);
  }

  /** @internal Reads the node's place for this frame, and returns whether the occluder may meet an area of the world. */
  abstract _placeNear(view: LightMapView, area: Readonly<Rect>): boolean;

  /** @internal Adds the edges that lie in the list's area. `_placeNear` has run in this frame. */
  abstract _collectEdges(edges: EdgeList): void;
}
