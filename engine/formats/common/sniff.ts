import { quote } from './format-error.js';
import { skipProlog } from './prolog.js';

/** The magic numbers that files start with. A dot matches any byte. */
const SIGNATURES: readonly (readonly [start: string, description: string])[] = [
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['GIF8', 'a GIF image'],
  ['RIFF....WEBP', 'a WebP image'],
  ['BM....\0\0\0\0', 'a BMP image'],
  ['\0\0\x01\0', 'an ICO image'],
  ['....ftypavi', 'an AVIF image'],
  ['....ftyphei', 'a HEIC image'],
  ['II*\0', 'a TIFF image'],
  ['MM\0*', 'a TIFF image'],
  ['\xabKTX', 'a KTX texture'],
  ['PVR\x03', 'a PVR texture'],
  ['CCZ!', 'a compressed PVR texture'],
  ['DDS |', 'a DDS texture'],
  ['8BPS', 'a Photoshop document'],
  ['....\xe0\xa5..', 'an Aseprite document'],
  ['bplist0', 'a binary plist'],
  ['BMF\x03', 'a binary BMFont'],
  ['RIFF....WAVE', 'a WAV sound'],
  ['OggS', 'an Ogg sound'],
  ['ID3', 'an MP3 sound'],
  ['fLaC', 'a FLAC sound'],
  ['wOF', 'a web font'],
  ['\0\x01\0\0\0', 'a TrueType font'],
  ['OTTO\0', 'an OpenType font'],
  ['PK\x03\x04', 'a zip archive'],
  ['\x1f\x8b', 'gzip data'],
  ['\x28\xb5\x2f\xfd', 'zstd data'],
  ['\xff\xfe\0\0', 'UTF-32 text'],
  ['\0\0\xfe\xff', 'UTF-32 text'],
];

/** Whether the bytes at `offset` spell `pattern`, in which a dot matches any byte. */
export function hasBytes(bytes: Uint8Array, pattern: string, offset = 0): boolean {
  for (let index = 0; index < pattern.length; index++) {
    if (pattern[index] !== '.' && bytes[offset + index] !== pattern.charCodeAt(index)) return false;
  }
  return true;
}

/** Identifies a binary file by its first bytes, as in "a PNG image". Returns undefined for an unknown file. */
export function describeBinary(bytes: Uint8Array): string | undefined {
  return SIGNATURES.find(([start]) => hasBytes(bytes, start))?.[1];
}

/** Whether a text is a whole HTML page, ignoring any leading comments. */
export function isHtmlPage(text: string): boolean {
  return /^<(!doctype\s+html|html)(?![\w:-])/i.test(skipProlog(text));
}

/** Whether a text is a libGDX or Spine atlas: neither XML nor JSON, with an early line such as "size: 64, 64". */
export function isGdxAtlas(text: string): boolean {
  const start = text.trimStart().slice(0, 2048);
  return !/^(<|[[{][\s"{[])/.test(start) && /^[ \t]*(size|xy|bounds)[ \t]*:.*,/m.test(start);
}

/** Describes what a text seems to be, for an error message. */
export function describeText(text: string): string {
  const start = text.trimStart().slice(0, 2048);
  if (start === '') return 'an empty file';
  if (isHtmlPage(text) || /^<(head|body)\b/i.test(skipProlog(text)))
    return 'an HTML page, which servers often send for a wrong address';
  if (start.startsWith('version https://git-lfs')) return 'a Git LFS pointer. Run "git lfs pull"';
  if (start.startsWith('<')) return 'XML';
  if (isGdxAtlas(start)) return 'a libGDX atlas. Load it with atlasAsset';
  if (/^[[{]/.test(start)) return 'JSON';
  if (/^(info|common)\s/.test(start)) return 'a BMFont';
  return start.includes('\0')
    ? 'binary data of an unknown kind'
    : `text that starts with ${quote(start.split(/[\r\n]/)[0])}`;
}

/** Describes what a file seems to be, for an error message. */
export function describeContent(bytes: Uint8Array): string {
  return describeBinary(bytes) ?? describeText(new TextDecoder().decode(bytes.subarray(0, 2048)));
}
