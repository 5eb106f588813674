import type { AssetError } from '../assets/asset-error.js';
import { type LoadOptions, loaderOf } from '../assets/loader.js';
import type { Loading } from '../assets/loading.js';
import { checkFunction, checkNonNegative, checkPositive, describe } from '../checks/checks.js';
import { boundsOf } from '../math/geometry.js';
import { callGuarded } from '../scene/graph/node-access.js';
import { applyOptions, type NodeOptions } from '../scene/graph/node-options.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { asTransient } from '../scene/graph/transient-nodes.js';
import { SceneLayer } from '../scene/scene-layer.js';
import { cornersOf } from './grid.js';
import { NodeSystem } from './node-system.js';
import type { WorldMap } from './world-map.js';

/** What a `WorldStreamer` needs of one of a world's maps. */
export type StreamedMap = Pick<WorldMap, 'bounds' | 'asset' | 'createMap'>;

/** The node that one of a world's maps makes: a `TileMap`, or a subclass. */
type MapOf<Place extends StreamedMap> = ReturnType<Place['createMap']>;

/** Options for a `WorldStreamer`. `version` and `timeout` apply to each map's load. */
export interface WorldStreamerOptions<Place extends StreamedMap = WorldMap>
  extends NodeOptions,
    Pick<LoadOptions, 'version' | 'timeout'> {
  /** See `WorldStreamer.margin`. */
  margin?: number;
  /** Runs when a map has been added as a child. Give it its colliders and its actors here. */
  onMapAdded?: (map: MapOf<Place>, place: Place) => void;
  /** Runs just before a map that is far away is removed, and for each map when the streamer or its scene is removed. */
  onMapRemoved?: (map: MapOf<Place>, place: Place) => void;
  /** Runs once for each failed attempt to load a map. By default the error goes to `app.engineLog`. */
  onFailed?: (error: AssetError, place: Place) => void;
}

type MapLoading = Loading<{ map: StreamedMap['asset'] }>;

/** An LDtk level that came with its project needs no load. */
interface Preloadable {
  readonly _isPreloaded?: boolean;
  createMap(loaded?: unknown): unknown;
}

/** A map that is loading, has failed, or is in the scene. */
interface Entry<Place extends StreamedMap> {
  /** A preloaded map has none. */
  readonly loading: MapLoading | undefined;
  map?: MapOf<Place>;
  hasFailed?: boolean;
}

/** A node that loads and shows the maps of a world that are near a camera, and unloads the others. Its space is the world's. */
export class WorldStreamer<Place extends StreamedMap = WorldMap> extends SceneNode {
  /** @internal */
  readonly _streamedWorld: object;
  readonly #places: readonly Place[];
  readonly #callbacks: Pick<WorldStreamerOptions<Place>, 'onMapAdded' | 'onMapRemoved' | 'onFailed'>;
  /** @internal */
  readonly _loadOptions: LoadOptions;
  readonly #entries = new Map<Place, Entry<Place>>();
  /** The loads of removed maps. They hold their textures until the maps on the way have had a chance to share them. */
  readonly #retired: MapLoading[] = [];
  #margin = 256;

