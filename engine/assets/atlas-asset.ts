import { parseAtlas } from '../formats/atlas.js';
import type { AtlasData } from '../formats/atlas-data.js';
import { FormatError } from '../formats/format-error.js';
import { resolvePath } from '../formats/paths.js';
import { Texture } from '../gl/texture.js';
import { checkPositive } from '../math/checks.js';
import { stemOf } from './addresses.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { Atlas } from './atlas.js';
import { regionsOf } from './atlas-regions.js';
import { samplingOf, type TextureAssetOptions, textureAsset, textureFor } from './texture-asset.js';

/** Options for `atlasAsset`. */
export interface AtlasAssetOptions extends TextureAssetOptions {
  /** Stands in for the image that the file names, or for each of its pages in turn. A path is taken from `base`. */
  image?: AssetAddress | Texture | readonly (AssetAddress | Texture)[];
}

const MOST_PACKS = 256;

/** A TexturePacker or Aseprite JSON file, or a cocos2d plist, with its images and the packs that it links to. */
export function atlasAsset(address: AssetAddress, options: AtlasAssetOptions = {}): Asset<Atlas> {
  const sampling = samplingOf('atlasAsset', options, ['resolution', 'image']);
  const resolution = checkPositive('atlasAsset: resolution', options.resolution ?? 1);
  const given = [options.image ?? []].flat();
  for (const image of given) if (!(image instanceof Texture)) checkAddress('atlasAsset: image', image);

  async function pagesOf(source: AssetSource, { pages }: AtlasData, standIns: typeof given): Promise<Texture[]> {
    if (standIns.length > 0 && standIns.length !== pages.length)
      throw new Error(`it has ${pages.length} pages, but "image" gives ${standIns.length}. Give one for each.`);
    return Promise.all(
      pages.map(async (page, index) => {
        const image = standIns[index] ?? page.address;
        return image instanceof Texture ? image : source.load(textureAsset(source.resolve(image), sampling));
      }),
    );
  }

  return {
    address: checkAddress('atlasAsset', address),
    _variant: given.length > 0 ? undefined : `atlas ${resolution} ${JSON.stringify(sampling)}`,
    async read(source) {
      const packs = [...(await readPacks(source, given.length > 0))].map(async ([file, data], index) => {
        const pages = await pagesOf(source, data, index === 0 ? given : []);
        const regions = regionsOf({
          address: file,
          data,
          pages,
          resolution,
          makeTexture: (picture) => textureFor(source, picture, sampling),
        });
        return { data, regions };
      });
      return new Atlas(await Promise.all(packs), resolution);
    },
  };
}

/** The file and those that it links to, by address. They come in the same order whichever arrives first. */
async function readPacks(source: AssetSource, hasImages: boolean): Promise<Map<string, AtlasData>> {
  // A file that a bundler has inlined has no folder to find its image in, and needs none if it was given one.
  const baseOf = (file: string): string => (hasImages && stemOf(file) === undefined ? '' : file);
  const packs = new Map<string, AtlasData>();
  // Its siblings name it without the query that the manifest may have added.
  const seen = new Set([source.address.replace(/[?#].*/, '')]);
  for (let wave = [source.address]; wave.length > 0; ) {
    const read = await Promise.all(
      wave.map(async (file) => [file, parseAtlas(await source.bytes(file), baseOf(file))] as const),
    );
    wave = [];
    for (const [file, data] of read) {
      packs.set(file, data);
      for (const sibling of data.relatedPacks.map((name) => resolvePath(file, name))) {
        if (!seen.has(sibling)) wave.push(sibling);
        seen.add(sibling);
      }
    }
    if (seen.size > MOST_PACKS)
      throw new FormatError(source.address, `it links over ${MOST_PACKS} packs. Use larger pages.`);
  }
  return packs;
}
