import { Fields, parseNumber } from '../common/fields.js';
import { FormatError, quote } from '../common/format-error.js';
import { FORMAT_LIMITS } from '../common/limits.js';

/** A page or a region of a libGDX atlas: a line with its name, and the `key: value` lines that follow. */
export class GdxRecord extends Fields {
  constructor(
    readonly title: string,
    private readonly followsBlank: boolean,
    address: string,
    line: number,
  ) {
    super(address, line);
  }

  /** Editors add and remove blank lines, so a record's keys decide before its position does. */
  get isPage(): boolean {
    if (this.has('xy') || this.has('bounds')) return false;
    return this.has('filter') || this.has('format') || this.has('pma') || (this.followsBlank && !this.has('orig'));
  }

  /** Reads `count` numbers with commas between them. */
  numbers(key: string, count: number, min = -Infinity): number[] {
    const parts = this.string(key, '').split(',', count + 1);
    const numbers = parts.map(parseNumber);
    if (numbers.length === count && numbers.every((number) => Number.isFinite(number) && number >= min)) return numbers;
    return this.throwInvalid(key, `${count} numbers${min === 0 ? ', 0 or more,' : ''} with commas between them`);
  }
}

/** Splits a libGDX atlas, whose lines end in line feeds, into its records. Entries before the first name are skipped. */
export function readGdxRecords(text: string, address: string): GdxRecord[] {
  checkLineCount(text, address);
  const records: GdxRecord[] = [];
  let followsBlank = true;
  for (const [index, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    const colon = line.indexOf(':');
    // The colon of a drive letter or a URL belongs to a page's name.
    if (colon < 0 || /^[\\/]/.test(line.slice(colon + 1))) {
      if (line) records.push(new GdxRecord(line, followsBlank, address, index + 1));
      followsBlank = !line;
      continue;
    }
    const record = records.at(-1);
    if (!record) continue;
    const key = line.slice(0, colon).trim();
    if (record.has(key)) {
      const reason = `${quote(record.title)} has ${quote(key)} twice. A region's name may be missing, or have a colon in it.`;
      throw new FormatError(address, reason, index + 1);
    }
    record.set(key, line.slice(colon + 1).trim(), index + 1);
    followsBlank = false;
  }
  return records;
}

function checkLineCount(text: string, address: string): void {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
    if (++count > FORMAT_LIMITS.items)
      throw new FormatError(address, `It has more lines than the limit of ${FORMAT_LIMITS.items}.`, count);
  }
}
