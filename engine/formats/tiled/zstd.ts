// Zstandard (RFC 8878). fzstd decodes, but trusts its input: damage can make it run for minutes, or give wrong bytes
// with no error. So each frame is measured and checked first, which allocates nothing that depends on a declared size.

import { decompress } from 'fzstd';
import { xxHash64 } from './xxhash.js';
import { ZstdDamage } from './zstd-bits.js';
import { BlockMeasurer } from './zstd-blocks.js';

const FRAME_MAGIC = 0xfd2fb528;
/** Without its lowest four bits, which may have any value. */
const SKIPPABLE_MAGIC = 0x184d2a5;
/** The largest window that zstd's own decoder takes by default: 128 MiB. */
const MAX_WINDOW = 1 << 27;
const MAX_BLOCK = 1 << 17;
const [RAW, RLE, COMPRESSED] = [0, 1, 2];
const DAMAGED = 'is damaged or cut off';

interface Frame {
  readonly bytes: Uint8Array;
  /** The unpacked size in bytes. */
  readonly size: number;
  readonly checksum: number | undefined;
}

type Fail = (problem: string) => never;

/** Decompresses to at most `limit` bytes, and verifies the checksums that the data has. `fail` receives any problem. */
export function decompressZstd(compressed: Uint8Array, limit: number, fail: Fail): Uint8Array {
  const frames = new FrameReader(compressed, limit, fail).readAll();
  const bytes = new Uint8Array(frames.reduce((total, { size }) => total + size, 0));
  let at = 0;
  for (const frame of frames) {
    const part = bytes.subarray(at, (at += frame.size));
    try {
      decompress(frame.bytes, part);
    } catch {
      fail(DAMAGED);
    }
    if (frame.checksum !== undefined && frame.checksum !== Number(xxHash64(part) & 0xffffffffn))
      fail(`${DAMAGED}: its checksum is wrong`);
  }
  return bytes;
}

class FrameReader {
  #at = 0;
  /** The unpacked size of the frames so far. */
  #total = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly limit: number,
    private readonly fail: Fail,
  ) {}

  readAll(): Frame[] {
    const frames: Frame[] = [];
    try {
      do {
        const start = this.#at;
        const magic = this.#unsigned(4);
        if (magic >>> 4 === SKIPPABLE_MAGIC) this.#take(this.#unsigned(4));
        else if (magic !== FRAME_MAGIC) this.fail(start === 0 ? 'is not zstd' : DAMAGED);
        else {
          const frame = this.#readFrame(start);
          this.#total += frame.size;
          if (frame.size > 0) frames.push(frame);
        }
      } while (this.#at < this.bytes.length);
    } catch (error) {
      if (error instanceof ZstdDamage) this.fail(DAMAGED);
      throw error;
    }
    return frames;
  }

  #readFrame(start: number): Frame {
    const flags = this.#unsigned(1);
    const isSingleSegment = (flags & 32) !== 0;
    const windowCode = isSingleSegment ? 0 : this.#unsigned(1);
    if (flags & 8) throw new ZstdDamage();
    if (this.#unsigned([0, 1, 2, 4][flags & 3]) !== 0) this.fail('needs a zstd dictionary, which is not supported');
    const sizeBytes = [Number(isSingleSegment), 2, 4, 8][flags >> 6];
    const declared = this.#unsigned(sizeBytes) + (sizeBytes === 2 ? 256 : 0);
    this.#checkSize(declared);
    const window = isSingleSegment ? declared : ((1 << (windowCode >> 3)) >>> 0) * 128 * (8 + (windowCode & 7));
    if (window > MAX_WINDOW) this.fail(`asks for a window of ${window} bytes, above the limit of ${MAX_WINDOW}`);

    const size = this.#measureBlocks(window);
    if (sizeBytes > 0 && size !== declared) throw new ZstdDamage();
    const checksum = flags & 4 ? this.#unsigned(4) : undefined;
    return { bytes: this.bytes.subarray(start, this.#at), size, checksum };
  }

  #measureBlocks(window: number): number {
    const measurer = new BlockMeasurer(Math.min(window, MAX_BLOCK));
    let size = 0;
    for (let isLast = false; !isLast; ) {
      const header = this.#unsigned(3);
      const [type, length] = [(header >> 1) & 3, header >> 3];
      const content = this.#take(type === RLE ? 1 : length);
      if (type === COMPRESSED) size += measurer.measure(content, size);
      else if ((type === RAW || type === RLE) && length <= measurer.maxSize) size += length;
      else throw new ZstdDamage();
      this.#checkSize(size);
      isLast = (header & 1) !== 0;
    }
    return size;
  }

  #checkSize(size: number): void {
    if (this.#total + size > this.limit) this.fail(`unpacks to more than the limit of ${this.limit} bytes`);
  }

  #take(length: number): Uint8Array {
    if (this.#at + length > this.bytes.length) throw new ZstdDamage();
    return this.bytes.subarray(this.#at, (this.#at += length));
  }

  #unsigned(length: number): number {
    return this.#take(length).reduceRight((value, byte) => value * 256 + byte, 0);
  }
}
