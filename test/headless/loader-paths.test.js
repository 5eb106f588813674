import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { redirectTo, serveFiles } from '../support/file-server.js';
import { fontOf, KINDS, loadOne, tilesetOf, tmxOf } from '../support/linked-files.js';
import { atlasOf, frameOf, pngOf } from '../support/sample-files.js';

const PAGE = '<!doctype html><p>Welcome';
const servers = [];
test.after.each(() => servers.splice(0).forEach(({ close }) => close()));

async function start(files) {
  const server = await serveFiles(files);
  servers.push(server);
  return { ...server, load: (asset, options) => loadOne(asset, { base: server.base, ...options }) };
}

const packOf = (name, ...related) =>
  atlasOf('a.png', { [name]: frameOf(0, 0, 4, 4) }, { related_multi_packs: related });

test('an image is looked for beside the file that a redirect led to', async () => {
  for (const [kind, fileOf, textureOf] of KINDS) {
    const { load, urls } = await start({
      'latest/a': redirectTo('/v2/a'),
      'v2/a': fileOf('a.png'),
      'v2/a.png': pngOf(5, 5),
    });
    assert.is(textureOf(await load(kind('latest/a'))).width, 5);
    assert.equal(urls, ['latest/a', 'v2/a', 'v2/a.png']);
  }
});

test('tilesets, templates and linked packs take their paths from where each was redirected to', async () => {
  const { load, base } = await start({
    'map.tmx': tmxOf('<tileset firstgid="1" source="set.tsx"/><objectgroup><object template="t.tx"/></objectgroup>'),
    'set.tsx': redirectTo('/sets/set.tsx'),
    'sets/set.tsx': tilesetOf('a.png'),
    'sets/a.png': pngOf(4, 4),
    't.tx': redirectTo('/sets/t.tx'),
    'sets/t.tx': '<template><tileset firstgid="1" source="set.tsx"/><object gid="1"/></template>',
    'one.json': redirectTo('/sets/one.json'),
    'sets/one.json': packOf('one', 'two.json'),
    'sets/two.json': redirectTo('/more/two.json'),
    'more/two.json': packOf('two', '../sets/one.json'),
    'more/a.png': pngOf(6, 6),
  });
  const { data } = await load(hz.tileMapAsset('map.tmx'));
  assert.equal([data.images, data.tilesets.length, data.layers[0].objects[0].gid], [[`${base}sets/a.png`], 1, 1]);
  assert.equal(
    (await load(hz.atlasAsset('one.json'))).textures.map(({ width }) => width),
    [4, 6],
  );
});

test('a custom asset finds its neighbours after a redirect', async () => {
  const { load, base } = await start({ 'a.txt': redirectTo('/v2/a.txt'), 'v2/a.txt': 'b.txt', 'v2/b.txt': 'new' });
  const read = async (source) => {
    const name = new TextDecoder().decode(await source.bytes());
    return [await source.load(hz.textAsset(name)), source.address, hz.finalAddressOf(source)];
  };
  assert.equal(await load(hz.customAsset('a.txt', read)), ['new', `${base}a.txt`, `${base}v2/a.txt`]);
});

test('a host that redirects each file to an unrelated address still serves an asset', async () => {
  for (const [kind, fileOf, textureOf] of KINDS) {
    const { load } = await start({
      a: redirectTo('/blobs/1'),
      'a.png': redirectTo('/blobs/2'),
      'blobs/1': fileOf('a.png'),
      'blobs/2': pngOf(5, 5),
    });
    assert.is(textureOf(await load(kind('a'))).width, 5);
  }
});

test('an error in a redirected file names the address that was asked for', async () => {
  const { load, base } = await start({ 'gone.json': redirectTo('/index.html'), 'index.html': PAGE });
  for (const kind of [hz.atlasAsset, hz.textAsset])
    assert.match(await load(kind('gone.json')).catch(String), new RegExp(`${base}gone.json.*HTML page`));
});

