import { checkFinite } from '../checks/checks.js';
import type { TiledObjectData, TiledProperties } from '../formats/tiled/tiled-data.js';
import { mergeProperties } from '../formats/tiled/tiled-values.js';
import { boundsOf } from '../math/geometry.js';
import type { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import type { Graphics } from '../renderer/graphics.js';
import { cornersOf } from './grid.js';
import type { MapLayer } from './map-layer.js';
import type { Tile } from './tile.js';
import { FLIP_X, FLIP_Y, poseInBox, turn } from './tile-pose.js';

/** An object of a map, in the map's space: y up, with angles in radians counter-clockwise. */
export class MapObject {
  /** What an `object` property holds. */
  readonly id: number;
  readonly name: string;
  /** Its class in Tiled, or else its tile's. */
  readonly type: string;
  readonly shape: TiledObjectData['shape'];
  /** In pixels. On an isometric map, a shape's are measured along the grid. */
  readonly width: number;
  readonly height: number;
  /** About (x, y). */
  readonly rotation: number;
  /** Its own, over those of its template and its tile. */
  readonly properties: TiledProperties;
  /** For a text object. The map does not draw it. */
  readonly text: string;
  /** For a tile object, which the map draws. */
  readonly tile: Tile | undefined;
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** @internal How far from (x, y) its picture can reach. */
  readonly _reach: number;
  readonly #layer: MapLayer;
  readonly #data: TiledObjectData;
  /** From (x, y), before the rotation. */
  readonly #outline: Vector2[];
  #x = 0;
  #y = 0;
  #visible: boolean;

  /** @internal */
  constructor(layer: MapLayer, data: TiledObjectData) {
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
    this.#layer = layer;
    this.#data = data;
    this.#visible = data.visible;

    const at = grid.fromTiled(data.x, data.y);
    this.#x = at.x + layer._offset.x;
    this.#y = at.y + layer._offset.y;
    const { width, height } = this;
    if (data.shape === 'tile' || data.shape === 'text') {
      const usual = data.shape === 'text' ? { x: 0, y: 0 } : { x: map.orientation === 'isometric' ? 0.5 : 0, y: 1 };
      const anchor = tile?._set.objectAlignment ?? usual;
      this.#outline = cornersOf(-anchor.x * width, (anchor.y - 1) * height, width, height);
    } else {
      this.#outline = outlineOf(data).map((point) => {
        const { x, y } = grid.fromTiled(data.x + point.x, data.y + point.y);
        return { x: x - at.x, y: y - at.y };
      });
    }
    const { x: offsetX = 0, y: offsetY = 0 } = tile?._set.tileOffset ?? {};
    const overshoot = tile ? Math.abs(offsetX) / tile.texture.width + Math.abs(offsetY) / tile.texture.height : 0;
    this._reach = (Math.abs(width) + Math.abs(height)) * (1 + overshoot);
  }

  /** The point that Tiled places it by: a shape's top left, or a tile's bottom left. See also `bounds.center`. */
  get x(): number {
    return this.#x;
  }

  set x(x: number) {
    this.#x = checkFinite('object.x', x);
    this.#layer._redraw();
  }

  get y(): number {
    return this.#y;
  }

  set y(y: number) {
    this.#y = checkFinite('object.y', y);
    this.#layer._redraw();
  }

  /** Hide a tile object to put a sprite in its place. */
  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.#layer._redraw();
  }

  /** A polygon's or polyline's points, a point's one, or else the four corners of its box. They are where it is now. */
  get points(): Vector2[] {
    return this.#outline.map((point) => {
      const { x, y } = turn(point.x, point.y, this.rotation);
      return { x: this.#x + x, y: this.#y + y };
    });
  }

  /** The upright rectangle around its `points`. */
  get bounds(): Rect {
    return boundsOf(this.points);
  }

  /** @internal Draws a tile object, in the space of its layer's content. */
  _draw(graphics: Graphics, tile: Tile): void {
    const { _map: map, _offset: offset } = this.#layer;
    const { gid, opacity } = this.#data;
    const [corner] = this.#outline;
    const pose = poseInBox(map, tile._shownAt(map.time), gid, this.width, this.height);
    const center = turn(corner.x + pose.x, corner.y + pose.y, this.rotation);
    const x = this.#x - offset.x + center.x;
    const y = this.#y - offset.y + center.y;
    graphics.drawTexture(pose.picture, x, y, pose.width, pose.height, 0xffffff, opacity, this.rotation + pose.rotation);
  }
}

/** From the object's position, with y down. */
export function outlineOf({ shape, points, width, height }: TiledObjectData): readonly Vector2[] {
  if (shape !== 'point' && shape !== 'polygon' && shape !== 'polyline') return cornersOf(0, 0, width, height);
  return points.length > 0 ? points : [{ x: 0, y: 0 }];
}
