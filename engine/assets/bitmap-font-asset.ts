import { parseBitmapFont } from '../formats/bitmap-font.js';
import type { TextureOptions } from '../gl/texture.js';
import { BitmapFont } from '../text/bitmap-font.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';
import { retouched } from './draw-source.js';
import { isOpaqueGreyPng } from './png-chunks.js';
import { samplingOf, textureAsset, textureFor } from './texture-asset.js';

/** A BMFont file, in text or XML, with its pages. */
export function bitmapFontAsset(address: AssetAddress, options: TextureOptions = {}): Asset<BitmapFont> {
  const sampling = samplingOf('bitmapFontAsset', options);
  return {
    address: checkAddress('bitmapFontAsset', address),
    _variant: `font ${JSON.stringify(sampling)}`,
    async read(source) {
      const data = parseBitmapFont(await source.bytes(), source.address);
      const pages = data.pages.map(async (page) => {
        const texture = await source.load(textureAsset(page.address, sampling));
        if (!isOpaqueGreyPng(await source.bytes(page.address))) return texture;
        return textureFor(source, retouched(texture, greyToAlpha), sampling);
      });
      return new BitmapFont(data, await Promise.all(pages));
    },
  };
}

/** At 8 bits, BMFont writes how much ink there is as a shade of grey. */
function greyToAlpha(bytes: Uint8ClampedArray): void {
  for (let at = 0; at < bytes.length; at += 4) {
    bytes[at + 3] = bytes[at];
    bytes.fill(255, at, at + 3);
  }
}
