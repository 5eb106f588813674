import { describe } from '../../checks/checks.js';
import { FormatError } from './format-error.js';
import { FORMAT_LIMITS } from './limits.js';
import { describeBinary, hasBytes } from './sniff.js';

/** A file's bytes, or its already decoded text. */
export type FileContent = Uint8Array | ArrayBuffer | string;

const REMEDIES: Readonly<Record<string, string>> = {
  'a binary plist': 'Export it as XML, or run "plutil -convert xml1" on it.',
  'an Aseprite document': 'Load it with asepriteAsset.',
  'a binary BMFont': 'Load it with bitmapFontAsset.',
  'a web font': 'Load it with webFontAsset.',
  'a TrueType font': 'Load it with webFontAsset.',
  'an OpenType font': 'Load it with webFontAsset.',
  'UTF-32 text': 'Save it as UTF-8.',
  'gzip data': 'Unpack it, or serve it with "Content-Encoding: gzip".',
};

/** Ends a sentence that names a binary file, and adds what to do with such a file. */
export function withRemedy(binary: string): string {
  const forImage = binary.endsWith('image') ? 'Load it with textureAsset, or load the data file that uses it.' : '';
  return `${binary}. ${REMEDIES[binary] ?? forImage}`.trim();
}

/** Any character below the tab. */
const CONTROL_CHARACTER = /[^\t-\uffff]/;

/** Throws if the value is not a file's bytes or text, or is too big. */
export function checkContent(content: FileContent, address: string): Uint8Array | string {
  const data = content instanceof ArrayBuffer ? new Uint8Array(content) : content;
  if (typeof data !== 'string' && !(data instanceof Uint8Array))
    throw new TypeError(
      `Expected a file's bytes or text, but got ${describe(data)}. Pass it as it was read, unparsed.`,
    );
  if (data.length > FORMAT_LIMITS.fileBytes)
    throw new FormatError(address, `It has ${data.length} bytes, over the limit of ${FORMAT_LIMITS.fileBytes}.`);
  return data;
}

/** Decodes UTF-8, UTF-16 or the encoding that an XML declaration names. Any byte order mark is removed. */
export function decodeText(content: FileContent, address = ''): string {
  const data = checkContent(content, address);
  if (typeof data === 'string') return data.replace(/^\ufeff+/, '');
  const text = decodeStrictly(data);
  // Some binary files decode without an error, but give control characters.
  const binary = text === undefined || CONTROL_CHARACTER.test(text) ? describeBinary(data) : undefined;
  if (binary) throw new FormatError(address, `Expected text, but this is ${withRemedy(binary)}`);
  if (text !== undefined) return text.replace(/^\ufeff+/, '');

  const lossy = decodeLossy(data);
  const at = lossy.indexOf('\ufffd');
  const reason =
    at === lossy.length - 1
      ? 'It ends in the middle of a character, so it seems to be cut off.'
      : `Its encoding is not valid ${encodingOf(data).toUpperCase()}. Save it as UTF-8.`;
  throw new FormatError(address, reason, new LineCounter(lossy).lineAt(at));
}

/** Like `decodeText`, but invalid bytes give U+FFFD instead of an error. */
export function decodeLossy(bytes: Uint8Array): string {
  return decodeStrictly(bytes) ?? new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Like `decodeText`, but converts every kind of line ending to one line feed. */
export function decodeLines(content: FileContent, address: string): string {
  return decodeText(content, address).replace(/\r\r?\n|\r/g, '\n');
}

/** Returns undefined if the encoding is unknown or the bytes are not valid in it. */
export function tryDecoding(bytes: Uint8Array, encoding: string | undefined): string | undefined {
  try {
    return encoding && new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeStrictly(bytes: Uint8Array): string | undefined {
  return tryDecoding(bytes, encodingOf(bytes)) ?? tryDecoding(bytes, declaredEncodingOf(bytes));
}

/** Detects UTF-16 by its byte order mark, or by the zero bytes of its first two letters. */
function encodingOf(bytes: Uint8Array): string {
  if (hasBytes(bytes, '\xff\xfe') || hasBytes(bytes, '.\0.\0')) return 'utf-16le';
  return hasBytes(bytes, '\xfe\xff') || hasBytes(bytes, '\0.\0.') ? 'utf-16be' : 'utf-8';
}

function declaredEncodingOf(bytes: Uint8Array): string | undefined {
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(String.fromCharCode(...bytes.subarray(0, 200)));
  return declared && !/^utf/i.test(declared[1]) ? declared[1] : undefined;
}

/** Converts offsets to line numbers in one pass over the text. The offsets must never decrease. */
export class LineCounter {
  #line = 1;
  #nextBreak: number;

  constructor(private readonly text: string) {
    this.#nextBreak = text.indexOf('\n');
  }

  lineAt(offset: number): number {
    while (this.#nextBreak >= 0 && this.#nextBreak < offset) {
      this.#nextBreak = this.text.indexOf('\n', this.#nextBreak + 1);
      this.#line++;
    }
    return this.#line;
  }
}
