// Writes .aseprite files, for the sandbox's art and for the tests. Each chunk function returns the chunk's bytes.
import { deflateSync } from 'node:zlib';

const integers =
  (size) =>
  (...values) =>
    Buffer.from(values.flatMap((value) => Array.from({ length: size }, (_, at) => (value >> (8 * at)) & 255)));
const [bytes, words, longs] = [1, 2, 4].map(integers);
const zeros = (count) => Buffer.alloc(count);
const text = (value) => Buffer.concat([words(Buffer.byteLength(value)), Buffer.from(value)]);

export function chunk(type, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([longs(body.length + 6), words(type), body]);
}

/** `flags`: 1 visible, 8 background, 64 reference. `type`: 0 image, 1 group, 2 tilemap. */
export function layer(name, { flags = 1, type = 0, depth = 0, blend = 0, opacity = 255, tileset: id = 0 } = {}) {
  const fields = [words(flags, type, depth, 0, 0, blend), bytes(opacity, 0, 0, 0), text(name)];
  return chunk(0x2004, ...fields, type === 2 ? longs(id) : zeros(0));
}

const celStart = (index, type, { x = 0, y = 0, opacity = 255, z = 0 } = {}) =>
  Buffer.concat([words(index, x, y), bytes(opacity), words(type, z), zeros(5)]);

/** `pixels` are bytes in the file's colour mode, top row first. */
export function cel(index, width, height, pixels, options = {}) {
  const data = options.isRaw ? Buffer.from(pixels) : deflateSync(Buffer.from(pixels));
  return chunk(0x2005, celStart(index, options.isRaw ? 0 : 2, options), words(width, height), data);
}

export const linkedCel = (index, frame, options) => chunk(0x2005, celStart(index, 1, options), words(frame));

export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

export function tilemapCel(index, columns, rows, tiles, options) {
  const format = [words(columns, rows, 32), longs(0x1fffffff, FLIP_X, FLIP_Y, FLIP_DIAGONAL), zeros(10)];
  return chunk(0x2005, celStart(index, 3, options), ...format, deflateSync(longs(...tiles)));
}

/** Without `pixels`, the tiles are in another file. */
export function tileset(id, count, width, height, pixels) {
  const data = pixels && deflateSync(Buffer.from(pixels));
  const start = [longs(id, data ? 6 : 5, count), words(width, height, 1), zeros(14), text('tiles')];
  return chunk(0x2023, ...start, ...(data ? [longs(data.length), data] : [longs(0, 0)]));
}

/** Each colour is `[red, green, blue, alpha]`. */
export function palette(colors, first = 0, size = first + colors.length) {
  const entries = colors.map((color) => bytes(0, 0, ...color));
  return chunk(0x2019, longs(size, first, first + colors.length - 1), zeros(8), ...entries);
}

/** `direction`: 0 forward, 1 reverse, 2 ping-pong, 3 ping-pong reverse. */
export function tags(...list) {
  const entries = list.flatMap(({ name, from, to, direction = 0, repeat = 0 }) => [
    words(from, to),
    bytes(direction),
    words(repeat),
    zeros(10),
    text(name),
  ]);
  return chunk(0x2018, words(list.length), zeros(8), ...entries);
}

/** A key's `bounds` and `center` are `[x, y, width, height]`, and its `pivot` is `[x, y]`. */
export function slice(name, ...keys) {
  const flags = (keys[0].center ? 1 : 0) | (keys[0].pivot ? 2 : 0);
  const entries = keys.map(({ frame = 0, bounds, center = [], pivot = [] }) =>
    longs(frame, ...bounds, ...center, ...pivot),
  );
  return chunk(0x2022, longs(keys.length, flags, 0), text(name), ...entries);
}

export const userData = (value) => chunk(0x2020, longs(value ? 1 : 0), value ? text(value) : zeros(0));

/** Each frame is a list of chunks. `flags`: 1 layers have opacity, 2 groups are composed. `durations` are in ms. */
export function asepriteFile(width, height, frames, { depth = 32, flags = 1, transparent = 0, durations = [] } = {}) {
  const body = Buffer.concat(
    frames.flatMap((chunks, index) => {
      const content = Buffer.concat(chunks);
      const counts = [words(0xf1fa, Math.min(chunks.length, 0xffff), durations[index] ?? 100, 0), longs(chunks.length)];
      return [longs(content.length + 16), ...counts, content];
    }),
  );
  const start = [
    longs(body.length + 128),
    words(0xa5e0, frames.length, width, height, depth),
    longs(flags),
    words(100),
  ];
  return Buffer.concat([Buffer.concat([...start, zeros(8), bytes(transparent)], 128), body]);
}
