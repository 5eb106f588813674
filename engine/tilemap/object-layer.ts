import type { TiledLayerData } from '../formats/tiled/tiled-data.js';
import type { ChecksumValues } from '../scene/graph/scene-node.js';
import type { MapContext } from './map-context.js';
import { MapLayer } from './map-layer.js';
import { MapObject } from './map-object.js';

/** A layer of objects. It draws those that are tiles; shapes and text are only data. */
export class ObjectLayer extends MapLayer {
  /** In file order. */
  readonly objects: readonly MapObject[];

  /** @internal */
  constructor(map: MapContext, layer: TiledLayerData & { kind: 'object' }, group: MapLayer | undefined) {
    super(map, layer, group);
    this.objects = layer.objects.map((object) => new MapObject(this, object));
    const pictured = this.objects.filter(({ tile }) => tile);
    if (pictured.length === 0) return;

    this._paintWith((renderer, view) => {
      const { x, y } = this._offset;
      const shown = pictured.filter(
        (object) =>
          object.visible &&
          object.x + object._reach >= view.x + x &&
          object.x - object._reach <= view.right + x &&
          object.y + object._reach >= view.y + y &&
          object.y - object._reach <= view.top + y,
      );
      if (layer.drawOrder === 'topdown') shown.sort(higherFirst);
      for (const object of shown) if (object.tile) object._draw(renderer, object.tile);
    });
  }

  /** @internal */
  override _checksumValues(): ChecksumValues {
    return [...super._checksumValues(), ...this.objects.flatMap(({ x, y, visible }) => [x, y, visible])];
  }
}

const higherFirst = (first: MapObject, second: MapObject): number => second.y - first.y;
