import type { Size } from '../../math/vector.js';
import { ByteReader } from '../common/byte-reader.js';
import { decompress } from '../common/compression.js';
import { FORMAT_LIMITS } from '../common/limits.js';
import { readTiffDirectory } from './tiff-directory.js';

const REMEDY = 'is not supported. Save the image as PNG.';

/** Decodes an 8-bit grey or RGB TIFF stored in strips, to RGBA with straight alpha, top row first. */
export function decodeTiff(bytes: Uint8Array, address = ''): Size & { pixels: Uint8Array } {
  const file = new ByteReader(bytes, address, 'TIFF');
  const valuesOf = readTiffDirectory(file);
  const valueOf = (tag: number, fallback?: number): number => valuesOf(tag).at(0) ?? fallback ?? file.throwDamaged();
  const [width, height, channels, colorModel] = [valueOf(256), valueOf(257), valueOf(277, 1), valueOf(262, 2)];
  const colors = colorModel === 2 ? 3 : 1;
  if (colorModel > 2 || channels < colors || channels > 4 || valuesOf(258).some((bits) => bits !== 8))
    file.fail(`A TIFF that is not 8-bit grey or RGB ${REMEDY}`);
  if (valueOf(284, 1) !== 1 || valuesOf(322).length > 0) file.fail(`A TIFF in planes or tiles ${REMEDY}`);
  if (valueOf(274, 1) !== 1) file.fail(`A turned or mirrored TIFF ${REMEDY}`);
  if (width * height === 0) file.throwDamaged();
  if (width * height * 4 > FORMAT_LIMITS.inflatedBytes)
    file.fail(`The ${width}x${height} TIFF unpacks to more than the limit of ${FORMAT_LIMITS.inflatedBytes} bytes.`);

  const rowSize = width * channels;
  const samples = new Uint8Array(rowSize * height);
  const stripSize = rowSize * Math.min(height, valueOf(278, height) || height);
  const [offsets, sizes, compression] = [valuesOf(273), valuesOf(279), valueOf(259, 1)];
  for (let strip = 0, at = 0; at < samples.length; strip++, at += stripSize) {
    const target = samples.subarray(at, at + stripSize);
    const stored = file.slice(offsets.at(strip) ?? file.throwDamaged(), sizes.at(strip) ?? target.length);
    if (readStrip(file, compression, stored, target) < target.length) file.throwDamaged();
  }
  if (valueOf(317, 1) === 2) {
    for (let at = 0; at < samples.length; at++) if (at % rowSize >= channels) samples[at] += samples[at - channels];
  }

  const isPremultiplied = valueOf(338, 0) === 1;
  const pixels = new Uint8Array(width * height * 4);
  for (let from = 0, to = 0; to < pixels.length; from += channels, to += 4) {
    const alpha = channels > colors ? samples[from + colors] : 255;
    const gain = isPremultiplied && alpha > 0 ? 255 / alpha : 1;
    for (let channel = 0; channel < 3; channel++) {
      const sample = samples[from + (channel % colors)];
      pixels[to + channel] = Math.min(255, Math.round((colorModel === 0 ? 255 - sample : sample) * gain));
    }
    pixels[to + 3] = alpha;
  }
  return { width, height, pixels };
}

/** Decompresses a strip into `target`, and returns the number of bytes that the strip gave. */
function readStrip(file: ByteReader, compression: number, stored: Uint8Array, target: Uint8Array): number {
  if (compression === 5) return readLzw(stored, target);
  if (compression === 32773) return readPackBits(stored, target);
  const isDeflated = compression === 8 || compression === 32946;
  if (compression !== 1 && !isDeflated) file.fail(`TIFF compression ${compression} ${REMEDY}`);
  const plain = isDeflated ? decompress(stored, target.length, (problem) => file.fail(`The TIFF ${problem}.`)) : stored;
  target.set(plain.subarray(0, target.length));
  return plain.length;
}

function readPackBits(stored: Uint8Array, target: Uint8Array): number {
  let to = 0;
  for (let from = 0; from < stored.length && to < target.length; ) {
    const code = stored[from++];
    if (code < 128) for (let left = code; left >= 0 && from < stored.length; left--) target[to++] = stored[from++];
    else if (code > 128) {
      target.fill(stored[from++], to, to + 257 - code);
      to += 257 - code;
    }
  }
  return to;
}

/** Each LZW table entry is an earlier run of the output plus the next byte, so only the runs' starts are stored. */
function readLzw(stored: Uint8Array, target: Uint8Array): number {
  const starts: number[] = [];
  let to = 0;
  for (let bit = 0; to < target.length; ) {
    const next = 258 + starts.length;
    const width = next < 512 ? 9 : next < 1024 ? 10 : next < 2048 ? 11 : 12;
    if (bit + width > stored.length * 8) break;
    const bits = (stored[bit >> 3] << 16) | (stored[(bit >> 3) + 1] << 8) | stored[(bit >> 3) + 2];
    const code = (bits >> (24 - width - (bit & 7))) & ((1 << width) - 1);
    bit += width;
    if (code === 257 || code >= next) break;
    if (code === 256) starts.length = 0;
    else {
      starts.push(to);
      if (code < 256) target[to++] = code;
      else for (let from = starts[code - 258]; from <= starts[code - 257]; from++) target[to++] = target[from];
    }
  }
  return to;
}
