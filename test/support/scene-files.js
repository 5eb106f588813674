import { Application, builtInSchemas, HeadlessWindow, loaderOf, sceneAsset } from 'hazel-web';

/** The folder that the files of `loadScene` seem to lie in. Nothing is fetched from it. */
export const FOLDER = 'http://127.0.0.1/game/';

/** The text of a scene file with these nodes. A node with no `parent` after the first is a child of the first. */
export function sceneText(nodes, extra = {}) {
  const linked = nodes.map((node, index) => (index === 0 ? node : { parent: nodes[0].id, ...node }));
  return JSON.stringify({ format: 'hazel-web-scene', version: 1, ...extra, nodes: linked }, null, 2);
}

/** Loads the first of some scene files, which are given as texts by their paths. Rejects with the `AssetError`. */
export async function loadScene(files, { base = FOLDER, schemas = builtInSchemas, ...options } = {}) {
  const texts = typeof files === 'string' ? { 'level.scene.json': files } : files;
  const readText = (url) => {
    const path = Object.keys(texts).find((each) => new URL(each, base).href === url);
    if (path === undefined) throw new Error('there is no such file.');
    return texts[path];
  };
  const asset = sceneAsset(Object.keys(texts)[0], { schemas, readText, ...options });
  return (await loaderOf(new Application(new HeadlessWindow())).load({ level: asset }, { base })).level;
}
