import { Decompress } from 'fflate';
import { fromBase64 } from './base64.js';
import { crc32 } from './crc32.js';
import type { Fields } from './fields.js';
import { hasBytes } from './sniff.js';

/** Input bytes per step. Deflate expands about 1,000 times at most, so a step overshoots a limit by 4 MB at most. */
const STEP = 4096;

/** Decodes a base64 field. White space is skipped. */
export function readBase64(fields: Fields, key: string): Uint8Array {
  const text = fields.string(key);
  try {
    return fromBase64(text);
  } catch {
    return fields.throwInvalid(key, 'base64');
  }
}

const isGzip = (bytes: Uint8Array): boolean => hasBytes(bytes, '\x1f\x8b');

/** Whether the bytes start with a gzip or zlib header. */
export function isCompressed(bytes: Uint8Array): boolean {
  return isGzip(bytes) || ((bytes[0] & 0x8f) === 8 && ((bytes[0] << 8) | bytes[1]) % 31 === 0);
}

/** Decompresses gzip or zlib data to at most `limit` bytes, and verifies the checksum. `fail` receives any problem. */
export function decompress(compressed: Uint8Array, limit: number, fail: (problem: string) => never): Uint8Array {
  if (!isCompressed(compressed)) fail('is neither gzip nor zlib');
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let at = 0; at < compressed.length && size <= limit; at += STEP)
      stream.push(compressed.subarray(at, at + STEP), at + STEP >= compressed.length);
  } catch {
    fail('is damaged or cut off');
  }
  if (size > limit) fail(`unpacks to more than the limit of ${limit} bytes`);

  const bytes = new Uint8Array(size);
  parts.reduce((at, part) => {
    bytes.set(part, at);
    return at + part.length;
  }, 0);
  return hasValidChecksum(compressed, bytes) ? bytes : fail('is damaged or cut off: its checksum is wrong');
}

/**
 * fflate verifies neither format's checksum, so damaged tiles would load as a valid level. The checksum is searched
 * for, because some tools add padding after it.
 */
function hasValidChecksum(compressed: Uint8Array, bytes: Uint8Array): boolean {
  const view = new DataView(compressed.buffer, compressed.byteOffset, compressed.length);
  const sum = isGzip(compressed) ? crc32(bytes) : adler32(bytes);
  for (let at = compressed.length - 4; at >= 2; at--) if (view.getUint32(at, isGzip(compressed)) === sum) return true;
  return false;
}

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let index = 0; index < bytes.length; index++) {
    low = (low + bytes[index]) % 65521;
    high = (high + low) % 65521;
  }
  return ((high << 16) | low) >>> 0;
}
