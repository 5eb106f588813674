import type { ParticleData } from '../formats/particles/particle-data.js';
import { parseParticles } from '../formats/particles/particles.js';
import type { Texture } from '../gl/texture.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { flipRows } from './canvas-images.js';
import { ImageLoader } from './image-loader.js';
import type { ImageAssetOptions } from './image-options.js';
import { decodeImage } from './images.js';
import { textureFor } from './texture-asset.js';

/** A loaded particle file, which is the argument of `new ParticleEmitter`. */
export interface LoadedParticles {
  /** The settings that the file holds. */
  readonly data: ParticleData;
  /** The particles' texture. It is undefined when the file neither embeds nor names an image. */
  readonly texture?: Texture | undefined;
}

/** Options for `particlesAsset`. */
export interface ParticlesAssetOptions extends ImageAssetOptions {}

/** A cocos2d particle plist, with the image that the file embeds or names. */
export function particlesAsset(address: AssetAddress, options: ParticlesAssetOptions = {}): Asset<LoadedParticles> {
  const images = new ImageLoader('particlesAsset', options);

  async function textureOf(source: AssetSource, data: ParticleData): Promise<Texture | undefined> {
    if (data.textureAddress || images.overrides.inOrder.length > 0)
      return (await images.loadAll(source, [data.textureAddress ?? '']))[0];
    if (!data.embeddedTexture) return undefined;
    const { width, height, pixels, bytes } = data.embeddedTexture;
    const image = pixels
      ? { width, height, pixels: flipRows(pixels, width) }
      : await decodeImage(bytes, source.address);
    return textureFor(source, image, images.sampling);
  }

  return {
    address: checkAddress('particlesAsset', address),
    _cacheKey: images.cacheKey('particles'),
    _origin: { type: 'particles', options },
    async read(source) {
      const data = parseParticles(...(await images.read(source)));
      return { data, texture: await textureOf(source, data) };
    },
  };
}
