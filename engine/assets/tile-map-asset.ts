import type { TiledMapData } from '../formats/tiled-data.js';
import { parseTiledMapAsync } from '../formats/tiled-map.js';
import type { Texture, TextureOptions } from '../gl/texture.js';
import { type Asset, type AssetAddress, checkAddress } from './asset.js';
import { samplingOf, textureAsset } from './texture-asset.js';

/** What `new TileMap` takes. */
export interface LoadedTileMap {
  readonly data: TiledMapData;
  /** One for each address in `data.images`. */
  readonly textures: ReadonlyMap<string, Texture>;
}

/** A Tiled map, in XML or JSON, with its tilesets, templates and images. */
export function tileMapAsset(address: AssetAddress, options: TextureOptions = {}): Asset<LoadedTileMap> {
  const sampling = samplingOf('tileMapAsset', options);
  return {
    address: checkAddress('tileMapAsset', address),
    _variant: `map ${JSON.stringify(sampling)}`,
    async read(source) {
      const data = await parseTiledMapAsync(await source.bytes(), source.address, (file) => source.bytes(file));
      const images = data.images.map(
        async (image) => [image, await source.load(textureAsset(image, sampling))] as const,
      );
      return { data, textures: new Map(await Promise.all(images)) };
    },
  };
}
