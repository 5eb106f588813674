import { loadReferenced } from '../assets/alternatives.js';
import { type Asset, type AssetAddress, type AssetSource, checkAddress } from '../assets/asset.js';
import { type AssetFrames, setOrigin } from '../assets/asset-origin.js';
import type { Atlas } from '../assets/atlas.js';
import type { ImageAssetOptions } from '../assets/image-options.js';
import { describe } from '../checks/checks.js';
import type { LdtkLevelData } from '../formats/ldtk/ldtk-data.js';
import { LdtkReader } from '../formats/ldtk/ldtk-reader.js';
import { findNamed } from '../tilemap/lookup.js';
import { LdtkImages } from './ldtk-images.js';
import { LdtkProject } from './maps/ldtk-project.js';
import type { FullLevel } from './maps/level-data.js';

/** Options for `ldtkAsset`. */
export interface LdtkAssetOptions extends ImageAssetOptions {
  /** The names or iids of the levels to load with the project. All by default. Any other level has its own `asset`. */
  preload?: readonly string[];
  /** Pass `asepriteAsset` if a tileset or a background is an Aseprite file. */
  aseprite?: (address: AssetAddress) => Asset<Atlas>;
}

/** @internal A scene file names a level by its name, or by its iid if an earlier level has the same name. */
export const LEVEL_FRAMES: AssetFrames<LdtkProject> = {
  names: (project) => project.maps.map((level) => (project.map(level.name) === level ? level.name : level.iid)),
  get: (project, name) => project.map(name),
};

/** An LDtk project, with its levels and the images that they use. */
export function ldtkAsset(address: AssetAddress, options: LdtkAssetOptions = {}): Asset<LdtkProject> {
  const images = new LdtkImages(options);
  const preload = checkPreload(options.preload);
  // The asset's schema always passes `aseprite`, so a scene file does not hold it.
  const origin = { type: 'ldtk', options: { ...options, aseprite: undefined } };
  return {
    address: checkAddress('ldtkAsset', address),
    _cacheKey: options.aseprite ? undefined : images.cacheKey(`ldtk ${JSON.stringify(preload)}`),
    _origin: { ...origin, frames: LEVEL_FRAMES },
    async read(source) {
      const reader = new LdtkReader(...(await images.read(source)));
      const { data } = reader;
      const readLevel = async (from: AssetSource, level: LdtkLevelData): Promise<FullLevel> => {
        if (level.address === null) return level as FullLevel;
        return loadReferenced(
          from.resolve(level.address),
          async (url) => reader.readLevel(level, await from.bytes(url), url) as FullLevel,
        );
      };
      const all = data.worlds.flatMap(({ levels }) => levels);
      const find = (name: string): LdtkLevelData =>
        all.find(({ iid }) => iid === name) ?? findNamed('preload', all, name);
      const wanted = [...new Set(preload?.map(find) ?? all)];
      const levels = await Promise.all(wanted.map((level) => readLevel(source, level)));
      const shared = await images.loadFor(source, data, levels);
      const preloaded = new Map(wanted.map((level, index) => [level, { ...shared, data: levels[index] }]));

      const project = new LdtkProject(data, {
        preloaded: (level) => preloaded.get(level),
        assetOf: (level, finish) => ({
          address: source.address,
          async read(later) {
            // Paths in the options are relative to the `base` of the project's load.
            const from = { ...later, resolve: (path: AssetAddress) => source.resolve(path) };
            const full = preloaded.get(level)?.data ?? (await readLevel(from, level));
            return finish({ ...(await images.loadFor(from, data, [full])), data: full });
          },
        }),
      });
      // A scene file must preload a level that it names.
      for (const frame of LEVEL_FRAMES.names(project)) {
        const level = project.map(frame);
        if (level._isPreloaded) continue;
        setOrigin(level, {
          ...origin,
          address: source.address,
          options: { ...origin.options, preload: [frame] },
          frame,
        });
      }
      return project;
    },
  };
}

function checkPreload(names: readonly string[] | undefined): readonly string[] | undefined {
  if (names === undefined) return undefined;
  if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return [...names];
  throw new TypeError(
    `ldtkAsset: preload must be a list of level names, such as ["Start"], but got ${describe(names)}.`,
  );
}
