import {
  type Asset,
  type AssetAddress,
  type AssetSource,
  checkAddress,
  customAsset,
  finalAddressOf,
} from '../assets/asset.js';
import { setOrigin } from '../assets/asset-origin.js';
import { checkFunction, checkKeys } from '../checks/checks.js';
import { type AssetSchema, defineAssetSchema } from '../schema/asset-schema.js';
import { checkClass } from '../schema/property.js';
import type { SchemaList } from '../schema/schema.js';
import { SchemaSet } from '../schema/schema-set.js';
import { SceneFileReader } from './file-reader.js';
import { findNamedNodes, type NodeClasses } from './named-nodes.js';
import { SCENE_TYPE } from './scene-data.js';
import { SceneFile } from './scene-file.js';
import { SceneLoader } from './scene-loader.js';
import { SceneText } from './scene-text.js';

/** Options for `sceneAsset`. */
export interface SceneAssetOptions<Named extends NodeClasses = NodeClasses> {
  /** The kinds that the file and its prefabs may use. */
  readonly schemas?: SchemaList;
  /** Nodes that the code needs, as classes by name. The load fails unless the file has one such node of each name. */
  readonly nodes?: Named;
  /** Gives the text of the scene file or prefab at an absolute URL, such as one from a save. Undefined reads the file. */
  readonly readText?: (url: string) => string | undefined | Promise<string | undefined>;
}

/** A scene file, with its prefabs and all the assets that they name. The whole file is checked as it loads. */
export function sceneAsset<const Named extends NodeClasses = Record<never, never>>(
  address: AssetAddress,
  options: SceneAssetOptions<Named> = {},
): Asset<SceneFile<Named>> {
  checkAddress('sceneAsset', address);
  checkKeys('sceneAsset', options, ['schemas', 'nodes', 'readText']);
  const { nodes = {}, readText } = options;
  const schemas = new SchemaSet('sceneAsset', options.schemas ?? []);
  for (const [name, kind] of Object.entries(nodes)) checkClass(`sceneAsset: nodes.${name}`, kind);
  if (readText !== undefined) checkFunction('sceneAsset: readText', readText);

  const read = async (source: AssetSource, url: string): Promise<SceneText> => {
    const content = (await readText?.(url)) ?? (await source.bytes(url));
    return new SceneText(content, finalAddressOf(source, url));
  };
  return customAsset(address, async (source) => {
    const loaded = await new SceneLoader(source, schemas, new SceneFileReader((url) => read(source, url))).load();
    const file = new SceneFile<Named>(loaded, findNamedNodes(loaded, nodes));
    setOrigin(file, { type: SCENE_TYPE, address: source.address, options: {} });
    return file;
  });
}

/**
 * The schema of `sceneAsset`, for a property that names a prefab, such as what a spawner creates. The prefab loads with
 * the schemas of the file that names it.
 */
export const sceneAssetSchema: AssetSchema<SceneFile> = /* @__PURE__ */ defineAssetSchema(SCENE_TYPE, {
  extensions: ['.scene.json'],
  load: (address) => sceneAsset<NodeClasses>(address),
});
