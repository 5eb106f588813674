import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { serveFiles } from '../support/file-server.js';
import { providePageKit } from '../support/page-kit-script.mjs';
import { pngOf } from '../support/sample-files.js';
import { SVGS } from '../support/svgs.js';

const test = browserSuite({ flags: ['--allow-file-access-from-files'] });
const fixture = (name) => readFileSync(`test/fixtures/images/${name}`);

/** Loads each file as that kind of asset. `look`, in the page, turns each value into a result; a failure gives its reason. */
async function loadEach(open, kind, contents, look) {
  const { base, close } = await serveFiles({ ...contents });
  const page = await open();
  await page.evaluate(`window.look = ${look}; void start()`);
  const loadAll = async ([maker, count, from]) => {
    const results = [];
    for (let index = 0; index < count; index++) {
      const loading = hz.loaderOf(app).load({ file: hz[maker](`${index}`) }, { base: from });
      results.push(
        await loading.then(
          ({ file }) => look(file),
          ({ reason }) => reason,
        ),
      );
    }
    return results;
  };
  return page.evaluate(loadAll, [kind, contents.length, base]).finally(close);
}

test('any SVG that the browser can draw has its size and its pixels', async (open) => {
  const seen = await loadEach(
    open,
    'textureAsset',
    SVGS.map(([file]) => file),
    (texture) => {
      const { width, height } = texture;
      drawOnce((renderer) => renderer.drawTexture(texture, width / 2, 200 - height / 2));
      return [width, height, hex(9, 190), hex(11, 188)];
    },
  );
  assert.equal(
    seen,
    SVGS.map(([, width, height]) => [width, height, 'ff0000', '000000']),
  );
});

test('an image that the browser decodes loads, whatever its header and its end look like', async (open) => {
  const cursor = Buffer.from(fixture('plain.ico')).fill(2, 2, 3);
  const files = [fixture('plain.png').subarray(0, -12), fixture('animated.gif').subarray(0, -1), cursor];
  assert.equal(await loadEach(open, 'textureAsset', files, ({ width }) => width), [21, 21, 21]);
});

test('an image with half its pixels missing is refused, although the browser would show the rest', async (open) => {
  const names = ['plain.png', 'progressive.jpeg', 'animated.gif', 'lossy.webp', 'plain.bmp', 'plain.ico', 'plain.svg'];
  const files = names.map(fixture).map((bytes) => bytes.subarray(0, bytes.length * 0.8));
  const reasons = await loadEach(open, 'textureAsset', files, () => 'loaded');
  for (const reason of reasons) assert.match(reason, /is cut off/);
});

test('a file that the browser cannot decode is named for what it is', async (open) => {
  const [page, tiff] = await loadEach(open, 'textureAsset', ['<!doctype html>', fixture('plain.tiff')], () => 'loaded');
  assert.match(page, /an HTML page/);
  assert.match(tiff, /a TIFF image.*Export it as PNG/);
});

test('a sound that the browser decodes loads, whatever its header says', async (open) => {
  const wav = readFileSync('test/support/sounds/tone.wav');
  const overstated = Buffer.from(wav);
  overstated.writeUInt32LE(999_999, wav.indexOf('data') + 4);
  const [duration, reason] = await loadEach(open, 'soundAsset', [overstated, pngOf(1, 1)], (sound) => sound.duration);
  assert.is(duration, 0.5);
  assert.match(reason, /it is a PNG image/);
});

test('a page on disk loads files where the browser lets it, and is told why where not', async (open) => {
  const folder = mkdtempSync(join(tmpdir(), 'hazel'));
  try {
    writeFileSync(join(folder, 'kit.js'), await providePageKit());
    writeFileSync(join(folder, 'index.html'), '<canvas></canvas><script type="module" src="kit.js"></script>');
    writeFileSync(
      join(folder, 'a.png'),
      pngOf(4, 4, () => 0x00ff00),
    );
    const page = await open({ url: pathToFileURL(join(folder, 'index.html')).href });
    const [color, reason] = await page.evaluate(async () => {
      const loading = hz.loaderOf(start()).load({ a: hz.textureAsset('a.png'), b: hz.textureAsset('b.png') });
      const error = await loading.catch((thrown) => thrown);
      drawOnce((renderer) => renderer.drawTexture(loading.assets.a, 2, 2));
      return [hex(1, 1), error.reason];
    });
    assert.is(color, '00ff00');
    assert.match(reason, /request failed.*serve the folder over HTTP/);
    for (const complaint of page.complaints.splice(0)) assert.match(complaint, /ERR_FILE_NOT_FOUND/);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test.run();
