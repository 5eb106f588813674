import { FormatError } from '../common/format-error.js';
import { describeContent } from '../common/sniff.js';
import { measureFrames } from './sound-frames.js';

/** The type and duration that a sound file's headers give. */
export interface SoundInfo {
  readonly type: string;
  /** The duration in seconds, or 0 for a stream that does not state one. */
  readonly duration: number;
}

/** Reads a sound's headers, for use where there is no decoder. Throws if the file is truncated or is not a sound. */
export function readSoundInfo(bytes: Uint8Array, address: string): SoundInfo {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let info: SoundInfo | undefined;
  try {
    info = measure(view);
  } catch {
    // Each reader reads the last byte that its headers declare, and a DataView throws if that byte is past the end.
    throw new FormatError(
      address,
      `the sound is cut off or damaged, at ${bytes.length} bytes. Copy or export it again.`,
    );
  }
  if (!info)
    throw new FormatError(
      address,
      `expected a WAV, Ogg, MP3, AAC, FLAC or WebM sound, but it is ${describeContent(bytes)}.`,
    );
  if (info.duration >= 0 && info.duration < Infinity) return info;
  throw new FormatError(address, `the header of this ${info.type} is damaged. Export it again.`);
}

function measure(view: DataView): SoundInfo | undefined {
  if (hasTag(view, 0, 'RIFF') && hasTag(view, 8, 'WAVE')) return { type: 'WAV', duration: measureWav(view) };
  if (hasTag(view, 0, 'OggS')) return { type: 'Ogg', duration: measureOgg(view) };
  if (hasTag(view, 4, 'ftyp')) return { type: 'MP4', duration: measureMp4(view, 0, view.byteLength) };
  if (hasTag(view, 0, '\x1aE\xdf\xa3')) return { type: 'WebM', duration: measureWebm(view) };
  let start = 0;
  // An ID3 tag's length has seven bits in each byte.
  while (hasTag(view, start, 'ID3'))
    start += 10 + [6, 7, 8, 9].reduce((size, at) => size * 128 + view.getUint8(start + at), 0);
  if (start > 0) view.getUint8(start);
  if (!hasTag(view, start, 'fLaC')) return measureFrames(view, start);
  const samples = (view.getUint8(start + 21) & 15) * 0x100000000 + view.getUint32(start + 22);
  return { type: 'FLAC', duration: samples / (view.getUint32(start + 18) >>> 12) };
}

function hasTag(view: DataView, at: number, tag: string): boolean {
  return (
    at + tag.length <= view.byteLength &&
    tag.split('').every((letter, index) => view.getUint8(at + index) === letter.charCodeAt(0))
  );
}

function measureWav(view: DataView): number {
  let bytesPerSecond = Number.NaN;
  for (let at = 12; ; ) {
    const size = view.getUint32(at + 4, true);
    if (hasTag(view, at, 'fmt ')) bytesPerSecond = view.getUint32(at + 16, true);
    if (hasTag(view, at, 'data')) {
      // A program that writes to a pipe cannot go back to fill in the size.
      const length = size >= 0x7fff0000 ? view.byteLength - at - 8 : size;
      view.getUint8(at + 7 + length);
      return length / bytesPerSecond;
    }
    at += 8 + size + (size & 1);
  }
}

function measureOgg(view: DataView): number {
  const header = 27 + view.getUint8(26);
  const isOpus = hasTag(view, header, 'OpusHead');
  const isFlac = hasTag(view, header + 1, 'FLAC');
  const rate = isOpus ? 48_000 : isFlac ? view.getUint32(header + 27) >>> 12 : view.getUint32(header + 12, true);
  let samples = 0;
  for (let at = 0; at < view.byteLength && (hasTag(view, at, 'OggS') || view.byteLength - at < 4); ) {
    const segments = view.getUint8(at + 26);
    samples = Math.max(samples, Number(view.getBigInt64(at + 6, true)));
    let end = at + 27 + segments;
    for (let index = 0; index < segments; index++) end += view.getUint8(at + 27 + index);
    view.getUint8(end - 1);
    at = end;
  }
  return Math.max(0, samples - (isOpus ? view.getUint16(header + 10, true) : 0)) / rate;
}

/** Looks for the movie header among the boxes from `start` to `end`. */
function measureMp4(view: DataView, start: number, end: number): number {
  let duration = Number.NaN;
  for (let at = start; at + 8 <= end; ) {
    const short = view.getUint32(at);
    const size = Math.max(8, short === 1 ? Number(view.getBigUint64(at + 8)) : short || end - at);
    view.getUint8(at + size - 1);
    if (start === 0 && hasTag(view, at + 4, 'moov')) duration = measureMp4(view, at + 8, at + size);
    if (hasTag(view, at + 4, 'mvhd')) {
      return view.getUint8(at + 8) === 1
        ? Number(view.getBigUint64(at + 32)) / view.getUint32(at + 28)
        : view.getUint32(at + 24) / view.getUint32(at + 20);
    }
    at += size;
  }
  return duration;
}

const WEBM = { segment: 0x18538067, info: 0x1549a966, tick: 0x2ad7b1, duration: 0x4489 };

function measureWebm(view: DataView): number {
  let at = 0;
  let [ticks, nanoseconds] = [0, 1_000_000];
  /** Reads a variable-length integer, whose leading zeros give its length. An unknown size (all bits set) gives -1. */
  const readNumber = (isSize: boolean): number => {
    const length = Math.clz32(view.getUint8(at)) - 23;
    const mask = isSize ? 0xff >> length : 0xff;
    let value = view.getUint8(at) & mask;
    let isUnknown = isSize && value === mask;
    for (const end = at++ + length; at < end; at++) {
      value = value * 256 + view.getUint8(at);
      isUnknown &&= view.getUint8(at) === 0xff;
    }
    return isUnknown ? -1 : value;
  };
  while (at < view.byteLength) {
    const [id, size] = [readNumber(false), readNumber(true)];
    if (size > 0) view.getUint8(at + size - 1);
    if (size < 0 || id === WEBM.segment || id === WEBM.info) continue;
    if (id === WEBM.duration) ticks = size === 4 ? view.getFloat32(at) : view.getFloat64(at);
    if (id === WEBM.tick && size <= 4) nanoseconds = view.getUint32(at) >>> (32 - 8 * size);
    at += size;
  }
  return (ticks * nanoseconds) / 1e9;
}
