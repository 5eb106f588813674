import { checkFunction, checkInteger, checkKeys } from '../checks/checks.js';
import type { Vector2 } from '../math/vector.js';
import { checkCell, type MapCell } from '../tilemap/grid.js';
import type { Tile } from '../tilemap/tile.js';
import { checkTileLayer, type TileLayer } from '../tilemap/tile-layer.js';
import { type CellArea, CostTable, checkCost, checkSize, NO_CELL } from './cost-table.js';
import { Lattice } from './lattice.js';
import { areaAround, areaOfMap, staggerOf } from './map-layout.js';
import { PathGrid } from './path-grid.js';

/** Options for `pathGridOf`. */
export interface LayerPathGridOptions {
  /** Gives a cell's cost, and gives it again after its tile changes. By default a tile is a wall, and an empty cell costs 1. */
  cost?: (tile: Tile | undefined, column: number, row: number) => number;
  /** Whether a path may step between cells that share only a corner. True by default. Hexagons have no such cells. */
  diagonals?: boolean;
  /** The cells to cover. By default the grid covers the map, and grows with the layer if the map is infinite. */
  area?: CellArea;
}

/** Makes a grid of a tile layer's cells, on a map of any orientation. It follows `setTile`, and its space is the layer's. */
export function pathGridOf(layer: TileLayer, options: LayerPathGridOptions = {}): PathGrid {
  checkTileLayer('pathGridOf', layer);
  checkKeys('pathGridOf', options, ['cost', 'diagonals', 'area']);
  const { cost = (tile) => (tile ? Infinity : 1), diagonals = true, area } = options;
  checkFunction('pathGridOf: cost', cost);
  const costOf = (column: number, row: number): number =>
    checkCost('pathGridOf', column, row, cost(layer.getTile(column, row), column, row));
  const lattice = new Lattice(diagonals, staggerOf(layer._map));
  const table = new CostTable(
    lattice,
    checkSize('pathGridOf', area ? checkArea(area) : areaOfMap(layer), REMEDY),
    costOf,
  );
  return new LayerPathGrid(layer, table, costOf, !area && layer._map.data.infinite);
}

const REMEDY = 'Give a smaller area in the options.';

class LayerPathGrid extends PathGrid {
  /** The cells whose tiles have changed since the table was last read. */
  readonly #changed = new Map<string, MapCell>();

  constructor(
    private readonly layer: TileLayer,
    table: CostTable,
    private readonly costOf: (column: number, row: number) => number,
    private readonly grows: boolean,
  ) {
    super({ columns: 1, rows: 1 });
    this._table = table;
    collectChanges(layer, new WeakRef(this.#changed));
  }

  override cellAt(point: Readonly<Vector2>): MapCell {
    return this.layer.cellAt(point);
  }

  override cellCenter(column: number, row: number): Vector2 {
    return this.layer.cellCenter(column, row);
  }

  override _currentTable(): CostTable {
    if (this.#changed.size === 0) return this._table;
    if (this.grows) this.#grow();
    for (const [key, { column, row }] of this.#changed) {
      const index = this._table.indexOf(column, row);
      if (index !== NO_CELL) this._table.set(index, this.costOf(column, row));
      this.#changed.delete(key);
    }
    return this._table;
  }

  #grow(): void {
    const old = this._table;
    const area = checkSize('pathGridOf', areaAround(this.layer, [old.area]), REMEDY);
    if (area.columns === old.area.columns && area.rows === old.area.rows) return;
    this._table = new CostTable(old.lattice, area, (column, row) => {
      const index = old.indexOf(column, row);
      return index === NO_CELL ? this.costOf(column, row) : old.get(index);
    });
  }
}

/** The layer holds the list weakly, so a grid that is dropped needs no call to free it. */
function collectChanges(layer: TileLayer, list: WeakRef<Map<string, MapCell>>): void {
  const observer = {
    onCellChanged(column: number, row: number): void {
      const changed = list.deref();
      if (changed) changed.set(`${column},${row}`, { column, row });
      else layer._cellObservers.delete(observer);
    },
  };
  layer._cellObservers.add(observer);
}

function checkArea({ column, row, columns, rows }: CellArea): CellArea {
  return {
    column: checkCell('pathGridOf: area.column', column),
    row: checkCell('pathGridOf: area.row', row),
    columns: checkInteger('pathGridOf: area.columns', columns, 1),
    rows: checkInteger('pathGridOf: area.rows', rows, 1),
  };
}
