import type { LdtkEntityData } from '../../formats/ldtk/ldtk-data.js';
import type { Color } from '../../math/color.js';
import type { Vector2 } from '../../math/vector.js';
import type { Graphics } from '../../renderer/graphics.js';
import { Drawing } from '../../scene/drawing/drawing.js';
import type { NodeOptions } from '../../scene/graph/node-options.js';
import { DrawableNode } from '../../scene/nodes/sprite.js';
import { MapObject } from '../../tilemap/map-object.js';
import type { ObjectLayer } from '../../tilemap/object-layer.js';
import { quadsOfEntity } from './entity-quads.js';
import { type FieldType, type FieldValue, readField } from './field-values.js';
import type { LevelBuilder } from './level-builder.js';
import type { EntityObjectData } from './level-data.js';
import { drawQuad, type Quad } from './quads.js';

/** An entity of an `LdtkMap`. Its `x` and `y` are where its pivot is. Its `name` and `type` are both its identifier. */
export class LdtkEntity extends MapObject {
  /** The id that is unique in the project, and stays the same as the project is edited. Empty before LDtk 1.0. */
  readonly iid: string;
  /** Where (x, y) lies in the entity, from 0 to 1 and from the bottom left, as a node's anchor does. */
  readonly pivot: Readonly<Vector2>;
  /** The tags of the entity's definition. */
  readonly tags: readonly string[];
  /** The colour that LDtk shows for the entity. */
  readonly color: Color;
  /** @internal */
  override readonly _cullRadius: number;
  readonly #source: LdtkEntityData;
  readonly #builder: LevelBuilder;
  #quads: Quad[] | undefined;

  /** @internal */
  constructor(layer: ObjectLayer, data: EntityObjectData, builder: LevelBuilder) {
    const { entity } = data;
    const gid = entity.tile ? builder.tiles.addEntityTile(entity.tile, entity.pivot) : 0;
    super(layer, gid === 0 ? data : { ...data, gid, shape: 'tile' });
    this.iid = entity.iid;
    this.pivot = { x: entity.pivot.x, y: 1 - entity.pivot.y };
    this.tags = entity.tags;
    this.color = entity.color;
    this.#source = entity;
    this.#builder = builder;
    // A tile at its full size may be larger than the entity, and a pivot may lie outside it.
    const side = Math.max(entity.width, entity.height, entity.tile?.width ?? 0, entity.tile?.height ?? 0);
    this._cullRadius = side * (1 + Math.max(Math.abs(entity.pivot.x), Math.abs(entity.pivot.y)));
  }

  /**
   * A custom field's value. It throws if the field is missing, of another type, or unset without a `?` in `type`.
   *
   * @param type For example "number", "entity?" or "point[]".
   */
  field<Type extends FieldType>(name: string, type: Type): FieldValue<Type> {
    return readField(
      'entity.field',
      { name: this.name, fields: this.#source.fields, builder: this.#builder },
      name,
      type,
    );
  }

  /** @internal Tiled measures a shape from its top left, and LDtk from its pivot. The base constructor calls this. */
  override _project({ x, y }: Readonly<Vector2>): Vector2 {
    const { width, height, pivot } = (this._tiledData as EntityObjectData).entity;
    return { x: x - pivot.x * width, y: pivot.y * height - y };
  }

  /** @internal */
  override _drawTile(graphics: Graphics): void {
    const offset = this._layer._offset;
    this.#draw(graphics, this.x - offset.x, this.y - offset.y, this.#source.tileOpacity);
  }

  /** @internal A sprite shows a tile that is stretched over the entity, or that has the entity's size. */
  override _createNode(options: NodeOptions): DrawableNode | undefined {
    const { tile, tileMode, width, height } = this.#source;
    if (tileMode === 'Stretch' || (tile?.width === width && tile.height === height)) return undefined;
    const node = new EntityNode(options);
    new Drawing(node, (graphics) => this.#draw(graphics, 0, 0, 1));
    return node;
  }

  /** Draws the tile with the pivot at (x, y). */
  #draw(graphics: Graphics, x: number, y: number, opacity: number): void {
    const rect = this.#source.tile;
    if (!rect || !this.tile) return;
    this.#quads ??= quadsOfEntity(this.#source, this.tile.texture.texture, rect);
    for (const quad of this.#quads) drawQuad(graphics, quad, x, y, opacity);
  }
}

/** Shows an entity's tile in a layer that is sorted by y. */
class EntityNode extends DrawableNode {}
