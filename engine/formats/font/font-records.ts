import { ByteReader } from '../common/byte-reader.js';
import { FormatError } from '../common/format-error.js';
import { FORMAT_LIMITS } from '../common/limits.js';
import { LineCounter, tryDecoding } from '../common/text.js';
import { ElementFields } from '../common/xml.js';

// All three BMFont encodings are read into the same flat list of info, common, page, char and kerning records.

/** Quoted values have no escapes, so a value ends at the first quote that precedes a space or the end of the line. */
const FIELD = /([^\s=]+)(?:\s*=(?:\s*"(.*?)(?:"(?=\s|$)|$)|(?:\s+(?=[-\d]))?(\S*)))?/gs;

const MAX_LINE = 1_000_000;

export function readTextRecords(text: string, address: string): ElementFields[] {
  if (new LineCounter(text).lineAt(text.length) > FORMAT_LIMITS.items)
    throw new FormatError(address, `It has more lines than the limit of ${FORMAT_LIMITS.items}.`);
  const records = text.split('\n').flatMap((line, index) => {
    if (line.length > MAX_LINE)
      throw new FormatError(address, `The line is longer than the limit of ${MAX_LINE} characters.`, index + 1);
    const [first, ...fields] = line.matchAll(FIELD);
    if (!first) return [];
    const record = new ElementFields(first[1], address, index + 1);
    for (const [, key, quoted, bare] of fields) record.set(key, quoted ?? bare ?? null);
    return record;
  });
  if (!text.endsWith('\n')) checkEnd(records);
  return records;
}

/**
 * Detects a truncated text font. The format has no end marker and its counts are often wrong, so this check is used
 * only when the file does not end with a line break.
 */
function checkEnd(records: readonly ElementFields[]): void {
  const last = records[records.length - 1];
  const kind = last.tagName.replace(/s$/, '');
  if (kind !== 'char' && kind !== 'kerning' && ('kerning'.startsWith(kind) || 'char'.startsWith(kind)))
    last.fail('The last line is unfinished, so the font seems to be cut off.');
  const declared = Number(records.find(({ tagName }) => tagName === `${kind}s`)?.string('count', '0'));
  const found = records.filter(({ tagName }) => tagName === kind).length;
  if (found + 1 < declared)
    last.fail(
      `It has ${found} of its ${declared} "${kind}" records, so it seems to be cut off. If not, correct the count.`,
    );
}

/** Each field's name and size in bytes. A negative size marks a signed field. */
type Layout = Readonly<Record<string, number>>;

const CHAR: Layout = {
  id: -4,
  x: 2,
  y: 2,
  width: 2,
  height: 2,
  xoffset: -2,
  yoffset: -2,
  xadvance: -2,
  page: 1,
  chnl: 1,
};
const COMMON: Layout = { lineHeight: 2, base: 2, scaleW: 2, scaleH: 2, pages: 2, flags: 1 };
const KERNING: Layout = { first: -4, second: -4, amount: -2 };

/** Reads version 3 of the binary format: a header, then blocks that each have a type, a size and content. */
export function readBinaryRecords(bytes: Uint8Array, address: string): ElementFields[] {
  const file = new ByteReader(bytes, address, 'binary BMFont');
  file.littleEndian = true;
  if (file.unsigned(3, 1) !== 3) file.fail('Only version 3 of binary BMFont is supported. Export it as text or XML.');
  const records: ElementFields[] = [];
  const add = (name: string, layout: Layout = {}, start = 0): ElementFields => {
    if (records.length >= FORMAT_LIMITS.items)
      file.fail(`It has more records than the limit of ${FORMAT_LIMITS.items}.`);
    const record = new ElementFields(name, address, undefined);
    let at = start;
    for (const [key, size] of Object.entries(layout)) {
      record.set(key, size < 0 ? file.signed(at, -size) : file.unsigned(at, size));
      at += Math.abs(size);
    }
    records.push(record);
    return record;
  };

  for (let end = 4; end < bytes.length; ) {
    const start = end + 5;
    const type = file.unsigned(end, 1);
    const block = file.slice(start, file.unsigned(end + 1, 4));
    end = start + block.length;
    if (type === 1) add('info', { size: -2 }, start).set('face', namesIn(block.subarray(14))[0] ?? '');
    if (type === 2) {
      const common = add('common', COMMON, start);
      common.set('packed', (common.integer('flags') & 0x81) !== 0);
    }
    if (type === 3) for (const [id, name] of namesIn(block).entries()) add('page').set('id', id).set('file', name);
    if (type === 4) for (let at = start; at < end; at += 20) add('char', CHAR, at);
    if (type === 5) for (let at = start; at < end; at += 10) add('kerning', KERNING, at);
  }
  return records;
}

function namesIn(block: Uint8Array): string[] {
  return decodeLegacy(block).split('\0', 257).filter(Boolean);
}

/** Decodes UTF-8, or else the Windows code page, which the original tool writes without declaring it. */
export function decodeLegacy(bytes: Uint8Array): string {
  return tryDecoding(bytes, 'utf-8') ?? new TextDecoder('windows-1252').decode(bytes);
}
