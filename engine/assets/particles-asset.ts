import type { ParticleData } from '../formats/particle-data.js';
import { parseParticles } from '../formats/particles.js';
import { Texture, type TextureOptions } from '../gl/texture.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { flipRows } from './draw-source.js';
import { decodePicture } from './images.js';
import { samplingOf, textureAsset, textureFor } from './texture-asset.js';

/** What `new ParticleEmitter` takes. */
export interface LoadedParticles {
  readonly data: ParticleData;
  /** Undefined when the file neither holds nor names one. */
  readonly texture?: Texture | undefined;
}

/** Options for `particlesAsset`. */
export interface ParticlesAssetOptions extends TextureOptions {
  /** Stands in for the image that the file holds or names. A path is taken from `base`. */
  image?: AssetAddress | Texture;
}

/** A cocos2d particle plist, with the image that it holds or names. */
export function particlesAsset(address: AssetAddress, options: ParticlesAssetOptions = {}): Asset<LoadedParticles> {
  const sampling = samplingOf('particlesAsset', options, ['image']);
  const { image } = options;
  if (image !== undefined && !(image instanceof Texture)) checkAddress('particlesAsset: image', image);

  async function textureOf(source: AssetSource, data: ParticleData): Promise<Texture | undefined> {
    if (image instanceof Texture) return image;
    if (!image && data.embeddedTexture) {
      const { width, height, pixels, bytes } = data.embeddedTexture;
      const picture = pixels
        ? { width, height, pixels: flipRows(pixels, width) }
        : await decodePicture(bytes, source.address);
      return textureFor(source, picture, sampling);
    }
    const file = image ?? data.textureAddress;
    return file ? source.load(textureAsset(source.resolve(file), sampling)) : undefined;
  }

  return {
    address: checkAddress('particlesAsset', address),
    _variant: image ? undefined : `particles ${JSON.stringify(sampling)}`,
    async read(source) {
      const data = parseParticles(await source.bytes(), source.address);
      return { data, texture: await textureOf(source, data) };
    },
  };
}
