import { FORMAT_LIMITS } from '../common/limits.js';
import { BLEND_MODES } from './blend-modes.js';
import type { ChunkReader } from './chunk-reader.js';
import type { AsepriteDocument, Cel, Grid, Layer, Tileset } from './document.js';

const [VISIBLE, BACKGROUND, REFERENCE] = [1, 8, 64];
const [EXTERNAL_TILES, EMBEDDED_TILES, FIRST_TILE_EMPTY] = [1, 2, 4];

export function readLayer(chunk: ChunkReader, { layers, hasLayerOpacity, composesGroups }: AsepriteDocument): Layer {
  const flags = chunk.unsigned(2);
  const kind = chunk.choice(2, 'Layer type', ['image', 'group', 'tilemap'] as const);
  const depth = chunk.unsigned(2);
  if (depth > FORMAT_LIMITS.nesting)
    chunk.fail(`Its groups are nested deeper than the limit of ${FORMAT_LIMITS.nesting}.`);
  chunk.skip(4);
  const isBackground = (flags & BACKGROUND) !== 0;
  const blends = kind === 'group' ? composesGroups : !isBackground;
  const blendMode = blends ? chunk.choice(2, 'Blend mode', BLEND_MODES) : 'normal';
  if (!blends) chunk.skip(2);
  const opacity = chunk.unsigned(1);
  chunk.skip(3);
  const name = chunk.text().normalize();

  let below = layers.at(-1);
  while (below && below.depth > depth) below = below.parent;
  const sibling = below?.depth === depth ? below : undefined;
  const parent = sibling ? sibling.parent : below;
  if (depth > 0 && (parent?.kind !== 'group' || parent.depth !== depth - 1))
    chunk.throwDamaged('has a layer whose group is missing');
  return {
    name,
    kind: flags & REFERENCE && kind !== 'group' ? 'reference' : kind,
    index: layers.length,
    parent,
    position: sibling ? sibling.position + 1 : 0,
    depth,
    visible: (flags & VISIBLE) !== 0,
    isBackground,
    blendMode,
    opacity: blends && (hasLayerOpacity || kind === 'group') ? opacity : 255,
    tileset: kind === 'tilemap' ? chunk.unsigned(4) : 0,
  };
}

/** `what` names the cel for messages. */
export function readCel(chunk: ChunkReader, { layers, bytesPerPixel }: AsepriteDocument, what: string): Cel {
  const layer = layers[chunk.unsigned(2)];
  if (!layer || layer.kind === 'group') chunk.throwDamaged('has a cel whose layer is missing');
  const [x, y, opacity] = [chunk.signed(2), chunk.signed(2), chunk.unsigned(1)];
  const type = chunk.choice(2, 'Cel type', ['raw', 'linked', 'compressed', 'tilemap'] as const);
  const placement = { layer, x, y, opacity, zIndex: chunk.signed(2) };
  chunk.skip(5);
  if (type === 'linked') return { ...placement, linkedFrame: chunk.unsigned(2), grid: undefined };
  if ((type === 'tilemap') !== (layer.kind === 'tilemap') && layer.kind !== 'reference')
    chunk.throwDamaged('has a cel of the wrong type for its layer');

  const grid: Grid = {
    width: chunk.unsigned(2),
    height: chunk.unsigned(2),
    ...(type === 'tilemap' ? readTileFormat(chunk) : { bytesPerCell: bytesPerPixel }),
    what,
    offset: chunk.offset,
    data: chunk.bytes(chunk.remaining),
    isCompressed: type !== 'raw',
  };
  return { ...placement, linkedFrame: null, grid };
}

function readTileFormat(chunk: ChunkReader): Pick<Grid, 'bytesPerCell' | 'masks'> {
  const bytesPerCell = chunk.unsigned(2) / 8;
  if (![1, 2, 4].includes(bytesPerCell)) chunk.throwDamaged('has tiles that are not of 8, 16 or 32 bits');
  const masks = { id: chunk.signed(4), x: chunk.signed(4), y: chunk.signed(4), diagonal: chunk.signed(4) };
  chunk.skip(10);
  return { bytesPerCell, masks };
}

export function readTileset(chunk: ChunkReader, { bytesPerPixel }: AsepriteDocument): [id: number, tileset: Tileset] {
  const [id, flags, tileCount] = [chunk.unsigned(4), chunk.unsigned(4), chunk.unsigned(4)];
  const [tileWidth, tileHeight] = [chunk.unsigned(2), chunk.unsigned(2)];
  if (tileWidth === 0 || tileHeight === 0) chunk.throwDamaged('has a tileset whose tiles have no size');
  chunk.skip(16);
  const name = chunk.text();
  if (flags & EXTERNAL_TILES) chunk.skip(8);
  const grid: Grid | undefined =
    flags & EMBEDDED_TILES
      ? {
          width: tileWidth,
          height: tileHeight * tileCount,
          bytesPerCell: bytesPerPixel,
          what: 'a tileset',
          offset: chunk.offset,
          data: chunk.bytes(chunk.unsigned(4)),
          isCompressed: true,
        }
      : undefined;
  return [id, { name, tileWidth, tileHeight, tileCount, grid, isFirstTileEmpty: (flags & FIRST_TILE_EMPTY) !== 0 }];
}