test('a question mark in the name of an image is a query, unless a file has that whole name', async () => {
  for (const [kind, fileOf, textureOf] of KINDS) {
    const { load, files, urls } = await start({ a: fileOf('a.png?v=3%20b'), 'a.png': pngOf(5, 5) });
    const loadWidth = async () => textureOf(await load(kind('a'))).width;
    assert.equal([await loadWidth(), urls.at(-1)], [5, 'a.png?v=3%20b']);
    files['a.png?v=3%20b'] = PAGE;
    assert.is(await loadWidth(), 5);
    files['a.png?v=3%20b'] = pngOf(7, 7);
    assert.is(await loadWidth(), 7);
  }
});

test('tilesets, templates and linked packs may be named with a query', async () => {
  const { load } = await start({
    'map.tmx': tmxOf(
      '<tileset firstgid="1" source="set.tsx?v=1"/><objectgroup><object template="t.tx?v=1"/></objectgroup>',
    ),
    'set.tsx': tilesetOf('a.png?v=1'),
    't.tx': '<template><object name="door"/></template>',
    'one.json': packOf('one', 'two.json?v=1'),
    'two.json': packOf('two', 'one.json?v=1'),
    'a.png': pngOf(4, 4),
  });
  assert.is((await load(hz.tileMapAsset('map.tmx'))).data.layers[0].objects[0].name, 'door');
  assert.equal((await load(hz.atlasAsset('one.json?v=1'))).names, ['one', 'two']);
});

test('a file whose images have moved is refused with the remedy, and loads from a folder', async () => {
  for (const [kind, fileOf, textureOf] of KINDS) {
    for (const path of ['../../old/é 1.png', '/home/me/é 1.png', 'file:///art/é 1.png', 'D:\\art\\é 1.png']) {
      const { load } = await start({ 'data/a': fileOf(path), 'art.v2/é 1.png': pngOf(5, 5) });
      assert.match(await load(kind('data/a')).catch(String), `pass "imageFolder" or "image" to ${kind.name}`);
      assert.is(textureOf(await load(kind('data/a', { imageFolder: 'art.v2' }))).width, 5);
    }
  }
});

test('an address, a texture or a region stands in for an image, by position or by name', async () => {
  const texture = new hz.Texture({ width: 9, height: 9 });
  const region = new hz.TextureRegion(texture, { x: 1, y: 1, width: 6, height: 7 }, { rotated: true });
  for (const [kind, fileOf, textureOf] of KINDS) {
    const { load } = await start({ 'data/a': fileOf('../old/a b.png'), 'b.png': pngOf(5, 5) });
    for (const [given, width] of [
      ['b.png', 5],
      [texture, 9],
      [region, 7],
    ])
      for (const image of [given, [given], { 'a b.png': given }, { 'a b.png': 'no.png', '..\\old\\a b.png': given }])
        assert.is(textureOf(await load(kind('data/a', { image }))).width, width);
  }
});

test('images that are not given by name come from the folder', async () => {
  const { load } = await start({
    'a.fnt': fontOf('x/1.png', 'x/2.png'),
    'art/1.png': pngOf(5, 5),
    'b.png': pngOf(6, 6),
  });
  const { pages } = await load(hz.bitmapFontAsset('a.fnt', { imageFolder: 'art/', image: { '2.png': 'b.png' } }));
  assert.equal(
    pages.map(({ width }) => width),
    [5, 6],
  );
  assert.match(
    await load(hz.bitmapFontAsset('a.fnt', { image: 'b.png' })).catch(String),
    /2 images, but "image" gives 1/,
  );
});

test('a file that a bundler has inlined loads when it is given its image', async () => {
  const image = new hz.Texture({ width: 4, height: 4 });
  for (const [kind, fileOf, textureOf] of KINDS)
    assert.is(textureOf(await loadOne(kind(`data:,${encodeURIComponent(fileOf('a.png'))}`, { image }))), image);
});

test('a wrong image option throws at the call', () => {
  assert.throws(() => hz.tileMapAsset('a', { image: { 'a.png': 3 } }), /tileMapAsset: image: expected a path.*got 3/);
  assert.throws(() => hz.bitmapFontAsset('a', { image: new Map() }), /bitmapFontAsset: image: .*instance of Map/);
  assert.throws(() => hz.atlasAsset('a', { imageFolder: '' }), /atlasAsset: imageFolder: expected a path/);
});

test.run();
