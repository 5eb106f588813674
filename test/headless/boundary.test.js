// The built-in features use only what a user's code could use. test/support/boundary.js states the rule.
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { boundaryChecker, valueExportsOf } from '../support/boundary.js';
import { readEngineSources } from '../support/engine-sources.js';

const FEATURES = {
  widgets: ['engine/ui/'],
  'tile maps and their paths': ['engine/tilemap/', 'engine/pathfinding/', 'engine/ldtk/maps/'],
  filters: ['engine/filters/'],
  particles: ['engine/particles/'],
  lights: ['engine/lights/'],
  'positional sounds': ['engine/positional-sound/'],
  'rigid bodies': ['engine/physics/'],
  colliders: ['engine/collision/', 'engine/scene/collisions.ts', 'engine/scene/node-move-tracker.ts'],
};
/** The features and the tools lie above the rest of the engine, so their own `_members` may have any name. */
const isBelow = (file) =>
  !/^engine\/(ui|rich-text|tilemap|pathfinding|ldtk|particles|filters|lights|physics|diagnostics|testing|inspector|editor|cli|dev|scene-files|built-in-schemas)\//.test(
    file,
  );

const sources = new Map([...readEngineSources()].filter(([file]) => !file.startsWith('engine/cli/')));
const checker = boundaryChecker(sources, isBelow);

for (const [feature, paths] of Object.entries(FEATURES)) {
  test(`${feature} use only what a user could use`, async () => {
    for (const path of paths)
      assert.ok(
        [...sources.keys()].some((file) => file.startsWith(path)),
        `there is no ${path}`,
      );
    const breaches = (await checker)(...paths);
    if (breaches.length > 0) throw new Error(breaches.join('\n'));
  });
}

test('rich text shares the layout of labels and the parts of widgets, and otherwise uses only what a user could', async () => {
  const breaches = (await checker)('engine/rich-text/', 'engine/ui/');
  const textCode = [...sources].flatMap(([file, text]) => (file.startsWith('engine/text/') ? text : [])).join('');
  const isFromText = (breach) => new RegExp(`export [a-z ]+ ${/ imports (\w+),/.exec(breach)?.[1]}\\b`).test(textCode);
  assert.equal(
    breaches.filter((breach) => !isFromText(breach)),
    [],
  );
});

test('the editor shows the schema of a scene’s settings, and otherwise uses only what a user could', async () => {
  const breaches = (await checker)('engine/editor/');
  assert.equal(
    // The check knows only the main entry point, and `physicsSchemas` is an export of the physics one.
    breaches.filter((breach) => !/ imports (settingsSchema|physicsSchemas),/.test(breach)),
    [],
  );
});

test('the check reads the same exports as a program gets', () => {
  const names = valueExportsOf(sources, 'engine/index.ts').map(({ name }) => name);
  assert.equal(names.sort(), Object.keys(hz).sort());
});

const SMALL_ENGINE = {
  'engine/index.ts': "export { Node, type Data } from './scene/node.js';\nexport * from './math/index.js';",
  'engine/math/index.ts': "export { lerp } from './lerp.js';",
  'engine/math/lerp.ts': 'export const lerp = (a) => a._cache;',
  'engine/math/pure.ts': "import { lerp } from './lerp.js';\nexport const half = (_unused) => lerp(0.5);",
  'engine/scene/node.ts': 'export class Data {}\nexport class Node { _data = new Data(); _enter() {} }',
  'engine/scene/peek.ts': 'export const peek = (node) => node._data;\nexport class Node {}',
  'engine/scene/relay.ts': "import { peek } from './peek.js';\nexport const relay = peek;",
  'engine/ui/own.ts': 'export class Own { _size = 1; }',
};

async function breachesOf(text) {
  const planted = new Map(Object.entries({ ...SMALL_ENGINE, 'engine/ui/planted.ts': text }));
  return (await boundaryChecker(planted, isBelow))('engine/ui/');
}

const ALLOWED = {
  'an exported name': "import { Node as Base } from '../scene/node.js';",
  'a name that a folder’s index exports': "import { lerp } from '../math/lerp.js';",
  types: "import type { Data } from '../scene/node.js';\nimport { type peek } from '../scene/peek.js';",
  'a helper': "import { half } from '../math/pure.js';",
  'the feature’s own files and members': "import { Own } from './own.js';\nnew Own()._size;",
  'a parameter or a comment with a member’s name': '// node._data\nexport function ignore(_data) {}',
};

for (const [what, text] of Object.entries(ALLOWED))
  test(`the check allows ${what}`, async () => assert.equal(await breachesOf(text), []));

const FORBIDDEN = {
  'a private import': ["import { peek } from '../scene/peek.js';", 'imports peek'],
  'an import on several lines': ["import {\n  type Data,\n  peek as look,\n} from '../scene/peek.js';", 'imports peek'],
  'a class that is exported only as a type': ["import { Data } from '../scene/node.js';", 'imports Data'],
  'a private namesake of an export': ["import { Node } from '../scene/peek.js';", 'imports Node'],
  'a helper that imports something private': ["import { relay } from '../scene/relay.js';", 'imports relay'],
  'a namespace import': ["import * as all from '../scene/node.js';", 'imports *'],
  'a dynamic import': ["await import('../scene/peek.js');", 'imports *'],
  'a re-export': ["export { peek } from '../scene/peek.js';", 'imports peek'],
  'a member that is read': ['node?._data;', 'uses _data'],
  'a member in quotes': ["node['_data'];", 'uses _data'],
  'a destructured member': ['export function size({ _data }) {}', 'uses _data'],
  'a member in an object literal': ['attach({ _enter() {} });', 'uses _enter'],
  'an override': ['class Part extends Node { override _enter(): void {} }', 'uses _enter'],
};

for (const [what, [text, expected]] of Object.entries(FORBIDDEN)) {
  test(`the check finds ${what}`, async () => {
    const breaches = await breachesOf(text);
    assert.is(breaches.length, 1, breaches.join('\n'));
    assert.match(breaches[0], `engine/ui/planted.ts ${expected}`);
  });
}

test.run();
