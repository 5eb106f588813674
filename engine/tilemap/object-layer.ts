import { describe } from '../checks/checks.js';
import type { TiledLayerData } from '../formats/tiled/tiled-data.js';
import type { BlendMode } from '../renderer/blend-mode.js';
import { setChecksumValues } from '../scene/graph/node-access.js';
import type { ChecksumValues } from '../scene/graph/node-data.js';
import type { MapContext } from './map-context.js';
import { MapLayer, parallaxOf } from './map-layer.js';
import { MapObject } from './map-object.js';
import { ObjectSprites } from './object-sprites.js';

/** A layer of objects. It draws the tile objects. Shapes and text are only data. */
export class ObjectLayer extends MapLayer {
  /** The objects, in file order. */
  readonly objects: readonly MapObject[];
  /** @internal Notified of each object whose `x` or `y` is set. */
  readonly _objectObservers = new Set<{ onObjectMoved(object: MapObject): void }>();
  /** @internal The sprites that `ySortObjectsIn` has put in another node. */
  _lentSprites: ObjectSprites | undefined = undefined;
  /** The sprites among the layer's own children, while it has `ySort` and has lent none. */
  #ownSprites: ObjectSprites | undefined;

  /** @internal */
  constructor(map: MapContext, layer: TiledLayerData & { kind: 'object' }, group: MapLayer | undefined) {
    super(map, layer, group);
    setChecksumValues(this, ObjectLayer.#checksumValues);
    this.objects = layer.objects.map((object) => map.createObject?.(this, object) ?? new MapObject(this, object));
    const tileObjects = this.objects.filter(({ tile }) => tile);
    if (tileObjects.length === 0) return;

    this._drawWith((graphics, view) => {
      if (this.#sprites) return;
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

  /** Whether the tile objects are sorted by their feet among the layer's children. Each is then a child sprite. */
  override get ySort(): boolean {
    return super.ySort;
  }

  override set ySort(ySort: boolean) {
    super.ySort = ySort;
    this.#updateOwnSprites();
  }

  override get blendMode(): BlendMode {
    return super.blendMode;
  }

  override set blendMode(mode: BlendMode) {
    super.blendMode = mode;
    // The base class's constructor sets the mode before this class has its fields.
    if (#ownSprites in this) this.#sprites?.restyle();
  }

  /** Removes the nodes that were added to the layer. The tile objects stay. */
  override removeAllChildren(): void {
    if (!this.#ownSprites) return super.removeAllChildren();
    const kept = new Set(this.#ownSprites.nodes);
    for (const child of this.children) if (child.parent === this && !kept.has(child)) child.removeFromParent();
  }

  /** @internal Hands the drawing of the tile objects to sprites in another node. Undefined takes it back. */
  _lend(sprites: ObjectSprites | undefined): void {
    this._lentSprites = sprites;
    this.#updateOwnSprites();
  }

  /** @internal Call it when an object has been moved, hidden or shown. */
  _redraw(object: MapObject): void {
    if (this.#sprites) this.#sprites.update(object);
    else super._invalidate();
  }

  /** @internal */
  override _invalidate(): void {
    super._invalidate();
    this.#sprites?.restyle();
  }

  /** @internal */
  override _animate(): void {
    if (this.#sprites) this.#sprites.animate();
    else super._animate();
  }

  get #sprites(): ObjectSprites | undefined {
    return this._lentSprites ?? this.#ownSprites;
  }

  #updateOwnSprites(): void {
    const before = this.#ownSprites;
    this.#ownSprites = super.ySort && !this._lentSprites ? (before ?? new ObjectSprites(this)) : undefined;
    super._invalidate();
    if (this.#ownSprites === before) return;
    before?.remove();
    this.#ownSprites?.addTo(this);
  }

  static #checksumValues(this: void, node: ObjectLayer): ChecksumValues {
    return [...parallaxOf(node), ...node.objects.flatMap(({ x, y, visible }) => [x, y, visible])];
  }
}

export function checkObjectLayer(call: string, layer: ObjectLayer): void {
  if (!(layer instanceof ObjectLayer))
    throw new TypeError(`${call}: expected a layer from map.objectLayer(), but got ${describe(layer)}.`);
}

const higherFirst = (first: MapObject, second: MapObject): number => second.y - first.y;
