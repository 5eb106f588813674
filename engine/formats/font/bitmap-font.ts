import { readDocument, throwInvalidDocument } from '../common/document.js';
import { FormatError } from '../common/format-error.js';
import { resolvePath } from '../common/paths.js';
import { hasBytes } from '../common/sniff.js';
import { checkContent, decodeLines, type FileContent } from '../common/text.js';
import { ElementFields } from '../common/xml.js';
import { readAtlasGen, readRange } from './atlas-gen.js';
import { type BitmapFontData, DISTANCE_FIELD_TYPES, type GlyphData } from './font-data.js';
import { readJsonRecords } from './font-json.js';
import { decodeLegacy, readBinaryRecords, readTextRecords } from './font-records.js';

const EXPECTED = 'a BMFont';

/**
 * Parses a BMFont in text, XML, JSON or binary form, or the JSON of msdf-atlas-gen. The content decides the form. Bad data
 * throws a `FormatError`.
 *
 * @param address The file's URL or path, used in messages and to find its pages.
 */
export function parseBitmapFont(content: FileContent, address = ''): BitmapFontData {
  return parseFont(content, address, readAtlasGen);
}

/** Without `readGenerated`, the JSON of msdf-atlas-gen is refused, and its reader stays out of the bundle. */
export function parseFont(content: FileContent, address: string, readGenerated?: typeof readAtlasGen): BitmapFontData {
  const data = checkContent(content, address);
  const isText = typeof data === 'string';
  if (!isText && hasBytes(data, 'BMF'))
    return { format: 'binary', ...readFont(readBinaryRecords(data, address), address) };
  const mayBeLegacy = !isText && hasBytes(data, 'info');
  const text = decodeLines(mayBeLegacy ? decodeLegacy(data) : data, address);
  if (/^(info|common)\s/.test(text.trimStart()))
    return { format: 'text', ...readFont(readTextRecords(text, address), address) };

  const root = readDocument(text, address, EXPECTED);
  if (root instanceof ElementFields) {
    if (root.tagName !== 'font') throwInvalidDocument(root, EXPECTED);
    const elements = root.children.flatMap((child) => [child, ...child.children]);
    return { format: 'xml', ...readFont(elements, address) };
  }
  if (root.has('chars')) return { format: 'text', jsonFormat: 'bmfont', ...readFont(readJsonRecords(root), address) };
  if (readGenerated && root.has('atlas')) return { format: 'text', jsonFormat: 'atlas-gen', ...readGenerated(root) };
  return throwInvalidDocument(root, EXPECTED);
}

function readFont(records: readonly ElementFields[], address: string): Omit<BitmapFontData, 'format'> {
  const all = (name: string): ElementFields[] => records.filter(({ tagName }) => tagName === name);
  const required = (name: string): ElementFields[] => {
    if (all(name).length > 0) return all(name);
    throw new FormatError(
      address,
      `The font has no "${name}" record, so it seems to be cut off.`,
      records.at(-1)?.line,
    );
  };
  const [common] = required('common');
  const info = all('info').at(0);
  const pages = required('page').sort((first, second) => first.integer('id') - second.integer('id'));
  const pageIndices = new Map(pages.map((page, index) => [page.integer('id'), index]));
  const glyphs = required('char').map((char) => readGlyph(char, pageIndices));
  if (common.boolean('packed'))
    common.fail(
      'Glyphs packed into colour channels are not supported. Export with "Pack chars in multiple channels" off.',
    );

  const kernings = new Map<number, Map<number, number>>();
  for (const pair of all('kerning')) {
    const first = readId(pair, 'first');
    kernings.set(first, (kernings.get(first) ?? new Map()).set(readId(pair, 'second'), pair.number('amount')));
  }
  return {
    face: info?.name('face', '') ?? '',
    size: info?.number('size', 0) || common.number('lineHeight'),
    lineHeight: common.number('lineHeight', undefined, 0),
    base: common.number('base', common.number('lineHeight')),
    pages: pages.map((page) => ({ file: page.string('file'), address: resolvePath(address, page.string('file')) })),
    glyphs: new Map(glyphs.map((glyph) => [glyph.id, glyph])),
    kernings,
    ...readDistanceField(all('distanceField').at(0), common),
  };
}

/** Some tools write the range on the `common` line, with no type. A bad value there is skipped, like any unknown key. */
function readDistanceField(
  record: ElementFields | undefined,
  common: ElementFields,
): Pick<BitmapFontData, 'distanceField'> {
  if (!record) {
    const range = Number(common.get('distanceRange'));
    return range > 0 && range < Infinity ? { distanceField: { range } } : {};
  }
  const type = record.has('fieldType') && { type: record.choice('fieldType', DISTANCE_FIELD_TYPES) };
  return { distanceField: { ...type, range: readRange(record) } };
}

function readGlyph(char: ElementFields, pageIndices: ReadonlyMap<number, number>): GlyphData {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => char.number(key, undefined, 0));
  const page = pageIndices.get(char.integer('page', 0, -1)) ?? (width * height === 0 ? 0 : undefined);
  return {
    id: readId(char, 'id'),
    x,
    y,
    width,
    height,
    xOffset: char.number('xoffset'),
    yOffset: char.number('yoffset'),
    xAdvance: char.number('xadvance'),
    page: page ?? char.throwInvalid('page', 'the id of one of the pages'),
  };
}

/** Reads a character id. Some tools write -1 as an unsigned number. */
const readId = (record: ElementFields, key: string): number => record.integer(key, undefined, -1, 0xffffffff) | 0;
