// The cells and the objects of a map's layer that code has changed from what the map's file gives.

import { property } from '../../../schema/property.js';
import type { ValueOf } from '../../../schema/property-types.js';
import { CellStore } from '../../../tilemap/cell-store.js';
import type { MapLayer } from '../../../tilemap/map-layer.js';
import { ObjectLayer } from '../../../tilemap/object-layer.js';
import { TileLayer } from '../../../tilemap/tile-layer.js';
import { nonNegative } from '../../values/numbers.js';

const whole = property.number(0, { integer: true });
const flag = property.optional(property.boolean(true));
const coordinate = property.optional(property.number(0));

export const tileChange = property.record({
  column: whole,
  row: whole,
  gid: nonNegative(0, { integer: true, description: "The tile's number in the whole map. 0 empties the cell." }),
  flipX: flag,
  flipY: flag,
  diagonal: flag,
  turn120: flag,
});

export const objectChange = property.record({ id: whole, x: coordinate, y: coordinate, visible: flag });

type TileChange = ValueOf<typeof tileChange>;
type ObjectChange = ValueOf<typeof objectChange>;

/** From the top row down. */
export function changedTilesOf(layer: MapLayer): Partial<TileChange>[] {
  if (!(layer instanceof TileLayer) || layer._editsHash === 0 || layer._fileData.kind !== 'tile') return [];
  const [before, now] = [new CellStore(layer._fileData.chunks), layer._cells];
  const emptied = before.filled().filter(([column, row]) => now.get(column, row) === 0);
  const replaced = now.filled().filter(([column, row, cell]) => before.get(column, row) !== cell);
  return [...emptied, ...replaced]
    .sort((first, second) => first[1] - second[1] || first[0] - second[0])
    .map(([column, row]) => {
      const flips = Object.entries(layer.getFlips(column, row)).filter(([, isOn]) => isOn);
      return { column, row, gid: layer.getTile(column, row)?.gid ?? 0, ...Object.fromEntries(flips) };
    });
}

export function setTiles(layer: MapLayer, changes: readonly TileChange[]): void {
  if (!(layer instanceof TileLayer)) throw new TypeError(`The layer "${layer.name}" has no tiles to change.`);
  for (const { column, row, gid, ...flips } of changes) layer.setTile(column, row, gid, flips);
}

export function changedObjectsOf(layer: MapLayer): ObjectChange[] {
  if (!(layer instanceof ObjectLayer)) return [];
  const unless = <Value>(initial: Value, value: Value): Value | undefined => (value === initial ? undefined : value);
  return layer.objects.flatMap((object) => {
    const data = object._tiledData;
    const at = layer._map.grid.fromTiled(data.x, data.y);
    const [x, y] = [unless(at.x + layer._offset.x, object.x), unless(at.y + layer._offset.y, object.y)];
    const visible = unless(data.visible, object.visible);
    return (x ?? y ?? visible) === undefined ? [] : { id: object.id, x, y, visible };
  });
}

export function setObjects(layer: MapLayer, changes: readonly ObjectChange[]): void {
  const byId = new Map((layer instanceof ObjectLayer ? layer.objects : []).map((object) => [object.id, object]));
  for (const { id, ...values } of changes) {
    const object = byId.get(id);
    if (!object) throw new RangeError(`The layer "${layer.name}" has no object with the id ${id}.`);
    for (const [key, value] of Object.entries(values)) if (value !== undefined) Reflect.set(object, key, value);
  }
}
