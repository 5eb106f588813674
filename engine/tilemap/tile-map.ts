import type { LoadedTileMap } from '../assets/tile-map-asset.js';
import { checkFinite, checkInteger, describe, throwInvalidNumber } from '../checks/checks.js';
import type { TiledLayerData, TiledMapData, TiledProperties } from '../formats/tiled/tiled-data.js';
import { boundsOf } from '../math/geometry.js';
import { Rect } from '../math/rect.js';
import { Component } from '../scene/graph/component.js';
import { applyOptions, type NodeOptions } from '../scene/graph/node-options.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { cornersOf } from './grid.js';
import { showImage } from './image-layer.js';
import { findNamed, Lookup } from './lookup.js';
import type { BuilderSource, MapContext } from './map-context.js';
import { MapLayer } from './map-layer.js';
import type { MapObject } from './map-object.js';
import { ObjectLayer } from './object-layer.js';
import { gridOf } from './orientations.js';
import type { Tile } from './tile.js';
import { TileCatalog } from './tile-catalog.js';
import { TileLayer } from './tile-layer.js';

const objectsById = /* @__PURE__ */ new Lookup(({ id }: MapObject) => id);

/**
 * A Tiled map, whose children are its layers. Its space is in pixels with y up, from its bottom left corner.
 * Changes to the map never reach the loaded asset, so make another `TileMap` to start a level again.
 */
export class TileMap extends SceneNode {
  /** The file's own values, such as `columns`, `tileWidth`, `orientation` and `backgroundColor`. */
  readonly data: TiledMapData;
  /** The custom properties from Tiled, by name. */
  readonly properties: TiledProperties;
  /** Every layer and group, depth first in file order. A layer's `zOrder` is its index among its siblings. */
  readonly layers: readonly MapLayer[];
  /** The objects of all the layers, in file order. */
  readonly objects: readonly MapObject[];
  /** @internal */
  readonly _loadedMap: LoadedTileMap;
  /** @internal */
  readonly _mapContext: MapContext;
  /** @internal The same as `layers`, which a subclass may redefine. */
  readonly _allLayers: readonly MapLayer[];

