import type { LoadedTileMap } from '../../assets/tile-map-asset.js';
import type { LdtkFieldData } from '../../formats/ldtk/ldtk-data.js';
import { findNamed } from '../../tilemap/lookup.js';
import type { BuilderSource } from '../../tilemap/map-context.js';
import type { MapLayer } from '../../tilemap/map-layer.js';
import { TileMap } from '../../tilemap/tile-map.js';
import { type FieldType, type FieldValue, readField } from './field-values.js';
import type { LdtkEntity } from './ldtk-entity.js';
import type { LdtkLevel } from './ldtk-level.js';
import type { LevelBuilder, LoadedLevel } from './level-builder.js';

/** The node of an LDtk level, from `level.createMap()`. All that works on a `TileMap` works on it. */
export class LdtkMap extends TileMap {
  /** Where the level lies in its world, and its neighbours. */
  readonly level: LdtkLevel;
  /** The layer behind all others, which draws the level's background colour and image. It has no name. */
  readonly background: MapLayer;
  /** The entities of all the layers, back to front. */
  declare readonly objects: readonly LdtkEntity[];
  /** @internal */
  readonly _loaded: LoadedLevel;
  readonly #builder: LevelBuilder;
  readonly #fields: ReadonlyMap<string, LdtkFieldData>;

  /** @internal */
  constructor(loaded: LoadedLevel) {
    const { data, textures, level } = loaded;
    const builder = loaded._createBuilder();
    const source: LoadedTileMap & BuilderSource = { data, textures, _createBuilder: () => builder };
    super(source, { name: level.name, x: level.bounds.x, y: level.bounds.y });
    this.level = level;
    this._loaded = loaded;
    this.background = this.layers[0];
    this.#builder = builder;
    this.#fields = loaded.source.fields;
  }

  /** The entity with that iid, or the first with that identifier, or the one with that `id`. It throws if there is none. */
  override object(nameOrId: string | number): LdtkEntity {
    if (typeof nameOrId === 'number') return super.object(nameOrId) as LdtkEntity;
    return this.#builder.entities.get(nameOrId) ?? findNamed('map.object', this.objects, nameOrId);
  }

  /** The value of one of the level's custom fields. See `LdtkEntity.field`. */
  field<Type extends FieldType>(name: string, type: Type): FieldValue<Type> {
    return readField('map.field', { name: this.level.name, fields: this.#fields, builder: this.#builder }, name, type);
  }
}
