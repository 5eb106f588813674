import { readdirSync, readFileSync } from 'node:fs';
import { FormatError, Random, readImageInfo, textureAsset } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { loadOne } from '../support/linked-files.js';
import { SVGS } from '../support/svgs.js';

/** Each shows as 21 x 13. The JPEG named "turned" is stored as 13 x 21, with an Exif orientation. */
const FOLDER = 'test/fixtures/images';
const IMAGES = readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`)]);

test('the type and size of every kind of image come from its content', () => {
  assert.is(new Set(IMAGES.map(([name]) => name.split('.')[1])).size, 9);
  for (const [name, bytes] of IMAGES) {
    const { type, width, height } = readImageInfo(bytes, 'picture.dat');
    assert.equal([type, width, height], [name.split('.')[1], 21, 13], name);
  }
});

test('an image that is cut off is refused', () => {
  for (const [name, bytes] of IMAGES) {
    // A TIFF may end in a link to a next picture, which is not read.
    for (let size = 0; size < bytes.length - (name.endsWith('tiff') ? 4 : 1); size++)
      assert.throws(
        () => readImageInfo(bytes.subarray(0, size), name),
        size < 16 ? /FormatError|Expected|cut off/ : /cut off/,
        `${name} at ${size}`,
      );
  }
});

test('a corrupted image gives a size or a clear error', () => {
  const random = new Random(3);
  for (const [name, bytes] of IMAGES) {
    for (let round = 0; round < 300; round++) {
      const bad = Uint8Array.from(bytes).with(random.next() * Math.min(bytes.length, 300), random.next() * 256);
      try {
        const { width, height } = readImageInfo(bad);
        assert.ok(Number.isInteger(width * height) && width * height > 0, name);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
      }
    }
  }
});

test('a loaded SVG has the size in Node that it has in a browser', async () => {
  for (const [file, ...size] of SVGS) {
    const { width, height } = await loadOne(textureAsset(`data:;base64,${Buffer.from(file).toString('base64')}`));
    assert.equal([width, height], size);
  }
});

test.run();
