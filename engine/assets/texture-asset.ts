import { checkChoice, checkKeys, checkPositive } from '../checks/checks.js';
import { Texture, type TextureOptions } from '../gl/texture.js';
import type { TextureSource } from '../gl/texture-source.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { toCanvasImage } from './canvas-images.js';
import { decodeImage } from './images.js';

/** Options for `textureAsset`. */
export interface TextureAssetOptions extends TextureOptions {
  /** Image pixels per view unit: 2 for art drawn at twice its size. The default is 1. */
  resolution?: number;
}

/** A PNG, JPEG, WebP, GIF, AVIF, BMP or SVG image. In Node the texture has its true size but no pixels. */
export function textureAsset(address: AssetAddress, options: TextureAssetOptions = {}): Asset<Texture> {
  const sampling = samplingOf('textureAsset', options, ['resolution']);
  const resolution = checkPositive('textureAsset: resolution', options.resolution ?? 1);
  return {
    address: checkAddress('textureAsset', address),
    _cacheKey: `texture ${resolution} ${JSON.stringify(sampling)}`,
    _origin: { type: 'texture', options },
    async read(source) {
      const image = await decodeImage(await source.bytes(), source.address);
      if (resolution === 1) return textureFor(source, image, sampling);
      const [width, height] = [image.width / resolution, image.height / resolution];
      const paint = (context: OffscreenCanvasRenderingContext2D): void =>
        context.drawImage(toCanvasImage(image), 0, 0, width, height);
      return textureFor(source, { width, height, resolution, paint }, sampling);
    },
  };
}

/** @internal Creates a texture that is freed with the asset. */
export function textureFor(source: AssetSource, image: TextureSource, sampling: TextureOptions): Texture {
  const texture = new Texture(image, sampling);
  source.onUnload(() => texture.dispose());
  return texture;
}

/** @internal Validates an asset's options, which may include `extraKeys`, and returns the sampling options. */
export function samplingOf(call: string, options: TextureOptions, extraKeys: readonly string[] = []): TextureOptions {
  checkKeys(call, options, ['filter', 'wrap', 'mipmaps', ...extraKeys]);
  const { filter = 'linear', wrap = 'clamp', mipmaps = false } = options;
  checkChoice(`${call}: filter`, filter, ['linear', 'nearest']);
  checkChoice(`${call}: wrap`, wrap, ['clamp', 'repeat', 'mirror']);
  return { filter, wrap, mipmaps };
}
