import { checkFinite } from '../checks/checks.js';
import type { TiledObjectData, TiledProperties } from '../formats/tiled/tiled-data.js';
import { mergeProperties } from '../formats/tiled/tiled-values.js';
import { boundsOf } from '../math/geometry.js';
import type { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import type { Graphics } from '../renderer/graphics.js';
import type { NodeOptions } from '../scene/graph/node-options.js';
import type { DrawableNode } from '../scene/nodes/sprite.js';
import { cornersOf } from './grid.js';
import type { ObjectLayer } from './object-layer.js';
import type { Tile, TilePose } from './tile.js';
import { drawPose, FLIP_X, FLIP_Y, poseInBox, rotatePoint } from './tile-pose.js';

/** An object of a map, in the map's space: y up, with angles in radians counter-clockwise. */
export class MapObject {
  /** The id that an `object` property refers to. */
  readonly id: number;
  readonly name: string;
  /** The object's class in Tiled, or else its tile's class. */
  readonly type: string;
  readonly shape: TiledObjectData['shape'];
  /** The width in pixels. On an isometric map, a shape is measured along the grid. */
  readonly width: number;
  /** The height in pixels. On an isometric map, a shape is measured along the grid. */
  readonly height: number;
  /** The rotation about (x, y), in radians counter-clockwise. */
  readonly rotation: number;
  /** The object's own properties, which override those of its template and its tile. */
  readonly properties: TiledProperties;
  /** The text of a text object. The map does not draw it. */
  readonly text: string;
  /** The tile of a tile object, which the map draws. */
  readonly tile: Tile | undefined;
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** @internal The farthest that the object's tile can extend from (x, y), in pixels. */
  readonly _cullRadius: number;
  /** @internal */
  readonly _layer: ObjectLayer;
  /** @internal */
  readonly _tiledData: TiledObjectData;
  /** The outline relative to (x, y), before the rotation. */
  readonly #outline: Vector2[];
  #x = 0;
  #y = 0;
  #visible: boolean;

  /** @internal */
  constructor(layer: ObjectLayer, data: TiledObjectData) {
    const { grid, tiles, data: map } = layer._map;
    const tile = tiles.get(data.gid);
    this.id = data.id;
    this.name = data.name;
    this.type = data.type || (tile?.type ?? '');
    this.shape = data.shape;
    this.width = data.width || (tile?.texture.width ?? 0);
    this.height = data.height || (tile?.texture.height ?? 0);
    this.rotation = 0 - (data.rotation * Math.PI) / 180;
    this.properties = mergeProperties(tile?.properties, data.properties);
    this.text = data.text;
    this.tile = tile;
    this.flipX = (data.gid & FLIP_X) !== 0;
    this.flipY = (data.gid & FLIP_Y) !== 0;
    this._layer = layer;
    this._tiledData = data;
    this.#visible = data.visible;

    const at = grid.fromTiled(data.x, data.y);
    this.#x = at.x + layer._offset.x;
    this.#y = at.y + layer._offset.y;
    const { width, height } = this;
    if (data.shape === 'tile' || data.shape === 'text') {
      const byDefault = data.shape === 'text' ? { x: 0, y: 0 } : { x: map.orientation === 'isometric' ? 0.5 : 0, y: 1 };
      const anchor = tile?._set.objectAlignment ?? byDefault;
      this.#outline = cornersOf(-anchor.x * width, (anchor.y - 1) * height, width, height);
    } else this.#outline = outlineOf(data).map((point) => this._project(point));
    const { x: offsetX = 0, y: offsetY = 0 } = tile?._set.tileOffset ?? {};
    const overshoot = tile ? Math.abs(offsetX) / tile.texture.width + Math.abs(offsetY) / tile.texture.height : 0;
    this._cullRadius = (Math.abs(width) + Math.abs(height)) * (1 + overshoot);
  }

  /**
   * The x of the point that Tiled places the object by, in pixels: a shape's top left, or a tile's bottom left. See
   * also `bounds.center`.
   */
  get x(): number {
    return this.#x;
  }

  set x(x: number) {
    this.#x = checkFinite('object.x', x);
    this.#reportMove();
  }

  /** The y of that point, in pixels from the map's bottom. */
  get y(): number {
    return this.#y;
  }

  set y(y: number) {
    this.#y = checkFinite('object.y', y);
    this.#reportMove();
  }

  /** Hide a tile object to put a sprite in its place. */
  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this._layer._redraw(this);
  }

  /** The outline at the object's present position: a polygon's or polyline's points, one point, or else four corners. */
  get points(): Vector2[] {
    return this.#outline.map((point) => {
      const { x, y } = rotatePoint(point.x, point.y, this.rotation);
      return { x: this.#x + x, y: this.#y + y };
    });
  }

  /** The axis-aligned bounding box of `points`. */
  get bounds(): Rect {
    return boundsOf(this.points);
  }

  /** @internal How far a tile object's feet lie above its `y`. As for a node, the rotation does not count. */
  get _feet(): number {
    const { ySortOffset } = this.properties;
    return Math.min(this.#outline[0].y, this.#outline[2].y) + (typeof ySortOffset === 'number' ? ySortOffset : 0);
  }

  /** @internal Converts an offset from (x, y) in Tiled's coordinates to the map's axes, before the rotation. */
  _project(offset: Readonly<Vector2>): Vector2 {
    const { grid } = this._layer._map;
    const { x, y } = this._tiledData;
    const [from, to] = [grid.fromTiled(x, y), grid.fromTiled(x + offset.x, y + offset.y)];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  /** @internal How a tile is drawn as this object, relative to (x, y) and before the rotation. */
  _poseOf(tile: Tile): TilePose {
    const [corner] = this.#outline;
    const pose = poseInBox(this._layer._map, tile, this._tiledData.gid, this.width, this.height);
    pose.x += corner.x;
    pose.y += corner.y;
    return pose;
  }

  /** @internal Draws a tile object, in the space of its layer's content. */
  _drawTile(graphics: Graphics, tile: Tile): void {
    const offset = this._layer._offset;
    const { opacity } = this._tiledData;
    const pose = this._poseOf(this._layer._currentFrameOf(tile));
    const center = rotatePoint(pose.x, pose.y, this.rotation);
    const x = this.#x - offset.x + center.x;
    const y = this.#y - offset.y + center.y;
    drawPose(graphics, pose, x, y, opacity, this.rotation);
  }

  /** @internal A node with no size that draws the object around (x, y), where one sprite cannot show it. */
  _createNode?(options: NodeOptions): DrawableNode | undefined;

  #reportMove(): void {
    this._layer._redraw(this);
    for (const observer of this._layer._objectObservers) observer.onObjectMoved(this);
  }
}

/** An object's outline relative to its position, with y down. */
export function outlineOf({ shape, points, width, height }: TiledObjectData): readonly Vector2[] {
  if (shape !== 'point' && shape !== 'polygon' && shape !== 'polyline') return cornersOf(0, 0, width, height);
  return points.length > 0 ? points : [{ x: 0, y: 0 }];
}