  constructor(source: LoadedTileMap, options?: NodeOptions) {
    super();
    if (!source?.data?.tilesets || !(source.textures instanceof Map))
      throw new TypeError(`TileMap: expected { data, textures }, as tileMapAsset loads, but got ${describe(source)}.`);
    const { data, textures } = source;
    const builder = (source as BuilderSource)._createBuilder?.();
    const tiles = builder?.tiles ?? new TileCatalog(data, textures);
    const context = { data, grid: gridOf(data), tiles, time: 0, previousTime: 0 };
    this._mapContext = context;
    this._loadedMap = source;
    this.data = data;
    this.properties = data.properties;
    this.layers = this._allLayers = builder
      ? data.layers.map((layer, index) => this.addChild(builder.createLayer(context, layer), index))
      : addLayers(context, data.layers, this);
    this.objects = this.layers.flatMap((layer) => (layer instanceof ObjectLayer ? layer.objects : []));
    super.anchorX = super.anchorY = 0;
    this.width = context.grid.width;
    this.height = context.grid.height;
    applyOptions(this, options);

    SceneNode.prototype.addComponent.call(this, new TextureDisposer(context.tiles));
    if (context.tiles.isAnimated) this.schedule((dt) => this.#setTime(context.time + dt));
  }

  /** Always 0, so that positions from the map are also positions for its children. */
  override get anchorX(): number {
    return 0;
  }

  override set anchorX(anchor: number) {
    if (anchor !== 0) throwInvalidNumber('map.anchorX', '0 (to centre a map, set x to -width / 2)', anchor);
  }

  /** Always 0, as `anchorX` is. */
  override get anchorY(): number {
    return 0;
  }

  override set anchorY(anchor: number) {
    if (anchor !== 0) throwInvalidNumber('map.anchorY', '0 (to centre a map, set y to -height / 2)', anchor);
  }

  /** Seconds into the tiles' animations. The time stands still while the map is paused. */
  get animationTime(): number {
    return this._mapContext.time;
  }

  set animationTime(seconds: number) {
    this.#setTime(checkFinite('map.animationTime', seconds));
  }

  /** The map's extent in its own space, for `camera.bounds`. An infinite map gives the extent of its tiles. */
  get bounds(): Rect {
    const parts = this.layers.flatMap(
      (layer) => (this.data.infinite && layer instanceof TileLayer && layer.bounds) || [],
    );
    if (parts.length === 0) return new Rect(0, 0, this._mapContext.grid.width, this._mapContext.grid.height);
    return boundsOf(parts.flatMap(({ x, y, width, height }) => cornersOf(x, y, width, height)));
  }

  /** The first layer or group with that name. Like the look-ups below, it throws if there is none. */
  layer(name: string): MapLayer {
    return findNamed('map.layer', this.layers, name);
  }

  /** The first tile layer with that name. */
  tileLayer(name: string): TileLayer {
    return findLayer('map.tileLayer', this.layers, TileLayer, name);
  }

  /** The first object layer with that name. */
  objectLayer(name: string): ObjectLayer {
    return findLayer('map.objectLayer', this.layers, ObjectLayer, name);
  }

  /** The first object with that name, or the object with that id. */
  object(nameOrId: string | number): MapObject {
    if (typeof nameOrId !== 'number') return findNamed('map.object', this.objects, nameOrId);
    return (
      objectsById.find(this.objects, nameOrId) ?? throwInvalidNumber('map.object: the id', "an object's", nameOrId)
    );
  }

  /** A tile of the tileset with that name, by the id that Tiled shows for it or by its class. */
  tile(tileset: string, idOrType: number | string): Tile {
    const set = findNamed('map.tile', this.data.tilesets, tileset);
    const id =
      typeof idOrType === 'number'
        ? checkInteger('map.tile: id', idOrType, 0)
        : findNamed('map.tile', this._mapContext.tiles.classesOf(set), idOrType).id;
    const tile = this._mapContext.tiles.get(set.firstGid + id);
    return tile?._set === set && tile.id === id
      ? tile
      : throwInvalidNumber('map.tile: id', `that of a tile in "${tileset}"`, id);
  }

  #setTime(seconds: number): void {
    const context = this._mapContext;
    context.previousTime = context.time;
    context.time = seconds;
    for (const layer of this._allLayers) layer._animate();
  }
}

/** Frees the textures that a map made for itself whenever the map leaves its scene. */
class TextureDisposer extends Component {
  override persistent = true;
  override transient = true;

  constructor(private readonly tiles: TileCatalog) {
    super();
  }

  override onRemovedFromScene(): void {
    this.tiles.dispose();
  }
}

/** The first layer of a class with that name. If only a layer of another class has the name, the error says how to get it. */
function findLayer<Layer extends MapLayer>(
  call: string,
  layers: readonly MapLayer[],
  Kind: abstract new (...args: never[]) => Layer,
  name: string,
): Layer {
  const ofKind = layers.filter((layer): layer is Layer => layer instanceof Kind);
  const other = layers.find((layer) => layer.name === name);
  if (!other || ofKind.some((layer) => layer.name === name)) return findNamed(call, ofKind, name);
  const method = other instanceof TileLayer ? 'tileLayer' : other instanceof ObjectLayer ? 'objectLayer' : 'layer';
  throw new RangeError(`${call}: ${describe(name)} is another kind of layer. Get it with map.${method}.`);
}

/** Adds a node for each layer, and returns those nodes with their descendants, depth first. */
function addLayers(map: MapContext, layers: readonly TiledLayerData[], parent: SceneNode): MapLayer[] {
  const group = parent instanceof MapLayer ? parent : undefined;
  return layers.flatMap((data, index) => {
    if (data.kind === 'tile') return parent.addChild(new TileLayer(map, data, group), index);
    if (data.kind === 'object') return parent.addChild(new ObjectLayer(map, data, group), index);
    const layer = parent.addChild(new MapLayer(map, data, group), index);
    if (data.kind === 'group') return [layer, ...addLayers(map, data.layers, layer)];
    showImage(layer, data);
    return layer;
  });
}
