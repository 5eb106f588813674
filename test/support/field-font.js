// A distance-field font of rectangles, whose every pixel can be worked out.
import { PNG } from 'pngjs';

/** The em is 32 pixels, and the baseline lies 12 below the middle of a line. An A is 16 by 24, and an I is 4 by 24. */
const SIZE = 32;
const LETTERS = [
  { unicode: 65, x: 0, width: 16, advance: 18 },
  { unicode: 73, x: 40, width: 4, advance: 12 },
];
const [HEIGHT, SHEET_WIDTH, SHEET_HEIGHT] = [24, 72, 48];

/** Each kind of sheet's RGBA distances, from those to the nearer of a letter's sides and of its ends. */
const CHANNELS = {
  msdf: (x, y) => [x, y, Math.min(x, y), Infinity],
  mtsdf: (x, y) => [x, y, Math.min(x, y), trueDistance(x, y)],
  sdf: (x, y) => [...Array(3).fill(trueDistance(x, y)), Infinity],
  psdf: (x, y) => [...Array(3).fill(Math.min(x, y)), Infinity],
  whiteAlpha: (x, y) => [Infinity, Infinity, Infinity, trueDistance(x, y)],
  blackAlpha: (x, y) => [-Infinity, -Infinity, -Infinity, trueDistance(x, y)],
};
const trueDistance = (x, y) => (x < 0 && y < 0 ? -Math.hypot(x, y) : Math.min(x, y));

/** Returns the JSON of msdf-atlas-gen as an object, and the sheet as a PNG. `range` is even, and 16 at most. */
export function fieldFont({ channels = 'msdf', range = 4, middle = 0, yOrigin = 'bottom' } = {}) {
  const pad = range / 2 - middle;
  const png = new PNG({ width: SHEET_WIDTH, height: SHEET_HEIGHT });
  const down = yOrigin === 'top' ? 1 : -1;
  const glyphs = LETTERS.map(({ unicode, x, width, advance }) => {
    for (let row = 0; row <= HEIGHT + 2 * pad; row++) {
      for (let column = 0; column <= width + 2 * pad; column++) {
        const across = width / 2 - Math.abs(column - pad - width / 2);
        const distances = CHANNELS[channels](across, HEIGHT / 2 - Math.abs(row - pad - HEIGHT / 2));
        const levels = Uint8ClampedArray.from(distances, (distance) => 255 * (0.5 + (distance - middle) / range));
        png.data.set(levels, 4 * (row * SHEET_WIDTH + x + column));
      }
    }
    const sheetY = (y) => (down > 0 ? y : SHEET_HEIGHT - y);
    const plane = { left: -pad, right: width + pad, top: -down * (HEIGHT + pad), bottom: down * pad };
    return {
      unicode,
      advance: advance / SIZE,
      planeBounds: Object.fromEntries(Object.entries(plane).map(([side, pixels]) => [side, pixels / SIZE])),
      atlasBounds: {
        left: x + 0.5,
        right: x + width + 2 * pad + 0.5,
        top: sheetY(0.5),
        bottom: sheetY(HEIGHT + 2 * pad + 0.5),
      },
    };
  });
  const type = channels.endsWith('Alpha') ? 'sdf' : channels;
  const sheet = { size: SIZE, width: SHEET_WIDTH, height: SHEET_HEIGHT, yOrigin };
  const json = {
    atlas: { type, distanceRange: range, distanceRangeMiddle: middle, ...sheet },
    metrics: { emSize: 1, lineHeight: 1, ascender: -down * 0.875, descender: down * 0.125 },
    glyphs: [...glyphs, { unicode: 95, advance: 0.5 }],
    kerning: [{ unicode1: 73, unicode2: 65, advance: -0.125 }],
  };
  return { json, png: PNG.sync.write(png) };
}
