import * as hz from 'hazel-web';
import { listOf, repeated } from '../kit.js';

const SIZE = { size: 1000 };
const schemas = [hz.colorNodeSchema];
const textOf = (nodes) => JSON.stringify({ format: 'hazel-web-scene', version: 1, nodes });
const box = (id, parent) => ({ id, parent, type: 'ColorNode', properties: { name: id, x: 5, width: 8, height: 8 } });
const PREFAB = textOf([box('top'), box('lid', 'top')]);

/** Each gives the nodes under the root. */
const SHAPES = {
  siblings: (n) => listOf(n, (index) => box(`n${index}`, 'root')),
  'a chain': (n) => listOf(n, (index) => box(`n${index}`, index === 0 ? 'root' : `n${index - 1}`)),
  'prefab instances': (n) =>
    listOf(n / 2, (index) => ({
      id: `n${index}`,
      parent: 'root',
      prefab: 'box.json',
      overrides: { lid: { y: index } },
    })),
};

async function load(app, text) {
  const readText = (url) => (url.endsWith('box.json') ? PREFAB : text);
  return (await hz.loaderOf(app).load({ level: hz.sceneAsset('level.json', { schemas, readText }) })).level;
}

const countOf = (root) => root.findAll(() => true).length;

export const cases = Object.entries(SHAPES).flatMap(([name, nodesOf]) => {
  const fileOf = (n) => textOf([{ id: 'root', type: 'Node' }, ...nodesOf(n)]);
  return [
    repeated(
      `scene files: load ${name} into a scene`,
      (n, { app, scene }) => {
        const text = fileOf(n);
        return { run: async () => (await load(app, text)).loadInto(scene), check: () => countOf(scene.root) === n };
      },
      SIZE,
    ),
    repeated(
      `scene files: save and clone ${name}`,
      async (n, { app }) => {
        const { root } = (await load(app, fileOf(n))).instantiate();
        let [text, copy] = ['', undefined];
        const run = () => ([text, copy] = [hz.saveScene(root, { schemas }), hz.cloneNode(root, { schemas })]);
        return { run, check: () => text.length > n && countOf(copy) === n };
      },
      SIZE,
    ),
  ];
});
