import type { RectLike } from '../../math/rect.js';
import type { Vector2 } from '../../math/vector.js';
import { DIRECTIONS, type FrameTag } from '../atlas/aseprite-tags.js';
import type { AtlasSliceData } from '../atlas/atlas-data.js';
import type { ChunkReader } from './chunk-reader.js';

/** An indexed pixel is one byte, so any further entries of a palette are never drawn. */
export const PALETTE_SIZE = 256;
const [HAS_CENTER, HAS_PIVOT] = [1, 2];
const HAS_TEXT = 1;

export function readTags(chunk: ChunkReader, frameCount: number): FrameTag[] {
  const count = chunk.unsigned(2);
  chunk.skip(8);
  return Array.from({ length: count }, () => {
    // Aseprite can leave a tag reaching past the last frame after frames are deleted.
    const [from, to] = [chunk.unsigned(2), chunk.unsigned(2)].map((frame) => Math.min(frame, frameCount - 1));
    if (from > to) chunk.throwDamaged('has a tag that ends before it starts');
    const direction = chunk.choice(1, 'Tag direction', DIRECTIONS);
    const repeat = chunk.unsigned(2) || null;
    chunk.skip(10);
    return { name: chunk.text().normalize(), from, to, direction, repeat };
  });
}

/** `count` is called with the number of keys, before they are read. */
export function readSlice(chunk: ChunkReader, count: (items: number) => void): AtlasSliceData {
  const [keyCount, flags] = [chunk.unsigned(4), chunk.unsigned(4)];
  count(keyCount);
  chunk.skip(4);
  const name = chunk.text().normalize();
  const point = (): Vector2 => ({ x: chunk.signed(4), y: chunk.signed(4) });
  const rect = (): RectLike => ({ ...point(), width: chunk.unsigned(4), height: chunk.unsigned(4) });
  const keys = Array.from({ length: keyCount }, () => ({
    frame: chunk.unsigned(4),
    bounds: rect(),
    center: flags & HAS_CENTER ? rect() : null,
    pivot: flags & HAS_PIVOT ? point() : null,
  }));
  return { name, keys };
}

/** Returns the text of a user data chunk. Its colour and its properties are for the editor and for scripts. */
export function readUserText(chunk: ChunkReader): string {
  return chunk.unsigned(4) & HAS_TEXT ? chunk.text() : '';
}

/** Applies a palette chunk, which lists only the entries that change. */
export function readPalette(chunk: ChunkReader, palette: Uint32Array): void {
  const [size, first, last] = [chunk.unsigned(4), chunk.unsigned(4), chunk.unsigned(4)];
  chunk.skip(8);
  palette.fill(0, size);
  for (let index = first; index <= last && index < PALETTE_SIZE; index++) {
    const flags = chunk.unsigned(2);
    palette[index] = chunk.unsigned(4);
    if (flags & HAS_TEXT) chunk.text();
  }
}

/** Applies one of the two older palette chunks, which hold runs of opaque colours with 8 or 6 bits to a channel. */
export function readOldPalette(chunk: ChunkReader, palette: Uint32Array, bits: 6 | 8): void {
  const channel = (): number => {
    const value = chunk.unsigned(1);
    return bits === 8 ? value : ((value << 2) | (value >> 4)) & 255;
  };
  let index = 0;
  for (let runs = chunk.unsigned(2); runs > 0 && index < PALETTE_SIZE; runs--) {
    index += chunk.unsigned(1);
    const end = index + (chunk.unsigned(1) || 256);
    for (; index < end; index++) palette[index] = channel() | (channel() << 8) | (channel() << 16) | (255 << 24);
  }
}
