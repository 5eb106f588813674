import type { Color } from '../../math/color.js';
import type { Fields } from '../common/fields.js';
import type { LdtkLayerData, LdtkTileRect, LdtkTilesetData } from './ldtk-data.js';
import { readTilesets } from './ldtk-tilesets.js';
import { readColor, readNumbers, readOffset, readSize, requireRecords } from './ldtk-values.js';

/** What a layer takes from its definition. */
type LayerDefinition = Pick<LdtkLayerData, 'parallax' | 'parallaxScaling' | 'tilePivot' | 'intGridValues'>;

/** The greatest value in an IntGrid layer. A map gives a gid to every number up to a layer's greatest. */
const MAX_INT_VALUE = 65_535;

const STALE = 'The level and the project do not match. Save the project again in LDtk.';

/** What the levels of a project refer to. */
export class LdtkDefinitions {
  /** The project's URL. Every path is relative to it, even in a separate level file. */
  readonly address: string;
  readonly gridSize: number;
  readonly levelColor: Color;
  readonly tilesets: ReadonlyMap<number, LdtkTilesetData>;
  readonly enums: ReadonlyMap<string, readonly string[]>;
  readonly #layers: ReadonlyMap<number, LayerDefinition>;
  readonly #entities: ReadonlyMap<number, Fields>;

  constructor(project: Fields) {
    const definitions = project.record('defs');
    this.address = project.address;
    this.gridSize = readSize(project, 'defaultGridSize', 16);
    this.levelColor = readColor(project, 'defaultLevelBgColor', 0x696a79);
    this.tilesets = readTilesets(requireRecords(definitions, 'tilesets'));
    this.enums = new Map(
      [...definitions.records('enums'), ...definitions.records('externalEnums')].map((each) => [
        each.name('identifier'),
        each.records('values').map((value) => value.name('id')),
      ]),
    );
    this.#layers = new Map(definitions.records('layers').map((each) => [each.integer('uid'), readLayer(each)]));
    this.#entities = new Map(definitions.records('entities').map((each) => [each.integer('uid'), each]));
  }

  layerOf(layer: Fields): LayerDefinition {
    return findByUid(this.#layers, layer, 'layerDefUid', 'layer');
  }

  entityOf(entity: Fields): Fields {
    return findByUid(this.#entities, entity, 'defUid', 'entity');
  }

  tilesetOf(owner: Fields, key: string): LdtkTilesetData {
    return findByUid(this.tilesets, owner, key, 'tileset');
  }

  /** Reads a part of a tileset. LDtk leaves such a part behind when its tileset is deleted, and that gives null. */
  readTileRect(rect: Fields): LdtkTileRect | null {
    const tileset = rect.has('tilesetUid') ? this.tilesets.get(rect.integer('tilesetUid'))?.name : undefined;
    if (tileset === undefined) return null;
    // Files from before LDtk 1.0 have a list in place of four keys.
    const [x, y, width, height] = rect.has('srcRect')
      ? readNumbers(rect, 'srcRect', 4)
      : ['x', 'y', 'w', 'h'].map((key) => readOffset(rect, key));
    return { tileset, x, y, width, height };
  }
}

function findByUid<Item>(items: ReadonlyMap<number, Item>, owner: Fields, key: string, what: string): Item {
  const uid = owner.integer(key);
  return items.get(uid) ?? owner.fail(`The project defines no ${what} with the uid ${uid}. ${STALE}`, key);
}

function readLayer(layer: Fields): LayerDefinition {
  const groups = new Map(
    layer.records('intGridValuesGroups').map((group) => [group.integer('uid'), group.name('identifier', '')]),
  );
  const values = layer.string('__type', '') === 'IntGrid' ? layer.records('intGridValues') : [];
  return {
    parallax: { x: layer.number('parallaxFactorX', 0), y: layer.number('parallaxFactorY', 0) },
    parallaxScaling: layer.boolean('parallaxScaling', true),
    tilePivot: { x: layer.number('tilePivotX', 0), y: layer.number('tilePivotY', 0) },
    intGridValues: new Map(
      values.map((value, index) => [
        // Before LDtk 0.8, a value's place in the list was its number.
        value.integer('value', index + 1, 1, MAX_INT_VALUE),
        {
          name: value.name('identifier', ''),
          group: groups.get(value.integer('groupUid', 0)) ?? '',
          color: readColor(value, 'color', 0),
        },
      ]),
    ),
  };
}
