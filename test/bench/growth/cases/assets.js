import * as hz from 'hazel-web';
import { counter, listOf, ONE_TABLE, repeated, times, whiteTexture } from '../kit.js';

const SIZE = { size: 100 };
const dataUrl = (text) => `data:,${encodeURIComponent(text)}`;
const manifestOf = (n, create) => Object.fromEntries(listOf(n, (index) => [`file${index}`, create(index)]));
const numberAsset = (index) => hz.customAsset(`file${index}`, async () => index);

async function load({ app, step }, manifest, options) {
  const loading = hz.loaderOf(app).load(manifest, options);
  await hz.loaderOf(app).idle();
  step();
  return loading;
}

/** A case that loads a manifest of N entries, and unloads it. */
const loadingOf = (name, create) =>
  repeated(
    `assets: load and unload ${name}`,
    (n, world) => {
      const [manifest, calls] = [manifestOf(n, create), counter()];
      const run = async () => {
        const loading = hz.loaderOf(world.app).load(manifest, { onProgress: calls.add });
        await loading;
        loading.unload();
      };
      return { run, check: () => calls.count === n };
    },
    SIZE,
  );

const atlasText = (n) =>
  JSON.stringify({
    frames: Object.fromEntries(
      listOf(n, (index) => [`walk${index >> 2}_${index & 3}`, { frame: { x: 0, y: 0, w: 2, h: 2 } }]),
    ),
    meta: { image: 'page.png' },
  });

/** A case in which `read(atlas, index)` must give something for each index below N. */
const onAtlas = (name, read) =>
  repeated(
    `assets: ${name}`,
    async (n, world) => {
      const { atlas } = await load(world, {
        atlas: hz.atlasAsset(dataUrl(atlasText(4 * n)), { image: whiteTexture() }),
      });
      let found;
      return { run: () => (found = listOf(n, (index) => read(atlas, index))), check: () => found.every(Boolean) };
    },
    SIZE,
  );

const parsing = (name, textOf, countOf) =>
  repeated(
    `formats: ${name}`,
    (n) => {
      const text = textOf(n);
      let count;
      return { run: () => (count = countOf(text)), check: () => count === n };
    },
    { size: 300 },
  );

export const cases = [
  loadingOf('N files', (index) => hz.textAsset(dataUrl(`text ${index}`))),
  loadingOf('N entries of one file', () => hz.textAsset(dataUrl('text'))),
  loadingOf('N custom assets', numberAsset),
  repeated(
    'assets: N loads of one entry each',
    (n, { app }) => {
      let loads;
      const run = async () => {
        loads = listOf(n, (index) => hz.loaderOf(app).load({ value: numberAsset(index) }));
        await hz.loaderOf(app).idle();
      };
      return { run, check: () => loads.every(({ assets }, index) => assets.value === index) };
    },
    SIZE,
  ),
  repeated(
    'assets: read each of N through loading.assets',
    async (n, { app }) => {
      const loading = hz.loaderOf(app).load(manifestOf(n, numberAsset));
      await loading;
      let last;
      return { run: () => times(n, (index) => (last = loading.assets[`file${index}`])), check: () => last === n - 1 };
    },
    { ...SIZE, ...ONE_TABLE },
  ),
  onAtlas(
    'atlas.get and anchorOf for N frames',
    (atlas, index) => atlas.get(`walk${index}_0`) && atlas.anchorOf(`walk${index}_0`),
  ),
  onAtlas('atlas.sequence for each of N prefixes', (atlas, index) => atlas.sequence(`walk${index}_`).length === 4),
  parsing('an atlas of N frames', atlasText, (text) => hz.parseAtlas(text).frames.length),
  parsing(
    'a bitmap font of N glyphs',
    (n) =>
      [
        'info face="f" size=8\ncommon lineHeight=8 base=6 pages=1\npage id=0 file="f.png"',
        ...listOf(n, (id) => `char id=${id + 32} x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=2 page=0`),
        ...listOf(n, (id) => `kerning first=32 second=${id + 32} amount=1`),
      ].join('\n'),
    (text) => hz.parseBitmapFont(text).glyphs.size,
  ),
  parsing(
    'a TMX map of N objects',
    (n) =>
      `<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>
      ${listOf(n, (id) => `<object id="${id + 1}" x="1" y="1"/>`).join('\n')}</objectgroup></map>`,
    (text) => hz.parseTiledMap(text).layers[0].objects.length,
  ),
  parsing(
    'a JSON list of N items',
    (n) => `[${listOf(n, (index) => `${index}`).join(',')}]`,
    (text) => hz.parseJson(text).length,
  ),
];
