import { ByteReader } from '../common/byte-reader.js';
import { checkGifEnd, checkIcoEnd, checkWebpEnd } from './image-ends.js';
import { statedSizeOf } from './svg.js';
import { readTiffDirectory } from './tiff-directory.js';

// These readers serve `readImageInfo`, and loading outside a browser. Each throws on a truncated file.

export type Extent = readonly [width: number, height: number];

export function measurePng(file: ByteReader): Extent {
  if (file.has(12, 'CgBI')) file.fail('This PNG was rewritten by Xcode, and only Safari reads it. Use the original.');
  file.checkLength(16);
  if (!file.has(4, '\r\n\x1a\n....IHDR')) file.throwDamaged();
  let at = 8;
  while (!file.has(at + 4, 'IEND')) at += 12 + file.unsigned(at, 4);
  file.checkLength(at + 12);
  return [file.unsigned(16, 4), file.unsigned(20, 4)];
}

export function measureJpeg(file: ByteReader): Extent {
  let extent: Extent | undefined;
  let isRotated = false;
  for (let at = 2; ; ) {
    while (file.unsigned(at, 1) !== 0xff) at++;
    const marker = file.unsigned(++at, 1);
    if (marker === 0xd9) break;
    // Padding, escaped bytes of image data and restart markers have no length field.
    if (marker === 0xff || marker <= 1 || (marker >= 0xd0 && marker <= 0xd8)) continue;
    const segment = file.slice(at + 3, Math.max(0, file.unsigned(at + 1, 2) - 2));
    if (marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc)
      extent ??= [file.unsigned(at + 6, 2), file.unsigned(at + 4, 2)];
    if (marker === 0xe1 && file.has(at + 3, 'Exif\0')) isRotated ||= swapsAxes(segment.subarray(6));
    at += 3 + segment.length;
  }
  const [width, height] = extent ?? file.throwDamaged();
  return isRotated ? [height, width] : [width, height];
}

function swapsAxes(exif: Uint8Array): boolean {
  try {
    return readTiffDirectory(new ByteReader(exif, '', 'Exif'))(274)[0] >= 5;
  } catch {
    return false; // Browsers skip damaged Exif data too.
  }
}

export function measureGif(file: ByteReader): Extent {
  file.littleEndian = true;
  file.checkLength(checkGifEnd(file) + 1);
  return [file.unsigned(6, 2), file.unsigned(8, 2)];
}

export function measureWebp(file: ByteReader): Extent {
  checkWebpEnd(file);
  if (file.has(12, 'VP8X')) return [file.unsigned(24, 3) + 1, file.unsigned(27, 3) + 1];
  if (file.has(12, 'VP8 ')) return [file.unsigned(26, 2) & 0x3fff, file.unsigned(28, 2) & 0x3fff];
  const bits = file.has(12, 'VP8L') ? file.unsigned(21, 4) : file.throwDamaged();
  return [(bits & 0x3fff) + 1, ((bits >>> 14) & 0x3fff) + 1];
}

/** Returns the size of an icon's largest image, which is the image that browsers show. */
export function measureIco(file: ByteReader): Extent {
  checkIcoEnd(file);
  let largest: Extent = [0, 0];
  for (let at = 6; at < 6 + 16 * file.unsigned(4, 2); at += 16) {
    const extent: Extent = [file.unsigned(at, 1) || 256, file.unsigned(at + 1, 1) || 256];
    if (extent[0] * extent[1] > largest[0] * largest[1]) largest = extent;
  }
  return largest;
}

/** The largest size listed is the whole image's. The others belong to its tiles, alpha plane or thumbnail. */
export function measureAvif(file: ByteReader): Extent {
  let largest: Extent = [0, 0];
  let isRotated = false;
  let hasData = false;
  for (let at = 0; at < file.bytes.length || !hasData; ) {
    const stated = file.unsigned(at, 4);
    const size = stated === 1 ? file.unsigned(at + 8, 8) : stated || file.bytes.length - at;
    file.checkLength(at + size);
    if (size < 8) file.throwDamaged();
    const is = (type: string): boolean => file.has(at + 4, type);
    const extent: Extent = is('ispe') ? [file.unsigned(at + 12, 4), file.unsigned(at + 16, 4)] : [0, 0];
    if (extent[0] * extent[1] > largest[0] * largest[1]) largest = extent;
    isRotated ||= is('irot') && file.unsigned(at + 8, 1) % 2 === 1;
    hasData ||= is('mdat') || is('idat');
    // To enter a container box, skip only its header.
    at += is('meta') ? 12 : is('iprp') || is('ipco') ? 8 : size;
  }
  return isRotated ? [largest[1], largest[0]] : largest;
}

export function measureTiff(file: ByteReader): Extent {
  const valuesOf = readTiffDirectory(file);
  const sizes = valuesOf(279);
  for (const [strip, offset] of valuesOf(273).entries()) file.checkLength(offset + (sizes[strip] ?? 0));
  return [valuesOf(256)[0], valuesOf(257)[0]];
}

export function measureSvg(file: ByteReader): Extent {
  const text = new TextDecoder().decode(file.bytes);
  const start = text.indexOf('<svg');
  const tag = text.slice(start, text.indexOf('>', start) + 1);
  if (!tag.endsWith('/>') && !text.includes('</svg>')) file.checkLength(Infinity);
  const { width, height } = statedSizeOf(tag) ?? file.fail('The SVG has no size. Give it a width and a height.');
  return [width, height];
}
