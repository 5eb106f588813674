// Small asset files, written here from the formats' descriptions.
import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';

/** `colorAt(x, y)` gives 0xrrggbb, or undefined for clear, with y down. */
export function pngOf(width, height, colorAt = () => 0xffffff) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    png.data.writeUInt32BE(color === undefined ? 0 : color * 256 + 255, at * 4);
  }
  return PNG.sync.write(png);
}

/** A TexturePacker frame. `w` and `h` are its upright size. */
export const frameOf = (x, y, w, h, more = {}) => ({
  frame: { x, y, w, h },
  rotated: false,
  spriteSourceSize: { x: 0, y: 0, w, h },
  sourceSize: { w, h },
  ...more,
});

export const atlasOf = (image, frames, meta = {}) => JSON.stringify({ frames, meta: { image, ...meta } });

/** A property list of dictionaries, strings, numbers and arrays. */
export function plistOf(root) {
  const write = (value) => {
    if (typeof value === 'boolean') return `<${value}/>`;
    if (typeof value === 'number') return `<real>${value}</real>`;
    if (typeof value === 'string') return `<string>${value}</string>`;
    if (Array.isArray(value)) return `<array>${value.map(write).join('')}</array>`;
    const pairs = Object.entries(value).map(([key, inner]) => `<key>${key}</key>${write(inner)}`);
    return `<dict>${pairs.join('\n')}</dict>`;
  };
  return `<?xml version="1.0"?>\n<plist version="1.0">${write(root)}</plist>`;
}

/** A PNG with one more chunk after its header. */
export function withChunk(png, type, body) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(body), Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}
