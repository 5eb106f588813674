import { FormatError, parseLdtk, parseLdtkAsync, parseTiledMap, Random } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  entitiesOf,
  entityOf,
  fieldOf,
  layerOf,
  levelOf,
  projectOf,
  referenceTo,
  separateFiles,
  tileAt,
  wallsOf,
} from '../support/ldtk.js';

const parse = (project) => parseLdtk(JSON.stringify(project, null, 1), 'maps/world.ldtk');
const firstLevel = (project) => parse(project).worlds[0].levels[0];
const withLayer = (layer, more) => projectOf([levelOf('A', [layer], more)]);

const FIELDS = [
  ['Int', 3, 3],
  ['Float', 0.5, 0.5],
  ['Bool', false, false],
  ['Multilines', 'a\nb', 'a\nb'],
  ['String', null, null],
  ['Color', '#FF8000', 0xff8000],
  ['FilePath', '..\\sounds\\a.ogg', 'sounds/a.ogg'],
  ['LocalEnum.Item', 'Key', 'Key'],
  ['Point', { cx: 1, cy: 2 }, { x: 14, y: 1, column: 1, row: 2 }],
  ['Tile', { tilesetUid: 1, x: 8, y: 0, w: 16, h: 8 }, { tileset: 'Sheet', x: 8, y: 0, width: 16, height: 8 }],
  ['EntityRef', referenceTo('e', 'l'), { iid: 'e', levelIid: 'l' }],
  ['Array<Color>', ['#000001', null], [1, null]],
  ['Array<ExternEnum.Item>', [], []],
];

const full = () => {
  const fieldInstances = FIELDS.map(([type, value]) => fieldOf(type, type, value));
  return projectOf([
    levelOf('A', [
      { ...entitiesOf(entityOf('Hero', 4, 4, { fieldInstances })), __pxTotalOffsetX: 2, __pxTotalOffsetY: 3 },
      wallsOf(['1003', '0000', '1111'], { __tilesetDefUid: 1, autoLayerTiles: [tileAt(3, 4, 5, { f: 2, a: 0.5 })] }),
    ]),
    levelOf('B', [layerOf('Floor', 'Tiles', { gridTiles: [tileAt(0, 0, 1)] })]),
  ]);
};

test('each type of field has a value that is ready to use', () => {
  const { fields } = firstLevel(full()).layers[0].entities[0];
  for (const [type, , value] of FIELDS) assert.equal(fields.get(type).value, value, type);
});

test('an IntGrid layer has its values, their meanings and its automatic tiles', () => {
  const { intGrid, intGridValues, tiles } = firstLevel(full()).layers[1];
  assert.is(intGrid.join(''), '100300001111');
  assert.equal(intGridValues.get(1), { name: 'stone', group: 'solid', color: 0x808080 });
  assert.equal(tiles, [{ x: 3, y: 4, id: 5, flipX: false, flipY: true, opacity: 0.5 }]);
});

test('tilesets have custom data and enum tags, and the icons have no image', () => {
  const { tilesets, enums } = parse(full());
  assert.equal(tilesets[0].tiles.get(1), { data: 'hot', tags: ['Lava', 'Bright'] });
  assert.equal(
    tilesets.map(({ address }) => address),
    ['maps/art/sheet.png', 'maps/art/spare.png', null],
  );
  assert.equal(enums.get('Item'), ['Key', 'Gem']);
});

test('a file from 0.6 takes from its definitions what its instances lack', () => {
  const definition = { width: 4, height: 6, pivotX: 0.5, pivotY: 1, tileRenderMode: 'Crop' };
  const entity = { __identifier: 'Hero', px: [1, 2], __tile: { tilesetUid: 1, srcRect: [8, 0, 8, 8] }, definition };
  const walls = layerOf('Walls', 'IntGrid', {
    intGridCsv: undefined,
    intGrid: [{ coordId: 5, v: 1 }],
    definition: { intGridValues: [{ identifier: 'first' }, { identifier: 'second' }] },
  });
  const more = { iid: undefined, uid: 4, __neighbours: [{ levelUid: 9, dir: 'e' }] };
  const level = firstLevel(projectOf([levelOf('A', [entitiesOf(entity), walls], more)], { jsonVersion: '0.6.0' }));
  const [
    {
      entities: [hero],
    },
    { intGrid, intGridValues },
  ] = level.layers;
  assert.equal([level.iid, level.neighbors], ['4', [{ direction: 'east', levelIid: '9' }]]);
  assert.equal([hero.width, hero.height, hero.pivot, hero.tile.x, hero.tileMode], [4, 6, { x: 0.5, y: 1 }, 8, 'Cover']);
  assert.is(intGridValues.get(intGrid[5]).name, 'second');
});

