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

/**
 * A layer of a `TileMap`, as a node: hide it, fade it, or add sprites to it, which draw just in front of it.
 * It starts at the map's origin, so its space is the map's. Groups and image layers are of this class itself.
 */
export class MapLayer extends DrawableNode {
  readonly kind: TiledLayerData['kind'];
  /** Its class in Tiled, or empty. */
  readonly type: string;
  readonly properties: TiledProperties;
  /** @internal */
  readonly _map: MapContext;
  /** @internal Its offset in Tiled and that of its groups, with y up. It moves the content, not the node. */
  readonly _offset: Readonly<Vector2>;
  readonly #group: MapLayer | undefined;
  readonly #parallax: Vector2;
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
    this._offset = { x: (group?._offset.x ?? 0) + layer.offset.x, y: (group?._offset.y ?? 0) - layer.offset.y };
    this.#group = group;
    this.#parallax = { ...layer.parallax };
  }

  /** How fast it scrolls: 1 with the world, and 0 not at all. Groups multiply it. It moves no children or colliders. */
  get parallaxX(): number {
    return this.#parallax.x;
  }

  set parallaxX(factor: number) {
    this.#parallax.x = checkFinite('layer.parallaxX', factor);
    this._redraw();
  }

  get parallaxY(): number {
    return this.#parallax.y;
  }

  set parallaxY(factor: number) {
    this.#parallax.y = checkFinite('layer.parallaxY', factor);
    this._redraw();
  }

  /** @internal Asks for a frame. */
  _redraw(): void {
    this.#drawing?.invalidate();
    // A group's parallax applies to the layers within it.
    if (this.kind === 'group') for (const child of this.children) if (child instanceof MapLayer) child._redraw();
  }

  /** @internal `paint` draws the content before its offset and parallax, and is told which part of that shows. */
  _paintWith(paint: (graphics: Graphics, view: Rect) => void): void {
    this.#drawing = new Drawing(this, (graphics) => {
      const view = graphics.visibleRect;
      const { data, grid } = this._map;
      // Tiled's editor adds the origin to the view's centre, with y down, although its manual subtracts it.
      const fromOriginX = view.x + view.width / 2 + data.parallaxOrigin.x;
      const fromOriginY = view.y + view.height / 2 - grid.height - data.parallaxOrigin.y;
      const x = this._offset.x + fromOriginX * (1 - this.#totalParallax('x'));
      const y = this._offset.y + fromOriginY * (1 - this.#totalParallax('y'));
      view.x -= x;
      view.y -= y;
      // An offset keeps the tiles' own corners exact, so that neighbours still share them.
      graphics.offsetX = x;
      graphics.offsetY = y;
      paint(graphics, view);
    });
  }

  #totalParallax(axis: 'x' | 'y'): number {
    return this.#parallax[axis] * (this.#group ? this.#group.#totalParallax(axis) : 1);
  }
}

/** Grows a rectangle on every side, and returns it. */
export function grow(rect: Rect, margin: number): Rect {
  rect.x -= margin;
  rect.y -= margin;
  rect.width += 2 * margin;
  rect.height += 2 * margin;
  return rect;
}

/** A layer's part of a checksum. */
export const parallaxOf = (layer: MapLayer): ChecksumValues => [layer.parallaxX, layer.parallaxY];
