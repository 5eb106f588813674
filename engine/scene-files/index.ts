export { asTransient } from '../scene/graph/transient-nodes.js';
export { type CloneNodeOptions, cloneNode } from './clone-node.js';
export { type SaveSceneOptions, saveScene } from './save-scene.js';
export { type SceneAssetOptions, sceneAsset, sceneAssetSchema } from './scene-asset.js';
export type { SceneFile, SceneInstance } from './scene-file.js';
