import { readdirSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openMapPainter } from '../conformance/map-pictures.js';

const FOLDER = 'test/fixtures/tiled';
let painter;

test.before(async () => {
  painter = await openMapPainter(FOLDER);
});
test.after(() => painter?.close());

for (const map of readdirSync(FOLDER).filter((name) => name.endsWith('.tmx'))) {
  test(`${map} looks as it does in Tiled`, async () => {
    const share = await painter.match(map, map.replace('.tmx', '.png'), true);
    // Along a slanting edge, the two renderers round to different pixels.
    assert.ok(share >= (map.includes('turned') ? 0.99 : 1), `only ${share} of the pixels match`);
  });
}

test('the picture of another map does not match', async () => {
  assert.ok((await painter.match('orthogonal-left-up.tmx', 'orthogonal-right-down.png')) < 0.8);
});

test.run();
