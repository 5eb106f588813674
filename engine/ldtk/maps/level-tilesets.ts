import type { LdtkLayerData, LdtkTilesetData } from '../../formats/ldtk/ldtk-data.js';
import type { TiledProperties, TiledTileData, TilesetData } from '../../formats/tiled/tiled-data.js';
import { mergeProperties } from '../../formats/tiled/tiled-values.js';

/** A tileset as a map describes it, and what it stands for: one of LDtk's tilesets, or an IntGrid layer's values. */
export interface LevelTileset {
  readonly set: TilesetData;
  readonly source: LdtkTilesetData | LdtkLayerData;
}

/** A large tileset may tag thousands of tiles, so the levels of a project share its entries. */
const knownEntries = /* @__PURE__ */ new WeakMap<LdtkTilesetData, Map<number, TiledTileData>>();

/**
 * Gives gids to a project's tilesets, and then to the values of a level's IntGrid layers.
 *
 * @param addressOf The key of a tileset's texture, or undefined if it has none.
 */
export function tilesetsOf(
  tilesets: readonly LdtkTilesetData[],
  layers: readonly LdtkLayerData[],
  addressOf: (tileset: LdtkTilesetData) => string | undefined,
): LevelTileset[] {
  let nextGid = 1;
  const describe = (gridSize: number, count: number, name: string, tiles: TilesetData['tiles']): TilesetData => {
    const firstGid = nextGid;
    nextGid += Math.max(1, count);
    return {
      firstGid,
      name,
      source: null,
      fromTemplate: false,
      tileWidth: gridSize,
      tileHeight: gridSize,
      margin: 0,
      spacing: 0,
      image: null,
      tileOffset: { x: 0, y: 0 },
      objectAlignment: null,
      renderSize: 'tile',
      fillMode: 'stretch',
      tiles,
      properties: mergeProperties(),
    };
  };
  const sheets = tilesets.map((source): LevelTileset => {
    const { gridSize, columns, rows, name, padding, spacing } = source;
    const address = addressOf(source);
    const image = address === undefined ? null : { address, colorKey: null };
    return {
      source,
      set: { ...describe(gridSize, columns * rows, name, entriesOf(source)), margin: padding, spacing, image },
    };
  });
  const intGrids = layers.filter(({ type }) => type === 'IntGrid');
  const values = intGrids.map((source): LevelTileset => {
    const tiles = new Map<number, TiledTileData>();
    let count = 0;
    for (const [value, { name, group, color }] of source.intGridValues) {
      tiles.set(value, entryOf(value, name, { value, group, color }));
      count = Math.max(count, value + 1);
    }
    const name = tilesets.some((each) => each.name === source.name) ? `${source.name}.values` : source.name;
    return { source, set: describe(source.gridSize, count, name, tiles) };
  });
  return [...sheets, ...values];
}

function entriesOf(tileset: LdtkTilesetData): Map<number, TiledTileData> {
  const entries =
    knownEntries.get(tileset) ??
    new Map(Array.from(tileset.tiles, ([id, { data, tags }]) => [id, entryOf(id, tags[0] ?? '', { data, tags })]));
  knownEntries.set(tileset, entries);
  return entries;
}

function entryOf(id: number, type: string, properties: TiledProperties): TiledTileData {
  return { id, type, image: null, imageRect: null, animation: [], shapes: [], properties: mergeProperties(properties) };
}
