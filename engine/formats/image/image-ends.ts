import { ByteReader } from '../common/byte-reader.js';
import { describeBinary } from '../common/sniff.js';

// Browsers decode a truncated image without an error. These checks fail only where pixel data is missing.

const CHECKS: Readonly<Record<string, ((file: ByteReader) => unknown) | undefined>> = {
  PNG: checkPngEnd,
  JPEG: checkJpegEnd,
  GIF: checkGifEnd,
  WebP: checkWebpEnd,
  BMP: checkBmpEnd,
  ICO: checkIcoEnd,
};

/** Throws a `FormatError` if the file ends inside its pixel data. A file in an unknown format passes. */
export function checkImageEnd(bytes: Uint8Array, address: string): void {
  const format = describeBinary(bytes)?.split(' ')[1] ?? '';
  CHECKS[format]?.(new ByteReader(bytes, address, format));
}

function checkPngEnd(file: ByteReader): void {
  for (let at = 8; at + 8 <= file.bytes.length && !file.has(at + 4, 'IEND'); at += 12 + file.unsigned(at, 4))
    if (file.has(at + 4, 'IDAT')) file.checkLength(at + 8 + file.unsigned(at, 4));
}

/** The segments before the scan are skipped, because a thumbnail among them has an end marker of its own. */
function checkJpegEnd(file: ByteReader): void {
  let at = 2;
  while (file.has(at, '\xff') && file.unsigned(at + 1, 1) >= 0xdb && !file.has(at, '\xff\xff'))
    at += 2 + file.unsigned(at + 2, 2);
  while (file.unsigned(at, 2) !== 0xffd9) at++;
}

/** Returns the offset of the trailer byte, which some tools leave out. */
export function checkGifEnd(file: ByteReader): number {
  const paletteSize = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteSize(file.unsigned(10, 1));
  for (let kind = file.bytes[at]; kind === 0x21 || kind === 0x2c; kind = file.bytes[++at]) {
    at += kind === 0x21 ? 2 : 11 + paletteSize(file.unsigned(at + 9, 1));
    while (file.unsigned(at, 1) > 0) at += 1 + file.unsigned(at, 1);
  }
  return at;
}

export function checkWebpEnd(file: ByteReader): void {
  file.littleEndian = true;
  file.checkLength(8 + file.unsigned(4, 4));
}

/** Also returns the width and height, which the check reads to compute the file's length. */
export function checkBmpEnd(file: ByteReader): [width: number, height: number] {
  file.littleEndian = true;
  const size = file.unsigned(14, 4) === 12 ? 2 : 4;
  const [width, height] = [file.signed(18, size), Math.abs(file.signed(18 + size, size))];
  const isRunLength = size === 4 && [1, 2].includes(file.unsigned(30, 4));
  const rowSize = 4 * Math.ceil((width * file.unsigned(20 + 2 * size, 2)) / 32);
  file.checkLength(file.unsigned(10, 4) + (isRunLength ? file.unsigned(34, 4) : rowSize * height));
  return [width, height];
}

export function checkIcoEnd(file: ByteReader): void {
  file.littleEndian = true;
  for (let at = 6; at < 6 + 16 * file.unsigned(4, 2); at += 16)
    file.checkLength(file.unsigned(at + 8, 4) + file.unsigned(at + 12, 4));
}
