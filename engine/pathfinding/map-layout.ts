import type { TiledLayerData } from '../formats/tiled/tiled-data.js';
import type { MapContext } from '../tilemap/map-context.js';
import type { TileLayer } from '../tilemap/tile-layer.js';
import type { CellArea } from './cost-table.js';
import type { Stagger } from './lattice.js';

/** A grid on an infinite map grows in blocks of this many cells across, so that few changes make it grow. */
const GROWTH = 16;
/** The cells kept round the outermost tiles. A way round a tile of a staggered map needs two. */
const MARGIN = 2;

/** Undefined for an orthogonal or an isometric map, whose rows and columns are straight. */
export function staggerOf({ data, grid }: MapContext): Stagger | undefined {
  if (data.orientation === 'orthogonal' || data.orientation === 'isometric') return undefined;
  const shiftsColumns = data.staggerAxis === 'x';
  const side = data.orientation === 'hexagonal' ? data.hexSideLength : 0;
  const lineDistance = ((shiftsColumns ? grid.cellWidth : grid.cellHeight) + side) / 2;
  return { shiftsColumns, shiftsOdd: data.staggerIndex === 'odd', side: Math.min(1, side / lineDistance) };
}

/** The cells of a layer's map. An infinite map gives the chunks of all its layers, since a layer of walls may have few. */
export function areaOfMap(layer: TileLayer): CellArea {
  const { infinite, columns, rows, layers } = layer._map.data;
  const declared = { column: 0, row: 0, columns, rows };
  if (!infinite) return declared;
  const chunks = chunksOf(layers);
  return areaAround(layer, chunks.length > 0 ? chunks : [declared]);
}

/** The area that holds some areas, and the layer's tiles with a margin. */
export function areaAround(layer: TileLayer, areas: readonly CellArea[]): CellArea {
  const { firstColumn, lastColumn, firstRow, lastRow } = layer._cells.range;
  let [left, top] = [firstColumn, firstRow].map((first) => Math.floor((first - MARGIN) / GROWTH) * GROWTH);
  let [right, bottom] = [lastColumn, lastRow].map((last) => Math.ceil((last + 1 + MARGIN) / GROWTH) * GROWTH);
  for (const { column, row, columns, rows } of areas) {
    left = Math.min(left, column);
    top = Math.min(top, row);
    right = Math.max(right, column + columns);
    bottom = Math.max(bottom, row + rows);
  }
  return { column: left, row: top, columns: right - left, rows: bottom - top };
}

function chunksOf(layers: readonly TiledLayerData[]): CellArea[] {
  return layers.flatMap((layer) => {
    if (layer.kind === 'group') return chunksOf(layer.layers);
    if (layer.kind !== 'tile') return [];
    return layer.chunks.map(({ x, y, width, height }) => ({ column: x, row: y, columns: width, rows: height }));
  });
}
