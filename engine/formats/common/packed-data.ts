import { Decompress } from 'fflate';
import type { Fields } from './fields.js';
import { hasBytes } from './sniff.js';

/** Deflate gives about 1,000 bytes for one at most, so a step cannot overshoot a limit by more than 4 MB. */
const STEP = 4096;

/** The bytes of a base64 field. White space is skipped. */
export function readBase64(fields: Fields, key: string): Uint8Array {
  const text = fields.string(key);
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    return fields.refuse(key, 'base64');
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

const isGzip = (bytes: Uint8Array): boolean => hasBytes(bytes, '\x1f\x8b');

/** Whether the bytes begin as gzip or zlib does. */
export function isPacked(bytes: Uint8Array): boolean {
  return isGzip(bytes) || ((bytes[0] & 0x8f) === 8 && ((bytes[0] << 8) | bytes[1]) % 31 === 0);
}

/** Unpacks gzip or zlib to at most `limit` bytes, and checks the sum. `fail` is told what is wrong with the data. */
export function unpack(packed: Uint8Array, limit: number, fail: (problem: string) => never): Uint8Array {
  if (!isPacked(packed)) fail('is neither gzip nor zlib');
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let at = 0; at < packed.length && size <= limit; at += STEP)
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  } catch {
    fail('is damaged or cut off');
  }
  if (size > limit) fail(`unpacks to more than the limit of ${limit} bytes`);

  const bytes = new Uint8Array(size);
  parts.reduce((at, part) => {
    bytes.set(part, at);
    return at + part.length;
  }, 0);
  return hasRightSum(packed, bytes) ? bytes : fail('is damaged or cut off: its checksum is wrong');
}

/** fflate checks neither sum, and damaged tiles would otherwise pass for a level. Some tools pad after the end. */
function hasRightSum(packed: Uint8Array, bytes: Uint8Array): boolean {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const sum = isGzip(packed) ? crc32(bytes) : adler32(bytes);
  for (let at = packed.length - 4; at >= 2; at--) if (view.getUint32(at, isGzip(packed)) === sum) return true;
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

let crcTable: Int32Array | undefined;

function crc32(bytes: Uint8Array): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let entry = byte;
    for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
    return entry;
  });
  let sum = -1;
  for (let index = 0; index < bytes.length; index++) sum = crcTable[(sum ^ bytes[index]) & 255] ^ (sum >>> 8);
  return ~sum >>> 0;
}
