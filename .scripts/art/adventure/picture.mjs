import { PNG } from 'pngjs';
import { RGBA } from './palette.mjs';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const isOpaque = (color) => RGBA[color] % 256 === 255;

/** A grid of palette characters, with y down. Methods that draw change the picture, and the others give a new one. */
export class Picture {
  /** `colorAt(x, y)` gives a pixel's character, or a falsy value for a clear pixel. */
  constructor(width, height, colorAt = () => '.') {
    this.width = width;
    this.height = height;
    this.pixels = times(width * height, (at) => colorAt(at % width, Math.floor(at / width)) || '.');
  }

  has = (x, y) => x >= 0 && y >= 0 && x < this.width && y < this.height;
  at = (x, y) => (this.has(x, y) ? this.pixels[y * this.width + x] : '.');

  /** Draws another picture with its top left at a point. */
  draw(picture, left = 0, top = 0) {
    for (const [at, color] of picture.pixels.entries()) {
      const [x, y] = [Math.round(left) + (at % picture.width), Math.round(top) + Math.floor(at / picture.width)];
      if (color !== '.' && this.has(x, y)) this.pixels[y * this.width + x] = color;
    }
    return this;
  }

  /** Fills a rectangle with a colour, or with what a function gives for each point from the rectangle's top left. */
  fill(left, top, width, height, color) {
    return this.draw(new Picture(width, height, typeof color === 'string' ? () => color : color), left, top);
  }

  /** Replaces each pixel that is not clear. */
  map(change) {
    return new Picture(this.width, this.height, (x, y) => this.at(x, y) !== '.' && change(this.at(x, y), x, y));
  }

  recolor = (from, to) => this.map((color) => to[from.indexOf(color)] ?? color);
  crop = (left, top, width, height) => new Picture(width, height, (x, y) => this.at(left + x, top + y));
  flipped = () => new Picture(this.width, this.height, (x, y) => this.at(this.width - 1 - x, y));
  mirrored = () => layers(this.width * 2, this.height, [this], [this.flipped(), this.width, 0]);

  /** Turned clockwise by a number of quarter turns. */
  turned(quarters = 1) {
    if (quarters === 0) return this;
    return new Picture(this.height, this.width, (x, y) => this.at(y, this.height - 1 - x)).turned(quarters - 1);
  }

  /** A pixel larger on each side, with a line around what is opaque. */
  outlined(color = 'k') {
    const touches = (x, y) =>
      [this.at(x - 1, y), this.at(x + 1, y), this.at(x, y - 1), this.at(x, y + 1)].some(isOpaque);
    return new Picture(this.width + 2, this.height + 2, (x, y) =>
      !isOpaque(this.at(x - 1, y - 1)) && touches(x - 1, y - 1) ? color : this.at(x - 1, y - 1),
    );
  }

  toPng() {
    const png = new PNG({ width: this.width, height: this.height });
    for (const [at, color] of this.pixels.entries()) png.data.writeUInt32BE(RGBA[color], at * 4);
    return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
  }
}

/** Draws `[picture, left, top]` parts from back to front, and skips those that are falsy. */
export const layers = (width, height, ...parts) =>
  parts.filter(Boolean).reduce((picture, part) => picture.draw(...part), new Picture(width, height));

/** Reads pictures that are written side by side, with spaces between them. */
export function sheet([text]) {
  const lines = text.trim().split('\n');
  const rows = lines.map((line) => line.trim().split(/ +/));
  return rows[0].map(({ length }, index) => {
    const wrong = rows.findIndex((row) => row[index]?.length !== length || [...row[index]].some((c) => !(c in RGBA)));
    if (wrong >= 0)
      throw new Error(`Picture ${index + 1} needs ${length} palette colours in the row "${lines[wrong]}".`);
    return new Picture(length, rows.length, (x, y) => rows[y][index][x]);
  });
}

export const art = (text) => sheet(text)[0];

/** An ellipse. A function for its colour gets a point from -1 to 1 each way, and then the pixel. */
export const oval = (width, height, color) =>
  new Picture(width, height, (x, y) => {
    const [u, v] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    return u * u + v * v <= 1 && (typeof color === 'string' ? color : color(u, v, x, y));
  });
