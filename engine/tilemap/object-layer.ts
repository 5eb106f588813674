import type { TiledLayerData } from '../formats/tiled/tiled-data.js';
import { setChecksumValues } from '../scene/graph/node-access.js';
import type { ChecksumValues } from '../scene/graph/node-data.js';
import type { MapContext } from './map-context.js';
import { MapLayer, parallaxOf } from './map-layer.js';
import { MapObject } from './map-object.js';

/** A layer of objects. It draws the tile objects. Shapes and text are only data. */
export class ObjectLayer extends MapLayer {
  /** The objects, in file order. */
  readonly objects: readonly MapObject[];
  /** @internal Notified of each object whose `x` or `y` is set. */
  readonly _objectObservers = new Set<{ onObjectMoved(object: MapObject): void }>();

  /** @internal */
  constructor(map: MapContext, layer: TiledLayerData & { kind: 'object' }, group: MapLayer | undefined) {
    super(map, layer, group);
    setChecksumValues(this, ObjectLayer.#checksumValues);
    this.objects = layer.objects.map((object) => new MapObject(this, object));
    const tileObjects = this.objects.filter(({ tile }) => tile);
    if (tileObjects.length === 0) return;

    this._drawWith((graphics, view) => {
      const { x, y } = this._offset;
      const shown = tileObjects.filter(
        (object) =>
          object.visible &&
          object.x + object._cullRadius >= view.x + x &&
          object.x - object._cullRadius <= view.right + x &&
          object.y + object._cullRadius >= view.y + y &&
          object.y - object._cullRadius <= view.top + y,
      );
      if (layer.drawOrder === 'topdown') shown.sort(higherFirst);
      for (const object of shown) if (object.tile) object._drawTile(graphics, object.tile);
    });
  }

  static #checksumValues(this: void, node: ObjectLayer): ChecksumValues {
    return [...parallaxOf(node), ...node.objects.flatMap(({ x, y, visible }) => [x, y, visible])];
  }
}

const higherFirst = (first: MapObject, second: MapObject): number => second.y - first.y;
