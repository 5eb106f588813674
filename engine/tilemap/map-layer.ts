import { checkFinite } from '../checks/checks.js';
import type { TiledLayerData, TiledProperties } from '../formats/tiled/tiled-data.js';
import type { Rect } from '../math/rect.js';
import type { Vector2 } from '../math/vector.js';
import type { Graphics } from '../renderer/graphics.js';
import { Drawing } from '../scene/drawing/drawing.js';
import { setChecksumValues } from '../scene/graph/node-access.js';
import type { ChecksumValues } from '../scene/graph/node-data.js';
import { DrawableNode } from '../scene/nodes/sprite.js';
import type { MapContext } from './map-context.js';
import type { Tile } from './tile.js';

/**
 * A layer of a `TileMap`. It is a node, so it can be hidden, faded or given children, which draw just in front of it.
 * It starts at the map's origin, so its space is the map's. Groups and image layers are plain `MapLayer`s.
 */
export class MapLayer extends DrawableNode {
  readonly kind: TiledLayerData['kind'];
  /** The layer's class in Tiled, or an empty string. */
  readonly type: string;
  /** The custom properties from Tiled, by name. */
  readonly properties: TiledProperties;
  /** @internal */
  readonly _map: MapContext;
  /** @internal The layer's offset in Tiled plus its groups', in pixels with y up. It moves the content, not the node. */
  readonly _offset: Readonly<Vector2>;
  /** @internal The layer as the file gives it. */
  readonly _fileData: TiledLayerData;
  /** @internal The group that holds the layer in the file. */
  readonly _fileGroup: MapLayer | undefined;
  /** A group's layers in the file, which keep its parallax wherever their nodes are moved. */
  readonly #members: MapLayer[] = [];
  readonly #parallax: Vector2;
  /** Every animated tile that the layer has drawn. */
  readonly #animatedTiles = new Set<Tile>();
  #drawing: Drawing | undefined;

  /** @internal */
  constructor(map: MapContext, layer: TiledLayerData, group: MapLayer | undefined) {
    super({ name: layer.name, visible: layer.visible, opacity: layer.opacity * layer.tintOpacity, tint: layer.tint });
    setChecksumValues(this, parallaxOf);
    this.kind = layer.kind;
    this.type = layer.type;
    this.properties = layer.properties;
    this.blendMode = layer.blendMode;
    this._map = map;
    this._fileData = layer;
    this._offset = { x: (group?._offset.x ?? 0) + layer.offset.x, y: (group?._offset.y ?? 0) - layer.offset.y };
    this._fileGroup = group;
    if (group) group.#members.push(this);
    this.#parallax = { ...layer.parallax };
  }

  /**
   * The scroll factor along x: 1 moves with the world, and 0 stays still. Groups multiply it. Children and colliders
   * ignore it.
   */
  get parallaxX(): number {
    return this.#parallax.x;
  }

  set parallaxX(factor: number) {
    this.#parallax.x = checkFinite('layer.parallaxX', factor);
    this._invalidate();
  }

  /** The scroll factor along y. */
  get parallaxY(): number {
    return this.#parallax.y;
  }

  set parallaxY(factor: number) {
    this.#parallax.y = checkFinite('layer.parallaxY', factor);
    this._invalidate();
  }

  /** @internal Has the layer drawn again, and also the layers of a group. */
  _invalidate(): void {
    this.#drawing?.invalidate();
    for (const member of this.#members) member._invalidate();
  }

  /** @internal The animation frame that a tile shows now. The layer will be drawn again when that frame changes. */
  _currentFrameOf(tile: Tile): Tile {
    if (tile._frames.length === 0) return tile;
    this.#animatedTiles.add(tile);
    return tile._frameAt(this._map.time);
  }

  /** @internal Call it when the map's animation time has changed. */
  _animate(): void {
    const { time, previousTime } = this._map;
    for (const tile of this.#animatedTiles) {
      if (tile._frameAt(time).id !== tile._frameAt(previousTime).id) return this.#drawing?.invalidate();
    }
  }

  /** @internal `draw` draws the content without the offset and parallax. `view` is the part of that content in view. */
  _drawWith(draw: (graphics: Graphics, view: Rect) => void): void {
    this.#drawing = new Drawing(this, (graphics) => {
      const view = graphics.visibleRect;
      // A layer that is scaled to nothing has no visible rectangle.
      if (!Number.isFinite(view.x + view.y)) return;
      const { data, grid } = this._map;
      // Tiled's editor adds the origin to the view's centre, with y down, although its manual subtracts it.
      const fromOriginX = view.x + view.width / 2 + data.parallaxOrigin.x;
      const fromOriginY = view.y + view.height / 2 - grid.height - data.parallaxOrigin.y;
      // The drawing's offset keeps the tiles' own corners exact, so that neighbours still share them.
      graphics.offsetX = this._offset.x + fromOriginX * (1 - this._totalParallax('x'));
      graphics.offsetY = this._offset.y + fromOriginY * (1 - this._totalParallax('y'));
      view.x -= graphics.offsetX;
      view.y -= graphics.offsetY;
      draw(graphics, view);
    });
  }

  /** @internal The layer's scroll factor, multiplied by its groups'. */
  _totalParallax(axis: 'x' | 'y'): number {
    return this.#parallax[axis] * (this._fileGroup ? this._fileGroup._totalParallax(axis) : 1);
  }
}

/** A layer's part of a checksum. */
export const parallaxOf = (layer: MapLayer): ChecksumValues => [layer.parallaxX, layer.parallaxY];
