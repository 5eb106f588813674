// Small LDtk projects, written here from the format's schema.

const tilesetOf = (identifier, uid, relPath, more) => ({
  identifier,
  uid,
  relPath,
  pxWid: 32,
  pxHei: 16,
  tileGridSize: 8,
  spacing: 0,
  padding: 0,
  ...more,
});

const SHEET_DETAILS = {
  customData: [{ tileId: 1, data: 'hot' }],
  enumTags: [
    { enumValueId: 'Lava', tileIds: [1] },
    { enumValueId: 'Bright', tileIds: [1, 2] },
  ],
};

const VALUES = {
  intGridValues: [
    { value: 3, identifier: 'water', color: '#0000FF', groupUid: 0 },
    { value: 1, identifier: 'stone', color: '#808080', groupUid: 7 },
  ],
  intGridValuesGroups: [{ uid: 7, identifier: 'solid' }],
};

/** A tile of the tileset "Sheet", which has 4 x 2 tiles of 8 pixels. */
export const tileAt = (x, y, t, more) => ({ px: [x, y], src: [(t % 4) * 8, Math.floor(t / 4) * 8], f: 0, t, ...more });

export const fieldOf = (name, type, value) => ({ __identifier: name, __type: type, __value: value });

export const referenceTo = (entityIid, levelIid) => ({ entityIid, levelIid, layerIid: 'layer', worldIid: 'world' });

/** `definition` holds what LDtk keeps in the entity's definition. `projectOf` moves it there. */
export const entityOf = (name, x, y, more) => ({
  __identifier: name,
  iid: `${name}-iid`,
  px: [x, y],
  width: 8,
  height: 8,
  __pivot: [0, 0],
  fieldInstances: [],
  ...more,
});

/** A layer, whose size `levelOf` fills in. `definition` is as for an entity. */
export const layerOf = (name, type, more) => ({
  __identifier: name,
  __type: type,
  __gridSize: 8,
  __opacity: 1,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  __tilesetDefUid: type === 'Tiles' || type === 'AutoLayer' ? 1 : null,
  intGridCsv: [],
  gridTiles: [],
  autoLayerTiles: [],
  entityInstances: [],
  ...more,
});

export const entitiesOf = (...entityInstances) => layerOf('Things', 'Entities', { entityInstances });

/** An IntGrid layer from rows of digits: 1 is stone and 3 is water. */
export const wallsOf = (rows, more) =>
  layerOf('Walls', 'IntGrid', { intGridCsv: Array.from(rows.join(''), Number), ...more });

/** A level of 32 x 24 pixels by default. Its layers are top first. */
export function levelOf(name, layers = [], more = {}) {
  const { pxWid = 32, pxHei = 24 } = more;
  const sized = (layer) => ({
    __cWid: Math.ceil(pxWid / layer.__gridSize),
    __cHei: Math.ceil(pxHei / layer.__gridSize),
    ...layer,
  });
  const plain = { worldX: 0, worldY: 0, __bgColor: '#102030', __neighbours: [], fieldInstances: [] };
  return { identifier: name, iid: `${name}-iid`, pxWid, pxHei, ...plain, layerInstances: layers.map(sized), ...more };
}

/** A project with a definition for each layer and entity of the levels, and of those in `more.worlds`. */
export function projectOf(levels, more = {}) {
  const copy = structuredClone({ levels, ...more });
  const defs = { layers: [], entities: [], enums: [{ identifier: 'Item', values: [{ id: 'Key' }, { id: 'Gem' }] }] };
  const all = [...copy.levels, ...(copy.worlds ?? []).flatMap((world) => world.levels)];
  for (const layer of all.flatMap((level) => level.layerInstances)) {
    layer.layerDefUid = defs.layers.length;
    defs.layers.push({ uid: layer.layerDefUid, __type: layer.__type, ...VALUES, ...layer.definition });
    for (const entity of layer.entityInstances) {
      entity.defUid = defs.entities.length;
      defs.entities.push({ uid: entity.defUid, ...entity.definition });
    }
  }
  defs.tilesets = copy.tilesets ?? [
    tilesetOf('Sheet', 1, 'art/sheet.png', SHEET_DETAILS),
    tilesetOf('Spare', 2, 'art/spare.png'),
    tilesetOf('Internal_Icons', 3, null, { embedAtlas: 'LdtkIcons' }),
  ];
  return { jsonVersion: '1.5.3', defaultGridSize: 8, worldLayout: 'Free', defs, ...copy };
}

/** A project's files as text, with each level in a file of its own. */
export function separateFiles(project) {
  const pathOf = (level) => `world/${level.identifier}.ldtkl`;
  const levels = project.levels.map((level) => ({ ...level, layerInstances: null, externalRelPath: pathOf(level) }));
  return {
    'world.ldtk': JSON.stringify({ ...project, levels }),
    ...Object.fromEntries(project.levels.map((level) => [pathOf(level), JSON.stringify(level)])),
  };
}
