import { checkChoice, checkKeys, checkPositive } from '../checks/checks.js';
import { Texture, type TextureOptions } from '../gl/texture.js';
import type { TextureSource } from '../gl/texture-source.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { drawSource } from './draw-source.js';
import { decodePicture } from './images.js';

/** Options for `textureAsset`. */
export interface TextureAssetOptions extends TextureOptions {
  /** Pixels for each view unit: 2 for art drawn at twice its size. 1 by default. */
  resolution?: number;
}

/** A PNG, JPEG, WebP, GIF, AVIF, BMP or SVG. In Node it has its true size and no pixels. */
export function textureAsset(address: AssetAddress, options: TextureAssetOptions = {}): Asset<Texture> {
  const sampling = samplingOf('textureAsset', options, ['resolution']);
  const resolution = checkPositive('textureAsset: resolution', options.resolution ?? 1);
  return {
    address: checkAddress('textureAsset', address),
    _cacheKey: `texture ${resolution} ${JSON.stringify(sampling)}`,
    async read(source) {
      const picture = await decodePicture(await source.bytes(), source.address);
      if (resolution === 1) return textureFor(source, picture, sampling);
      const [width, height] = [picture.width / resolution, picture.height / resolution];
      const paint = (context: OffscreenCanvasRenderingContext2D): void =>
        context.drawImage(drawSource(picture), 0, 0, width, height);
      return textureFor(source, { width, height, resolution, paint }, sampling);
    },
  };
}

/** @internal A texture that is freed with the asset. */
export function textureFor(source: AssetSource, picture: TextureSource, sampling: TextureOptions): Texture {
  const texture = new Texture(picture, sampling);
  source.onUnload(() => texture.dispose());
  return texture;
}

/** @internal Checks an asset's options, of which `more` are its own, and returns those for its textures. */
export function samplingOf(call: string, options: TextureOptions, more: readonly string[] = []): TextureOptions {
  checkKeys(call, options, ['filter', 'wrap', 'mipmaps', ...more]);
  const { filter = 'linear', wrap = 'clamp', mipmaps = false } = options;
  checkChoice(`${call}: filter`, filter, ['linear', 'nearest']);
  checkChoice(`${call}: wrap`, wrap, ['clamp', 'repeat', 'mirror']);
  return { filter, wrap, mipmaps };
}
