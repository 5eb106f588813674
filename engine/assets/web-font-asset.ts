import { checkKeys, warnOnce } from '../checks/checks.js';
import { FormatError } from '../formats/common/format-error.js';
import { describeContent } from '../formats/common/sniff.js';
import { Font } from '../text/font.js';
import { FontFile } from '../text/font-file.js';
import { addLoadedFont } from '../text/loaded-fonts.js';
import { refreshFonts } from '../text/platform-metrics.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { parseFontFile } from './font-library.js';
import { nodeProcess } from './nodejs.js';

/** Options for `webFontAsset`. */
export interface WebFontAssetOptions {
  /** The font's CSS family name on the page. By default a name is derived from the file's contents. */
  family?: string;
  /** The weight of the font in the file, from 1 to 1000. The default is 400. */
  weight?: number;
  /** Whether the font in the file is italic. */
  italic?: boolean;
}

/** In Node, what starts measuring a font from its file. It runs when the font is delivered, which a replay repeats exactly. */
const starters = /* @__PURE__ */ new WeakMap<Font, () => void>();

/**
 * A WOFF2, WOFF, TrueType or OpenType file. The font stays registered with the page until it is unloaded. In Node, text is
 * measured from the file for that long.
 */
export function webFontAsset(address: AssetAddress, options: WebFontAssetOptions = {}): Asset<Font> {
  checkAddress('webFontAsset', address);
  checkKeys('webFontAsset', options, ['family', 'weight', 'italic']);
  const { family } = options;
  // A temporary Font validates the options and fills in their defaults. The real family name may depend on the file.
  const { weight, italic } = new Font(family ?? 'serif', { weight: options.weight, italic: options.italic });
  return {
    address,
    _cacheKey: `face ${family} ${weight} ${italic}`,
    _origin: { type: 'webFont', options },
    async read(source) {
      const bytes = await source.bytes();
      const hasPage = typeof FontFace !== 'undefined';
      if (!hasPage) checkFontFile(bytes, source.address);
      const font = new Font(family ?? familyOf(bytes), { weight, italic });
      const face = hasPage ? await addToPage(font, bytes, source.address) : undefined;
      const file = hasPage ? undefined : await readFile(source, bytes, weight);
      let stopMeasuring: (() => void) | undefined;
      if (file)
        starters.set(font, () => void (stopMeasuring ??= addLoadedFont({ font, file, app: new WeakRef(source.app) })));
      source.onUnload(() => {
        starters.delete(font);
        stopMeasuring?.();
        if (face) fontSet().delete(face);
        refreshFonts();
      });
      return font;
    },
    _onLoaded(font) {
      starters.get(font)?.();
      refreshFonts();
    },
  };
}

/** A font that the library cannot read has always loaded in Node, so it only loses its metrics. */
async function readFile({ address }: AssetSource, bytes: Uint8Array, weight: number): Promise<FontFile | undefined> {
  const node = nodeProcess();
  try {
    return node && new FontFile(await parseFontFile(node, bytes, address), weight);
  } catch (error) {
    warnOnce(
      `webFontAsset: ${address} could not be read for its metrics (${String(error)}), so its text is estimated.`,
    );
    return undefined;
  }
}

/** A worker has its fonts on its global object. */
const fontSet = (): FontFaceSet => (globalThis.document ?? globalThis).fonts;

async function addToPage({ family, weight, italic }: Font, bytes: Uint8Array, address: string): Promise<FontFace> {
  const descriptors = { weight: String(weight), style: italic ? 'italic' : 'normal' };
  const face = new FontFace(family, bytes as Uint8Array<ArrayBuffer>, descriptors);
  await face.load().catch(() => {
    checkFontFile(bytes, address); // The header may give a better reason.
    throw new FormatError(address, 'this browser refused the font. It may be damaged: export it again.');
  });
  fontSet().add(face);
  return face;
}

/** Derives a name from the bytes. The URL differs between a page and Node, and a replay needs the same name in both. */
function familyOf(bytes: Uint8Array): string {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x1000193), 0x811c9dc5);
  return `font-${(hash >>> 0).toString(36)}`;
}

function checkFontFile(bytes: Uint8Array, address: string): void {
  const tag = String.fromCharCode(...bytes.subarray(0, 4));
  if (!['wOFF', 'wOF2', 'OTTO', 'true', 'ttcf', '\0\x01\0\0'].includes(tag)) {
    const kind = describeContent(bytes);
    const remedy = /BMFont|JSON|XML/.test(kind)
      ? ' A font with pages takes bitmapFontAsset or distanceFieldFontAsset.'
      : '';
    throw new FormatError(address, `expected a WOFF2, WOFF, TrueType or OpenType font, but it is ${kind}.${remedy}`);
  }
  if (declaredSize(tag, new DataView(bytes.buffer, bytes.byteOffset, bytes.length)) > bytes.length)
    throw new FormatError(address, `the font is cut off after ${bytes.length} bytes. Copy or export it again.`);
}

function declaredSize(tag: string, view: DataView): number {
  if (view.byteLength < 12) return 12;
  if (tag === 'ttcf') return 0;
  if (tag.startsWith('wOF')) return view.getUint32(8);
  // The table directory has 16-byte records, each of which ends with its table's offset and length.
  let size = 12 + 16 * view.getUint16(4);
  if (size > view.byteLength) return size;
  for (let at = size - 8; at > 12; at -= 16) size = Math.max(size, view.getUint32(at) + view.getUint32(at + 4));
  return size;
}
