import type {
  LdtkEntityData,
  LdtkFieldData,
  LdtkLayerData,
  LdtkLevelData,
  LdtkTileData,
} from '../../formats/ldtk/ldtk-data.js';
import type { TiledLayerData, TiledMapData, TiledObjectData, TiledProperties } from '../../formats/tiled/tiled-data.js';
import { mergeProperties } from '../../formats/tiled/tiled-values.js';
import { FLIP_X, FLIP_Y } from '../../tilemap/tile-pose.js';
import type { LevelTileset } from './level-tilesets.js';

/** A level whose layers have been read. */
export type FullLevel = LdtkLevelData & { readonly layers: readonly LdtkLayerData[] };

/** An object's data, with the entity that it describes. */
export interface EntityObjectData extends TiledObjectData {
  readonly entity: LdtkEntityData;
}

/** The values of an entity's or a level's fields. */
export function propertiesOf(fields: ReadonlyMap<string, LdtkFieldData>): TiledProperties {
  return mergeProperties(Object.fromEntries(Array.from(fields, ([name, { value }]) => [name, value])));
}

/** The index of the cell that a tile lies nearest to, or -1 if that is outside the layer. */
export function cellIndexOf({ gridSize, columns, rows }: LdtkLayerData, { x, y }: LdtkTileData): number {
  const [column, row] = [Math.round(x / gridSize), Math.round(y / gridSize)];
  return column >= 0 && row >= 0 && column < columns && row < rows ? row * columns + column : -1;
}

/**
 * Describes a level as a Tiled map. Its first layer is the background. A layer's `id` is its index in the level plus 1.
 *
 * @param gridSize The project's size of a cell. The map uses the largest divisor of it that tiles the level.
 */
export function describeLevel(level: FullLevel, gridSize: number, tilesets: readonly LevelTileset[]): TiledMapData {
  const cellSize = [level.width, level.height].reduce(greatestCommonDivisor, gridSize);
  const address = level.backgroundImage?.address;
  const image = address === undefined ? null : { address, colorKey: null };
  const background: TiledLayerData = { ...PLAIN_LAYER, kind: 'image', image, repeatX: false, repeatY: false };
  const counter = { lastId: 0 };
  const layers = level.layers.map((layer, index) => describeLayer(layer, index + 1, level.height, tilesets, counter));
  const images = [image, ...tilesets.map(({ set }) => set.image)].flatMap((each) => each?.address ?? []);
  return {
    format: 'json',
    type: '',
    orientation: 'orthogonal',
    renderOrder: 'right-down',
    columns: level.width / cellSize,
    rows: level.height / cellSize,
    tileWidth: cellSize,
    tileHeight: cellSize,
    infinite: false,
    staggerAxis: 'y',
    staggerIndex: 'odd',
    hexSideLength: 0,
    parallaxOrigin: { x: -level.width / 2, y: -level.height / 2 },
    backgroundColor: level.backgroundColor,
    tilesets: tilesets.map(({ set }) => set),
    layers: [background, ...layers.toReversed()],
    properties: propertiesOf(level.fields),
    images: [...new Set(images)],
  };
}

const PLAIN_LAYER = {
  id: 0,
  name: '',
  type: '',
  visible: true,
  opacity: 1,
  tint: 0xffffff,
  tintOpacity: 1,
  blendMode: 'normal',
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  properties: /* @__PURE__ */ mergeProperties(),
} as const;

function describeLayer(
  layer: LdtkLayerData,
  id: number,
  levelHeight: number,
  tilesets: readonly LevelTileset[],
  counter: { lastId: number },
): TiledLayerData {
  const { name, type, visible, opacity, offset, columns, rows } = layer;
  const parallax = { x: 1 - layer.parallax.x, y: 1 - layer.parallax.y };
  const common = { ...PLAIN_LAYER, id, name, type, visible, opacity, offset, parallax, properties: mergeProperties() };
  if (type === 'Entities') {
    const objects = layer.entities.map((entity) => describeEntity(entity, ++counter.lastId));
    return { ...common, kind: 'object', drawOrder: 'index', objects };
  }
  const source = type === 'IntGrid' ? layer : layer.tileset;
  const firstGid = tilesets.find((each) => each.source === source)?.set.firstGid ?? 0;
  return {
    ...common,
    kind: 'tile',
    // A grid stands on the bottom of the map, and LDtk's hangs from the top.
    offset: { x: offset.x, y: offset.y + rows * layer.gridSize - levelHeight },
    chunks: [{ x: 0, y: 0, width: columns, height: rows, gids: gidsOf(layer, firstGid) }],
  };
}

/** A cell holds its IntGrid value, or else the front tile of its stack. */
function gidsOf(layer: LdtkLayerData, firstGid: number): Uint32Array {
  if (layer.type === 'IntGrid') return layer.intGrid.map((value) => value && firstGid + value);
  const gids = new Uint32Array(layer.columns * layer.rows);
  const tileCount = layer.tileset ? layer.tileset.columns * layer.tileset.rows : 0;
  for (const tile of layer.tiles) {
    const index = cellIndexOf(layer, tile);
    if (index >= 0 && tile.id < tileCount)
      gids[index] = (firstGid + tile.id) | (tile.flipX ? FLIP_X : 0) | (tile.flipY ? FLIP_Y : 0);
  }
  return gids;
}

function describeEntity(entity: LdtkEntityData, id: number): EntityObjectData {
  const { x, y, width, height, type, shape, tileOpacity: opacity } = entity;
  const plain = { rotation: 0, visible: true, gid: 0, points: [], text: '' };
  return {
    ...plain,
    id,
    name: type,
    type,
    shape,
    x,
    y,
    width,
    height,
    opacity,
    properties: propertiesOf(entity.fields),
    entity,
  };
}

function greatestCommonDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}
