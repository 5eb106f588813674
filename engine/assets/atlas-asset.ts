import { checkPositive } from '../checks/checks.js';
import { parseAtlas } from '../formats/atlas/atlas.js';
import type { AtlasData } from '../formats/atlas/atlas-data.js';
import { FormatError } from '../formats/common/format-error.js';
import { resolvePath } from '../formats/common/paths.js';
import { loadReferenced } from './alternatives.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from './asset.js';
import { Atlas } from './atlas.js';
import { regionsOf } from './atlas-regions.js';
import { ImageLoader } from './image-loader.js';
import type { ImageAssetOptions } from './image-options.js';
import { type TextureAssetOptions, textureFor } from './texture-asset.js';

/** Options for `atlasAsset`. */
export interface AtlasAssetOptions extends TextureAssetOptions, ImageAssetOptions {}

/** One file of an atlas, with its URL after any redirects. */
interface PackFile {
  readonly address: string;
  readonly data: AtlasData;
}

const MAX_PACKS = 256;

/** A TexturePacker or Aseprite JSON file, or a cocos2d plist, with its images and its linked packs. */
export function atlasAsset(address: AssetAddress, options: AtlasAssetOptions = {}): Asset<Atlas> {
  const images = new ImageLoader('atlasAsset', options, ['resolution']);
  const resolution = checkPositive('atlasAsset: resolution', options.resolution ?? 1);
  return {
    address: checkAddress('atlasAsset', address),
    _cacheKey: images.cacheKey(`atlas ${resolution}`),
    async read(source) {
      const packs = (await readPacks(source, images)).map(async (pack, index) => {
        const addresses = pack.data.pages.map((page) => page.address);
        // A list in `image` applies only to the pages of the first file.
        const pages = await (index === 0
          ? images.loadAll(source, addresses)
          : Promise.all(addresses.map((page) => images.load(source, page))));
        const regions = regionsOf({
          ...pack,
          pages,
          resolution,
          makeTexture: (image) => textureFor(source, image, images.sampling),
        });
        return { data: pack.data, regions };
      });
      return new Atlas(await Promise.all(packs), resolution);
    },
  };
}

/** Reads the atlas file and the files that it links to. The order does not depend on which arrives first. */
async function readPacks(source: AssetSource, images: ImageLoader): Promise<PackFile[]> {
  const readPack = async (file: string): Promise<PackFile> => {
    const [bytes, address] = await images.read(source, file);
    return { address: address || file, data: parseAtlas(bytes, address) };
  };
  const packs = [await readPack(source.address)];
  // Linked packs may name the first file without the manifest's query, or with a query of their own.
  const seen = new Set([source.address, packs[0].address].map((file) => file.replace(/[?#].*/, '')));
  for (let batch = [...packs]; batch.length > 0; ) {
    const linked = batch.flatMap(({ address, data }) => data.relatedPacks.map((name) => resolvePath(address, name)));
    const wanted = [...new Set(linked)].filter((file) => !seen.has(file) && !seen.has(file.replace(/%3F[^/]*$/, '')));
    if (packs.length + wanted.length > MAX_PACKS)
      throw new FormatError(source.address, `it links over ${MAX_PACKS} packs. Use larger pages.`);
    batch = await Promise.all(wanted.map((file) => loadReferenced(file, readPack)));
    for (const file of [...wanted, ...batch.map((pack) => pack.address)]) seen.add(file);
    packs.push(...batch);
  }
  return packs;
}