  constructor(world: { readonly maps: readonly Place[] }, options: WorldStreamerOptions<Place> = {}) {
    super();
    if (!Array.isArray(world?.maps) || world.maps.some((place) => typeof place?.createMap !== 'function'))
      throw new TypeError(
        `WorldStreamer: expected a world, from tileWorldAsset or ldtkAsset, but got ${describe(world)}.`,
      );
    const { onMapAdded, onMapRemoved, onFailed, version, timeout, ...nodeOptions } = options;
    this._streamedWorld = world;
    this.#places = world.maps;
    this.#callbacks = { onMapAdded, onMapRemoved, onFailed };
    for (const [name, callback] of Object.entries(this.#callbacks))
      if (callback !== undefined) checkFunction(`WorldStreamer: ${name}`, callback);
    if (timeout !== undefined && timeout !== Infinity) checkPositive('WorldStreamer: timeout', timeout);
    if (version !== undefined && !Number.isFinite(version) && (typeof version !== 'string' || version === ''))
      throw new TypeError(`WorldStreamer: version must be a text or a number, but got ${describe(version)}.`);
    this._loadOptions = { version, timeout };
    applyOptions(this, nodeOptions);
    this.addComponent(new NodeSystem({ onLateUpdate: () => this.#update(), onDetach: (scene) => this.#clear(scene) }));
  }

  /** A map is loaded within this many of the world's pixels of a view that shows the streamer, and unloaded beyond twice as many. 256 by default. */
  get margin(): number {
    return this.#margin;
  }

  set margin(margin: number) {
    this.#margin = checkNonNegative('streamer.margin', margin);
    this.#attachedScene?.app.requestFrame();
  }

  /** Whether every map that a view shows is in the scene. Hold the game still while it is false. */
  get isLoaded(): boolean {
    return this.#attachedScene !== undefined && this.#placesNear(0).every((place) => this.mapOf(place));
  }

  /** The node of one of the world's maps, while that map is in the scene. */
  mapOf(place: Place): MapOf<Place> | undefined {
    const map = this.#entries.get(place)?.map;
    return map?.scene ? map : undefined;
  }

  /** Requests again each map that failed to load. */
  retry(): void {
    for (const entry of this.#entries.values()) {
      if (entry.hasFailed) entry.loading?.retry();
      entry.hasFailed = false;
    }
  }

  get #attachedScene(): SceneLayer | undefined {
    return this.scene?.isAttached ? this.scene : undefined;
  }

  #update(): void {
    const scene = this.#attachedScene;
    if (!scene) return;
    // A map that the game has removed is made afresh.
    for (const [place, entry] of this.#entries)
      if (entry.map && !entry.map.scene) callGuarded(scene, () => this.#remove(place, entry));
    if (!this.#attachedScene) return;
    for (const place of this.#placesNear(this.#margin)) {
      if (this.#entries.has(place)) continue;
      const loading = (place as Preloadable)._isPreloaded
        ? undefined
        : loaderOf(scene.app).load({ map: place.asset }, this._loadOptions);
      this.#entries.set(place, { loading });
    }
    const kept = new Set(this.#placesNear(2 * this.#margin));
    // A callback may remove the streamer, which empties the entries and so ends the loop.
    for (const [place, entry] of this.#entries)
      callGuarded(scene, () => (kept.has(place) ? this.#poll(scene, place, entry) : this.#remove(place, entry)));
    if (this.#retired.length > 0 && [...this.#entries.values()].every(({ loading }) => loading?.state !== 'loading'))
      this.#unloadRetired();
  }

  #poll(scene: SceneLayer, place: Place, entry: Entry<Place>): void {
    if (entry.map || entry.hasFailed) return;
    const { loading } = entry;
    if (loading?.state === 'failed') {
      entry.hasFailed = true;
      if (this.#callbacks.onFailed) this.#callbacks.onFailed(loading.errors[0], place);
      else scene.app.engineLog.error(loading.errors[0].message);
    } else if (!loading || loading.assets.map) {
      const map = (place as Preloadable).createMap(loading?.assets.map) as MapOf<Place>;
      // The maps lie in the world's order, whichever arrives first.
      entry.map = this.addChild(asTransient(map), this.#places.indexOf(place) - this.#places.length);
      this.#unloadRetired();
      this.#callbacks.onMapAdded?.(map, place);
    }
  }

  #remove(place: Place, { loading, map }: Entry<Place>): void {
    this.#entries.delete(place);
    if (!map) return loading?.unload();
    if (loading) this.#retired.push(loading);
    try {
      this.#callbacks.onMapRemoved?.(map, place);
    } finally {
      map.removeFromParent();
    }
  }

  #clear(scene: SceneLayer): void {
    for (const [place, entry] of this.#entries) callGuarded(scene, () => this.#remove(place, entry));
    this.#unloadRetired();
  }

  #unloadRetired(): void {
    for (const loading of this.#retired.splice(0)) loading.unload();
  }

  #placesNear(margin: number): Place[] {
    // A subclass of the scene may have `views` of its own.
    const views = Reflect.get(SceneLayer.prototype, 'views', this.scene);
    // While no view shows the world, as behind a menu, its maps and their colliders must stay.
    const showing = views.filter((view) => view.shows(this));
    const areas = (showing.length > 0 ? showing : views.slice(0, 1)).map(({ camera }) => {
      const { x, y, width, height } = camera.visibleRect;
      return boundsOf(
        cornersOf(x, y, width, height).map((corner) => this.worldToLocal(corner)),
        margin,
      );
    });
    return this.#places.filter(({ bounds }) => areas.some((area) => area.intersects(bounds)));
  }
}
