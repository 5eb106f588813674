// node .scripts/art/facet-font.mjs
// Makes Facet, the distance-field font of the sharp-text example, in the layout of msdf-atlas-gen.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root } from '../install.mjs';
import { msdfOf } from './msdf.mjs';

/** Each letter's contours. A point is its x and y as hexadecimal digits, and a capital is 10 high. */
const LETTERS = {
  A: '00 07 3a 5a 87 80 60 63 23 20, 25 65 66 48 26',
  B: '00 0a 6a 88 86 75 84 82 60, 22 24 54 63 52, 26 28 58 67 56',
  C: '20 02 08 2a 8a 88 38 27 23 32 82 80',
  D: '00 0a 5a 87 83 50, 22 28 48 66 64 42',
  E: '00 0a 7a 78 28 26 66 64 24 22 72 70',
  F: '00 0a 7a 78 28 26 66 64 24 20',
  G: '20 02 08 2a 8a 88 38 27 23 32 62 64 44 46 86 80',
  H: '00 0a 2a 26 66 6a 8a 80 60 64 24 20',
  I: '00 0a 2a 20',
  J: '00 02 32 43 4a 6a 62 40',
  K: '00 0a 2a 26 6a 9a 45 90 60 24 20',
  L: '00 0a 2a 22 72 70',
  M: '00 0a 2a 56 8a aa a0 80 87 53 27 20',
  N: '00 0a 2a 64 6a 8a 80 60 26 20',
  O: '20 02 08 2a 6a 88 82 60, 32 23 27 38 58 67 63 52',
  P: '00 0a 6a 88 85 63 23 20, 25 28 58 67 66 55',
  Q: '20 02 08 2a 6a 88 82 92 90, 32 23 27 38 58 67 62',
  R: '00 0a 6a 88 85 63 90 60 33 23 20, 25 28 58 67 66 55',
  S: '00 02 52 63 54 24 06 08 2a 8a 88 38 27 36 66 84 82 60',
  T: '30 38 08 0a 8a 88 58 50',
  U: '20 02 0a 2a 23 32 52 63 6a 8a 82 60',
  V: '30 04 0a 2a 25 42 65 6a 8a 84 50',
  W: '00 0a 2a 23 57 83 8a aa a0 80 54 20',
  X: '00 01 35 09 0a 2a 47 6a 8a 89 55 81 80 60 43 20',
  Y: '30 34 07 0a 2a 28 46 68 6a 8a 87 54 50',
  Z: '00 02 58 08 0a 8a 88 32 82 80',
  '.': '00 02 22 20',
  '!': '00 02 22 20, 04 0a 2a 24',
  '-': '04 06 46 44',
};
const KERNED_PAIRS = ['AT', 'TA', 'LT', 'LY', 'AY', 'YA'];

/** Grid units to the em, and pixels to the unit. */
const [EM, UNIT] = [14, 4];
const RANGE = 8;
const [CELL, COLUMNS] = [10 * UNIT + RANGE + 1, 6];
const BEARING = 0.75;

const width = CELL * COLUMNS;
const height = CELL * Math.ceil(Object.keys(LETTERS).length / COLUMNS);
const png = new PNG({ width, height });
png.data.fill(Buffer.of(0, 0, 0, 255));

const glyphs = Object.entries(LETTERS).map(([letter, outline], index) => {
  const contours = outline
    .split(', ')
    .map((contour) =>
      contour.split(' ').map((point) => Array.from(point, (digit) => Number.parseInt(digit, 16) * UNIT)),
    );
  const inkWidth = Math.max(...contours.flat().map(([x]) => x));
  const [left, top] = [(index % COLUMNS) * CELL, Math.floor(index / COLUMNS) * CELL];
  const distancesAt = msdfOf(contours);
  for (let y = 0; y < CELL; y++) {
    for (let x = 0; x <= inkWidth + RANGE; x++) {
      const distances = distancesAt(x - RANGE / 2, CELL - 1 - y - RANGE / 2);
      const levels = Uint8ClampedArray.from(distances, (distance) => 255 * (0.5 + distance / RANGE));
      png.data.set(levels, 4 * ((top + y) * width + left + x));
    }
  }
  const toEms = (pixels) => Number((pixels / (EM * UNIT)).toFixed(6));
  const start = BEARING * UNIT - RANGE / 2;
  return {
    unicode: letter.codePointAt(0),
    advance: toEms(inkWidth + 2 * BEARING * UNIT),
    planeBounds: {
      left: toEms(start),
      top: toEms(-10 * UNIT - RANGE / 2),
      right: toEms(start + inkWidth + RANGE),
      bottom: toEms(RANGE / 2),
    },
    atlasBounds: { left: left + 0.5, top: top + 0.5, right: left + inkWidth + RANGE + 0.5, bottom: top + CELL - 0.5 },
  };
});

const font = {
  atlas: { type: 'msdf', distanceRange: RANGE, size: EM * UNIT, width, height, yOrigin: 'top' },
  name: 'Facet',
  metrics: { emSize: 1, lineHeight: 1.1, ascender: -0.9, descender: 0.2 },
  glyphs: [{ unicode: 32, advance: 0.36 }, ...glyphs],
  kerning: KERNED_PAIRS.map((pair) => ({ unicode1: pair.charCodeAt(0), unicode2: pair.charCodeAt(1), advance: -0.06 })),
};
const folder = join(root, 'sandbox/examples/sharp-text/assets');
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'facet.json'), `${JSON.stringify(font, null, 2)}\n`);
writeFileSync(join(folder, 'facet.png'), PNG.sync.write(png, { colorType: 2 }));
