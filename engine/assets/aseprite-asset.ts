import { checkPositive } from '../checks/checks.js';
import { parseAseprite } from '../formats/aseprite/aseprite.js';
import type { AsepriteOptions } from '../formats/aseprite/aseprite-data.js';
import { checkLayerOptions } from '../formats/aseprite/chosen-layers.js';
import { DEFAULT_CLIP, forwardClip } from '../formats/atlas/numbered-clips.js';
import type { Texture } from '../gl/texture.js';
import type { TextureSource } from '../gl/texture-source.js';
import { packFrames } from './aseprite-pages.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';
import { ATLAS_FRAMES, Atlas } from './atlas.js';
import { regionsOf } from './atlas-regions.js';
import { samplingOf, type TextureAssetOptions, textureFor } from './texture-asset.js';

/** Options for `asepriteAsset`. */
export interface AsepriteAssetOptions extends TextureAssetOptions, AsepriteOptions {}

/** The clear pixels between frames. With mipmaps, the larger gap keeps frames apart down to an eighth of their size. */
const [GAP, MIPMAP_GAP] = [1, 16];

/**
 * An asset for an `.aseprite` or `.ase` file, which loads as an `Atlas`. The frames are named by their numbers from
 * `'0'`, and each tag is a clip. The clip `'default'` plays every frame.
 */
export function asepriteAsset(address: AssetAddress, options: AsepriteAssetOptions = {}): Asset<Atlas> {
  const sampling = samplingOf('asepriteAsset', options, ['resolution', 'layers', 'ignoreLayers']);
  const resolution = checkPositive('asepriteAsset: resolution', options.resolution ?? 1);
  const choice = checkLayerOptions('asepriteAsset', options);
  return {
    address: checkAddress('asepriteAsset', address),
    _cacheKey: `aseprite ${JSON.stringify([resolution, sampling, choice])}`,
    _origin: { type: 'aseprite', options, frames: ATLAS_FRAMES },
    async read(source) {
      const file = parseAseprite(await source.bytes(), source.address, choice);
      const { pages, frames } = packFrames(file, sampling.mipmaps ? MIPMAP_GAP : GAP);
      const names = frames.map(({ name }) => name);
      const clips = file.clips.length > 0 ? file.clips : [forwardClip(DEFAULT_CLIP, names)];
      const data = { frames, clips, slices: file.slices, scale: 1 };
      const makeTexture = (image: TextureSource): Texture => textureFor(source, image, sampling);
      const regions = regionsOf({
        address: source.address,
        data,
        pages: pages.map(makeTexture),
        resolution,
        makeTexture,
      });
      return new Atlas([{ data, regions }], resolution);
    },
  };
}
