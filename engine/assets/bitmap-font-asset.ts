import { warnOnce } from '../checks/checks.js';
import { FormatError } from '../formats/common/format-error.js';
import { parseFont } from '../formats/font/bitmap-font.js';
import type { BitmapFontData } from '../formats/font/font-data.js';
import { isOpaqueGreyPng } from '../formats/image/png-chunks.js';
import type { Texture } from '../gl/texture.js';
import { BitmapFont } from '../text/bitmap-font.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { mapPixels } from './canvas-images.js';
import { loadPages } from './font-pages.js';
import { ImageLoader } from './image-loader.js';
import type { ImageAssetOptions } from './image-options.js';
import { textureFor } from './texture-asset.js';

/** A BMFont file, in text, XML, JSON or binary form, with its pages. */
export function bitmapFontAsset(address: AssetAddress, options: ImageAssetOptions = {}): Asset<BitmapFont> {
  const images = new FontPageLoader('bitmapFontAsset', options);
  return {
    address: checkAddress('bitmapFontAsset', address),
    _cacheKey: images.cacheKey('font'),
    _origin: { type: 'bitmapFont', options },
    async read(source) {
      const data = parseFont(...(await images.read(source)));
      checkPlain(data, source.address);
      return new BitmapFont(data, await loadPages(source, images, data));
    },
  };
}

function checkPlain({ distanceField, jsonFormat }: BitmapFontData, address: string): void {
  if (!distanceField) return;
  const reason = 'it is a distance-field font. Load it with distanceFieldFontAsset.';
  if (distanceField.type || jsonFormat) throw new FormatError(address, reason);
  // A file with only a range on its `common` line has always loaded, so it still does.
  warnOnce(`bitmapFontAsset: ${address}: ${reason}`);
}

class FontPageLoader extends ImageLoader {
  protected override async loadFile(source: AssetSource, url: string): Promise<Texture> {
    const texture = await super.loadFile(source, url);
    if (!isOpaqueGreyPng(await source.bytes(url))) return texture;
    return textureFor(source, mapPixels(texture, greyToAlpha), this.sampling);
  }
}

/** In an 8-bit page, BMFont stores a glyph's coverage as a shade of grey. */
function greyToAlpha(bytes: Uint8ClampedArray): void {
  for (let at = 0; at < bytes.length; at += 4) {
    bytes[at + 3] = bytes[at];
    bytes.fill(255, at, at + 3);
  }
}
