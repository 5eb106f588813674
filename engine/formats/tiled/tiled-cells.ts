import { decompress, readBase64 } from '../common/compression.js';
import { Fields } from '../common/fields.js';
import { quote } from '../common/format-error.js';
import { FORMAT_LIMITS } from '../common/limits.js';
import type { TiledChunkData } from './tiled-data.js';
import { decompressZstd } from './zstd.js';

/** The bits of a gid that are not flip flags. */
export const GID_MASK = 0x0fffffff;
export const MAX_GID = 0xffffffff;
/** The maximum distance of a chunk from the origin, in cells. */
const MAX_DISTANCE = 1 << 24;

/** Returns the blocks that hold a layer's cells: its chunks, or the layer itself. An empty infinite layer has none. */
export function blocksOf(layer: Fields, infinite: boolean): Fields[] {
  if (layer.has('chunks')) return layer.records('chunks');
  const data = layer.get('data') ?? '';
  const isBlank = (typeof data === 'string' && data.trim() === '') || (Array.isArray(data) && data.length === 0);
  return infinite && isBlank ? [] : [layer];
}

/** Throws if a map has too many cells, before any cell data is decompressed. */
export function checkCellCount(blocks: readonly Fields[]): void {
  let total = 0;
  for (const block of blocks) {
    total += block.integer('width') * block.integer('height');
    if (total > FORMAT_LIMITS.cells)
      block.fail(`The map has more cells than the limit of ${FORMAT_LIMITS.cells}. Split it into several maps.`);
  }
}

export function readChunk(layer: Fields, block: Fields): TiledChunkData {
  const [width, height] = [block.integer('width'), block.integer('height')];
  const [x, y] = ['x', 'y'].map((key) => block.integer(key, 0, -MAX_DISTANCE, MAX_DISTANCE));
  const count = width * height;
  const fail = (problem: string): never =>
    block.fail(`The data of layer ${quote(layer.string('name', ''))} ${problem}.`, 'data');
  const checkCount = (found: number): void => {
    if (found !== count) fail(`has ${found} cells, but its size of ${width}x${height} needs ${count}`);
  };

  const data = block.get('data') ?? fail('is missing');
  if (Array.isArray(data)) {
    checkCount(data.length);
    const gids = Uint32Array.from(data, (cell) => {
      if (cell instanceof Fields) return cell.integer('gid', 0, 0, MAX_GID);
      return typeof cell === 'number' && cell === cell >>> 0
        ? cell
        : block.throwInvalid('data', 'a list of tile numbers', cell);
    });
    return { x, y, width, height, gids };
  }
  if (layer.choice('encoding', ['csv', 'base64']) === 'csv') {
    const gids = new Uint32Array(count);
    checkCount(readCsv(block.string('data'), gids, fail));
    return { x, y, width, height, gids };
  }

  const stored = readBase64(block, 'data');
  const compression = layer.choice('compression', ['none', 'zlib', 'gzip', 'zstd']);
  const unpack = compression === 'zstd' ? decompressZstd : decompress;
  const bytes = compression === 'none' ? stored : unpack(stored, 4 * count, fail);
  checkCount(bytes.length / 4);
  // The data is little-endian, as is every platform that runs WebGL.
  return { x, y, width, height, gids: new Uint32Array(bytes.buffer) };
}

/** Parses CSV into `gids` and returns the count. Scanning by character makes no garbage, even for a million cells. */
function readCsv(text: string, gids: Uint32Array, fail: (problem: string) => never): number {
  let count = 0;
  let gid = -1;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    if (code >= 48 && code <= 57) gid = Math.max(0, gid) * 10 + code - 48;
    else if (gid > MAX_GID || (code > 32 && code !== 44))
      fail(
        `has something that is not a tile number at cell ${count + 1}: ${quote(text.slice(Math.max(0, at - 10), at + 10))}`,
      );
    else if (gid >= 0) {
      gids[count++] = gid;
      gid = -1;
    }
  }
  return count;
}
