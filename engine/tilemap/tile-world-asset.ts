import { type Asset, type AssetAddress, type AssetSource, customAsset, finalAddressOf } from '../assets/asset.js';
import { setOrigin } from '../assets/asset-origin.js';
import type { ImageAssetOptions, ImageOverride } from '../assets/image-options.js';
import { isAsset } from '../assets/is-asset.js';
import { tileMapAsset } from '../assets/tile-map-asset.js';
import { checkKeys, describe } from '../checks/checks.js';
import { isRecord } from '../checks/is-record.js';
import { FormatError } from '../formats/common/format-error.js';
import { checkFileNames, parseTiledWorld, type TiledWorldMapData } from '../formats/tiled/tiled-world.js';
import { Rect } from '../math/rect.js';
import { TileMap } from './tile-map.js';
import { TileWorld } from './tile-world.js';
import { placeMap, type WorldPlace } from './world-map.js';

/** Options for `tileWorldAsset`. Those for images apply to every map. */
export interface TileWorldAssetOptions extends ImageAssetOptions {
  /** The names of the files beside the world, for its patterns to match. A browser cannot list a folder. */
  fileNames?: readonly string[];
}

/** A Tiled `.world` file. It loads only those maps whose size the file does not give. Each map has its own `asset`. */
export function tileWorldAsset(address: AssetAddress, options: TileWorldAssetOptions = {}): Asset<TileWorld> {
  if (!(address instanceof URL) && (typeof address !== 'string' || address === ''))
    throw new TypeError(`tileWorldAsset: expected a path or a URL, but got ${describe(address)}.`);
  checkKeys('tileWorldAsset', options, ['filter', 'wrap', 'mipmaps', 'image', 'imageFolder', 'fileNames']);
  const { fileNames, ...mapOptions } = options;
  checkFileNames('tileWorldAsset', fileNames);
  // A bad option for the images throws here, and not when the first map loads.
  tileMapAsset(address, mapOptions);
  return customAsset(address, async (source) => {
    const data = parseTiledWorld(await source.bytes(), finalAddressOf(source), fileNames);
    const resolved = withAbsolutePaths(source, mapOptions);
    const world = new TileWorld(data, await Promise.all(data.maps.map((map) => placeOf(source, map, resolved))));
    setOrigin(world, { type: 'tileWorld', address: source.address, options });
    return world;
  });
}

async function placeOf(source: AssetSource, map: TiledWorldMapData, options: ImageAssetOptions): Promise<WorldPlace> {
  const { name, address, width, height } = map;
  // A later load does not know where the world came from, so it cannot make this check.
  if (/^file:/i.test(address) && !source.address.startsWith('file:'))
    throw new FormatError(source.address, `it names ${address}, which is on a disk. Export it with relative paths.`);
  const asset = tileMapAsset(address, options);
  const corner = { x: map.x, y: 0 - map.y };
  if (width > 0) return { name, asset, corner, bounds: new Rect(corner.x, corner.y - height, width, height) };

  const { x, y, bounds } = placeMap(new TileMap(await source.load(asset)), corner);
  return { name, asset, corner, bounds: new Rect(x + bounds.x, y + bounds.y, bounds.width, bounds.height) };
}

/** The options' paths are relative to the `base` of the world's load, and a map may be loaded with another. */
function withAbsolutePaths(source: AssetSource, options: ImageAssetOptions): ImageAssetOptions {
  const resolve = (value: ImageOverride): ImageOverride => {
    if (typeof value === 'string') return source.resolve(value);
    if (!isAsset(value)) return value;
    return { ...value, address: source.resolve(value.address), read: (inner) => value.read(inner) };
  };
  const { image, imageFolder } = options;
  const resolveAll = (given: NonNullable<typeof image>): typeof image => {
    if (Array.isArray(given)) return given.map(resolve);
    if (isAsset(given) || !isRecord(given)) return resolve(given as ImageOverride);
    return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, resolve(value)]));
  };
  return { ...options, image: image && resolveAll(image), imageFolder: imageFolder && source.resolve(imageFolder) };
}
