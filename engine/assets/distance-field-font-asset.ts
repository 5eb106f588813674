import { checkKeys } from '../checks/checks.js';
import { FormatError } from '../formats/common/format-error.js';
import { parseBitmapFont } from '../formats/font/bitmap-font.js';
import { checkFieldOptions, DistanceFieldFont, type DistanceFieldFontOptions } from '../text/distance-field-font.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';
import { loadPages } from './font-pages.js';
import { ImageLoader } from './image-loader.js';
import type { ImageAssetOptions } from './image-options.js';

/** Options for `distanceFieldFontAsset`. */
export interface DistanceFieldFontAssetOptions
  extends DistanceFieldFontOptions,
    Pick<ImageAssetOptions, 'image' | 'imageFolder'> {}

const CALL = 'distanceFieldFontAsset';

/** A distance-field font, as a BMFont in any form or as the JSON of msdf-atlas-gen, with its pages. */
export function distanceFieldFontAsset(
  address: AssetAddress,
  options: DistanceFieldFontAssetOptions = {},
): Asset<DistanceFieldFont> {
  checkKeys(CALL, options, ['image', 'imageFolder', 'range', 'type']);
  checkFieldOptions(CALL, options);
  const { range, type } = options;
  const images = new ImageLoader(CALL, options, ['range', 'type']);
  return {
    address: checkAddress(CALL, address),
    _cacheKey: images.cacheKey(`field ${range} ${type}`),
    _origin: { type: 'distanceFieldFont', options },
    async read(source) {
      const data = parseBitmapFont(...(await images.read(source)));
      if (!data.distanceField && range === undefined) {
        const remedy = `Pass "range" to ${CALL}, or load a plain font with bitmapFontAsset.`;
        throw new FormatError(source.address, `it gives no distance range. ${remedy}`);
      }
      const font = new DistanceFieldFont(data, await loadPages(source, images, data), { range, type });
      source.onUnload(() => font.dispose());
      return font;
    },
  };
}
