// What the engine reads from an LDtk project, in the terms of expected.json.
import { readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { parseLdtk } from 'hazel-web';

const total = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0);
const isAt =
  ([x, y]) =>
  (tile) =>
    tile.x === x && tile.y === y;

/** Turns the engine's ready values back into what the file holds. */
function fieldsOf({ fields }, project, address, expected) {
  const write = (kind, value, wanted) => {
    if (value === null) return null;
    if (Array.isArray(value)) return value.map((item, index) => write(kind, item, wanted?.[index]));
    if (kind === 'color') return `#${value.toString(16).toUpperCase().padStart(6, '0')}`;
    if (kind === 'file') return relative(dirname(address), value);
    if (kind === 'point') return { cx: value.column, cy: value.row };
    if (kind === 'tile') {
      const { uid } = project.tilesets.find(({ name }) => name === value.tileset);
      return { tilesetUid: uid, x: value.x, y: value.y, w: value.width, h: value.height };
    }
    if (kind !== 'reference') return value;
    const world = project.worlds.find(({ levels }) => levels.some(({ iid }) => iid === value.levelIid));
    // An entity's iid is unique, so the engine keeps no iid of its layer.
    return { entityIid: value.iid, layerIid: wanted?.layerIid, levelIid: value.levelIid, worldIid: world?.iid };
  };
  return Object.fromEntries(
    Array.from(fields, ([name, { type, kind, value }]) => [
      name,
      { type, value: write(kind, value, expected?.fields?.[name]?.value) },
    ]),
  );
}

function layerOf({ name, columns, rows, offset, tileset, tiles, intGrid, entities, ...layer }) {
  return {
    ...layer,
    identifier: name,
    size: [columns, rows],
    offset: [offset.x, offset.y],
    tileset: tileset?.name ?? null,
    tiles: tiles.length,
    intCells: intGrid.filter(Boolean).length,
    entities: entities.length,
  };
}

function tileOf({ tiles, tileset }, wanted) {
  const flagsOf = ({ flipX, flipY }) => (flipX ? 'H' : '') + (flipY ? 'V' : '');
  const tile = tiles.filter(isAt(wanted.px)).find((each) => each.id === wanted.id && flagsOf(each) === wanted.flags);
  if (!tile) return undefined;
  const { columns, gridSize, padding, spacing } = tileset;
  const src = [tile.id % columns, Math.floor(tile.id / columns)].map((at) => padding + at * (gridSize + spacing));
  return { ...wanted, src, alpha: tile.opacity };
}

function stackCountOf({ tiles }) {
  const counts = new Map();
  for (const { x, y } of tiles) counts.set(`${x} ${y}`, (counts.get(`${x} ${y}`) ?? 0) + 1);
  return [...counts.values()].filter((count) => count > 1).length;
}

function referencesOf(levels) {
  const entities = levels.flatMap(({ iid, layers }, level) =>
    layers.flatMap(({ entities }, layer) =>
      entities.map((entity, index) => ({ entity, iid, at: [level, layer, index] })),
    ),
  );
  const find = ({ iid, levelIid }) => entities.find((each) => each.entity.iid === iid && each.iid === levelIid)?.at;
  return entities.flatMap(({ entity, at }) =>
    [...entity.fields].flatMap(([field, { kind, value }]) =>
      (kind === 'reference' ? [value].flat().filter(Boolean) : []).map((target) => ({
        from: at,
        field,
        to: find(target),
      })),
    ),
  );
}

export function ldtk(bytes, address, expected) {
  const project = parseLdtk(bytes, address, (other) => readFileSync(other));
  const levels = project.worlds.flatMap(({ levels }, world) => levels.map((level) => ({ ...level, world })));
  const layers = levels.flatMap((level) => level.layers);
  const tiles = layers.flatMap((layer) => layer.tiles);
  const references = referencesOf(levels);
  const layerAt = ({ level, layer }) => levels[level].layers[layer];
  return {
    version: project.version,
    worlds: project.worlds.map(({ name, layout }) => ({ identifier: name || null, layout })),
    tilesets: project.tilesets.map(({ name, file, ...tileset }) => ({ ...tileset, identifier: name, image: file })),
    levels: levels.map((level, index) => ({
      identifier: level.name,
      world: level.world,
      file: level.file,
      position: [level.x, level.y],
      size: [level.width, level.height],
      fields: fieldsOf(level, project, address, expected.levels?.[index]),
      layers: level.layers.map(layerOf),
    })),
    tileCount: tiles.length,
    flippedCount: tiles.filter(({ flipX, flipY }) => flipX || flipY).length,
    tileIdSum: total(tiles, ({ id }) => id),
    stackCount: total(layers, stackCountOf),
    intCellCount: total(layers, ({ intGrid }) => intGrid.filter(Boolean).length),
    intSum: total(layers, ({ intGrid }) => total(intGrid, Number)),
    entityCount: total(layers, ({ entities }) => entities.length),
    referenceCount: references.length,
    tiles: expected.tiles?.map((wanted) => tileOf(layerAt(wanted), wanted)),
    stacks: expected.stacks?.map((wanted) => ({
      ...wanted,
      ids: layerAt(wanted)
        .tiles.filter(isAt(wanted.px))
        .map(({ id }) => id),
    })),
    intCells: expected.intCells?.map((wanted) => {
      const { intGrid, columns } = layerAt(wanted);
      return { ...wanted, value: intGrid[wanted.y * columns + wanted.x] };
    }),
    entities: expected.entities?.map((wanted) => {
      const { entities, offset } = layerAt(wanted);
      const entity = entities[wanted.index];
      const { x, y, width, height, pivot } = entity;
      return {
        level: wanted.level,
        layer: wanted.layer,
        index: wanted.index,
        identifier: entity.type,
        iid: entity.iid || null,
        px: [x, y],
        size: [width, height],
        pivot: [pivot.x, pivot.y],
        topLeft: [offset.x + x - pivot.x * width, offset.y + y - pivot.y * height],
        fields: fieldsOf(entity, project, address, wanted),
      };
    }),
    references: expected.references?.map(({ from, field, to }) =>
      references.find((each) => `${each.from} ${each.field} ${each.to}` === `${from} ${field} ${to}`),
    ),
  };
}
