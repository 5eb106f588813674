import { parseBitmapFont } from '../formats/bitmap-font.js';
import type { TextureOptions } from '../gl/texture.js';
import { BitmapFont } from '../text/bitmap-font.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';
import { samplingOf, textureAsset } from './texture-asset.js';

/** A BMFont file, in text or XML, with its pages. */
export function bitmapFontAsset(address: AssetAddress, options: TextureOptions = {}): Asset<BitmapFont> {
  const sampling = samplingOf('bitmapFontAsset', options);
  return {
    address: checkAddress('bitmapFontAsset', address),
    _variant: `font ${JSON.stringify(sampling)}`,
    async read(source) {
      const data = parseBitmapFont(await source.bytes(), source.address);
      const pages = data.pages.map((page) => source.load(textureAsset(page.address, sampling)));
      return new BitmapFont(data, await Promise.all(pages));
    },
  };
}