test('separate levels read as embedded ones do, with paths relative to the project', async () => {
  const files = separateFiles(full());
  const read = (address) => files[address.slice('maps/'.length)];
  const layersOf = ({ worlds }) => worlds[0].levels.map(({ layers }) => layers);
  const expected = layersOf(parse(full()));
  assert.equal(layersOf(parseLdtk(files['world.ldtk'], 'maps/world.ldtk', read)), expected);
  assert.equal(
    layersOf(await parseLdtkAsync(files['world.ldtk'], 'maps/world.ldtk', async (at) => read(at))),
    expected,
  );
  assert.throws(() => parseLdtk(files['world.ldtk'], 'world.ldtk'), /needs the file "world\/A.ldtkl"/);
  assert.throws(() => parseLdtk(files['world.ldtk'], '', () => files['world/B.ldtkl']), /not the level "A"/);
});

test('a project that is saved again in another way reads the same', () => {
  const text = JSON.stringify(full(), null, '\t');
  const sortKeys = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const variants = [
    JSON.stringify(full(), sortKeys),
    Buffer.from(`\ufeff${text.replaceAll('\n', ' \r\n')}`, 'utf16le'),
  ];
  for (const variant of variants) assert.equal(parseLdtk(variant), parseLdtk(text));
});

test('a file of the wrong kind names the right loader', () => {
  const files = separateFiles(full());
  assert.throws(() => parseLdtk(files['world/A.ldtkl']), /one level of an LDtk project. Load the .ldtk file/);
  assert.throws(() => parseLdtk('<?xml version="1.0"?><map width="1"/>'), /a Tiled map. Load it with tileMapAsset/);
  assert.throws(() => parseTiledMap(files['world.ldtk']), /an LDtk project. Load it with ldtkAsset/);
});

const huge = { intGridCsv: undefined, intGrid: [], __cWid: 5000, __cHei: 5000 };
const REFUSED = [
  [/line \d+: The layer "Walls" has 4 cells, but its size of 4x3 needs 12/, withLayer(wallsOf(['1111']))],
  [/values that the project defines for the layer, but is 2/, withLayer(wallsOf(['2000', '0000', '0000']))],
  [/defines no tileset with the uid 8/, withLayer(layerOf('Floor', 'Tiles', { __tilesetDefUid: 8 }))],
  [/"px" must be a list of numbers .* but is "a"/, withLayer(entitiesOf(entityOf('Hero', 1, 'a')))],
  [/field type "Curve"/, projectOf([levelOf('A', [], { fieldInstances: [fieldOf('a', 'Curve', 1)] })])],
  [/oldest that is read is 0.6/, projectOf([], { jsonVersion: '0.5.1' })],
  [/level has more cells than the limit/, withLayer(layerOf('Floor', 'Tiles'), { pxWid: 80_000, pxHei: 80_000 })],
  [/IntGrid layers have more cells/, projectOf(['A', 'B'].map((name) => levelOf(name, [wallsOf([], huge)])))],
  [
    /more tiles than the limit/,
    projectOf([], { tilesets: [{ identifier: 'a', uid: 1, pxWid: 9e6, pxHei: 9, tileGridSize: 1 }] }),
  ],
];

for (const [message, project] of REFUSED)
  test(`a project is refused with ${message.source}`, () => assert.throws(() => parse(project), message));

test('a cut or damaged file reads, or throws a FormatError', () => {
  const text = JSON.stringify(full());
  const random = new Random(1);
  for (let round = 0; round < 200; round++) {
    const at = Math.floor(random.next() * text.length);
    assert.throws(
      () => parseLdtk(text.slice(0, at)),
      (error) => error instanceof FormatError,
    );
    try {
      parseLdtk(text.slice(0, at) + '9-"x[.'[round % 6] + text.slice(at + 1));
    } catch (error) {
      assert.instance(error, FormatError, error.stack);
    }
  }
});

test.run();
