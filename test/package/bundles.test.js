import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import * as hz from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { buildScripts } from '../../.scripts/package.mjs';
import { gzipBytesOf } from '../bench/bundle.mjs';
import { bundleForPage, engineOptions } from '../support/bundle.mjs';

/** The size of the same app in LittleJS 1.20.0, test/bench/minimal/littlejs.js, which is the smallest peer. */
const LITTLEJS_BYTES = 23_188;

async function bundleOf(names) {
  const stdin = { contents: `export { ${names} } from 'hazel-web';`, resolveDir: '.' };
  const { metafile, outputFiles } = await build({
    ...engineOptions,
    stdin,
    write: false,
    minify: true,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  return {
    text: outputFiles[0].text,
    files: inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file),
  };
}

test('a bundle of Application and Layer holds no renderer, DOM or third-party code', async () => {
  const { files, text } = await bundleOf('Application, Layer');
  assert.ok(files.includes('engine/core/application.ts'));
  assert.equal(
    files.filter((file) => !/^engine\/(checks|math|events|core)\//.test(file)),
    [],
  );
  assert.not.match(text, /document|addEventListener|requestAnimationFrame|getContext|bindBuffer/);
});

test('a canvas app with Renderer2D bundles no twgl, polygons, motion or back key', async () => {
  const { files } = await bundleOf('Application, CanvasWindow, Renderer2D');
  assert.ok(files.includes('engine/renderer/renderer-2d.ts'));
  assert.equal(
    files.filter((file) => /twgl|earcut|polygons|motion|back-key|framebuffer/.test(file)),
    [],
  );
});

test('a scene with a sprite and a listener bundles no actions, widgets, focus, gestures, pads, text or tools', async () => {
  const { files } = await bundleOf('Application, CanvasWindow, SceneLayer, Sprite, Texture, TouchOneByOneListener');
  assert.ok(files.includes('engine/scene/nodes/sprite.ts'));
  const unwanted =
    /\/(ui|text|audio|assets|formats|tilemap|particles|diagnostics|collision)\/|gamepad|bindings|input-map|screen-control|ui-events|actions\/(action|running)/;
  assert.equal(
    files.filter((file) => unwanted.test(file)),
    [],
  );
});

test('shapes, sprites and widgets bring no gradients, fills or parallax', async () => {
  const paintFilesOf = async (names) =>
    (await bundleOf(names)).files.filter((file) => /gradient|fill|parallax(?!-access)/.test(file));
  assert.equal(await paintFilesOf('SceneLayer, ShapeNode, Sprite, SpriteShader, Slider'), []);
  assert.ok((await paintFilesOf('LinearGradient')).length > 0);
});

test('a 2D app bundles nothing of 3D, and Renderer3D brings no picker, text, controller or Renderer2D', async () => {
  const filesOf = async (names) => (await bundleOf(names)).files.join(' ');
  assert.not.match(
    await filesOf('Application, CanvasWindow, Renderer2D, drawText, CameraController, SceneLayer, Label, Framebuffer'),
    /renderer3d|shaders\/world|perspective|camera-axes|math\/(ray|vector3)/,
  );
  const files = await filesOf('Renderer3D');
  assert.match(files, 'shaders/world.frag');
  assert.not.match(files, /pick|framebuffer|orbit|matrix4|text\/|text-3d|renderer-2d|quad-buffer|twgl/);
});

test('labels and widgets bring no rich text, and rich text brings no parser unless markup is used', async () => {
  const filesOf = async (names) => (await bundleOf(names)).files.join(' ');
  assert.not.match(await filesOf('SceneLayer, Label, drawText, measureText, Caption, Dialog'), /rich-text/);
  const files = await filesOf('RichText');
  assert.match(files, 'rich-text/rich-layout');
  assert.not.match(files, /markup-scanner|assets\//);
});

test('lights and occluders bring tile maps and the collision world only with the occluders that need them', async () => {
  const heavyFilesOf = async (names) =>
    (await bundleOf(names)).files.filter((file) => /\/tilemap\/|\/collision\/(?!shape)/.test(file));
  assert.equal(await heavyFilesOf('AmbientLight, PointLight, SpotLight, DirectionalLight, Occluder'), []);
  assert.ok((await heavyFilesOf('addTileOccluder')).length > 0);
});

test('atlasAsset brings no Aseprite reader or inflater, asepriteAsset no text parser, and playClip no loader', async () => {
  const filesOf = async (names) => (await bundleOf(names)).files.join(' ');
  assert.not.match(await filesOf('atlasAsset'), /formats\/aseprite\/|aseprite-(asset|pages)|fflate|compression/);
  const aseprite = await filesOf('asepriteAsset');
  assert.match(aseprite, /fflate/);
  assert.not.match(aseprite, /parse-xml|jsonc|atlas-(json|xml|gdx|plist)|zstd/);
  assert.not.match(await filesOf('playClip'), /engine\/(assets|formats)\//);
  assert.not.match(await filesOf('SceneLayer, Sprite, AnimationClip'), /play-clip/);
});

test('only the reader of Tiled maps brings zstd, and a map brings no worlds', async () => {
  const filesOf = async (names, pattern) => (await bundleOf(names)).files.filter((file) => pattern.test(file));
  assert.equal(
    await filesOf('particlesAsset, atlasAsset, bitmapFontAsset, TileMap, parseTiledWorld', /zstd|xxhash/),
    [],
  );
  assert.ok((await filesOf('parseTiledMap', /fzstd/)).length > 0);
  assert.equal(await filesOf('TileMap, tileMapAsset', /tiled?-world|world-(map|streamer)|regexp|y-sort-objects/), []);
});

test('sound brings streaming and positions only to the apps that use them', async () => {
  const extrasOf = async (names) =>
    (await bundleOf(names)).files.filter((file) => /stream|media-|positional/.test(file));
  assert.equal(await extrasOf('audioOf, soundAsset, SceneLayer'), []);
  assert.ok((await extrasOf('streamedSoundAsset')).length > 0 && (await extrasOf('playAt')).length > 0);
});

test('a scroll view brings no recycling list', async () => {
  const listFilesOf = async (names) => (await bundleOf(names)).files.filter((file) => file.includes('/list-'));
  assert.equal(await listFilesOf('ScrollView, Column, Button, enableAccessibility'), []);
  assert.ok((await listFilesOf('ListView')).length > 0);
});

test('drag and drop, grids, tabs, choices and tooltips stay out of an app until it imports them', async () => {
  const parts = {
    Draggable: '/ui/drag/',
    Grid: '/layout/grid.',
    Tabs: '/widgets/tab',
    ChoiceList: '/widgets/choice',
    Tooltip: '/ui/tooltip/',
  };
  const partsIn = async (names) => {
    const { files } = await bundleOf(names);
    return Object.keys(parts).filter((name) => files.some((file) => file.includes(parts[name])));
  };
  assert.equal(await partsIn('ListView, Dialog, Menu, Slider, TextField, GestureListener, enableAccessibility'), []);
  for (const name of Object.keys(parts)) assert.equal(await partsIn(name), [name]);
});

test('a scene bundles no filter code, and one filter brings no other', async () => {
  const filterFilesOf = async (names) =>
    (await bundleOf(names)).files.filter((file) => /\/(filters|effects)\/|shaders\/filter/.test(file));
  assert.equal(await filterFilesOf('Application, CanvasWindow, SceneLayer, Sprite'), []);
  const modules = readdirSync('engine/filters').filter((file) => /(?<!settings)-filter\.ts$/.test(file));
  assert.is(modules.length, 13);
  for (const file of modules) {
    const name = file.slice(0, -3).replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
    const bundled = await filterFilesOf(name);
    assert.equal(
      modules.filter((each) => bundled.includes(`engine/filters/${each}`)),
      [file],
    );
  }
});

test('saves and idb come only with SaveStore, which brings no scene, recorder or inflater', async () => {
  const filesOf = async (names) => (await bundleOf(names)).files.join(' ');
  assert.not.match(
    await filesOf('Application, CanvasWindow, Random, SettingsStore, loaderOf, Recorder'),
    /saves\/|\/idb\/|random-state/,
  );
  const files = await filesOf('SaveStore');
  assert.match(files, '/idb/');
  assert.not.match(files, /scene\/|ui\/|recorder|fflate|assets\//);
});

test('a page bundles only the kinds that it imports, and no module of Node', async () => {
  const bundle = (names) => bundleForPage(`export { ${names} } from 'hazel-web';`, { platform: 'browser' });
  const others =
    /^\/\/ .*(parse-xml|fflate|linebreak|engine\/(audio|text|scene)\/|formats\/(tiled|atlas|particles)|settings)/m;
  assert.not.match(await bundle('loaderOf, LoadingLayer, textureAsset, jsonAsset'), others);
  const everything = await bundle('loaderOf, atlasAsset, tileMapAsset, soundAsset, webFontAsset, SettingsStore');
  assert.match(everything, others);
  assert.not.match(everything, /(from |import\(|require\()["']node:/);
});

test('only distance-field fonts bring their shaders, and no bundle has the font library', async () => {
  const filesOf = async (names) => (await bundleOf(names)).files.join(' ');
  const others = 'SceneLayer, Label, drawText, drawText3D, Renderer3D, bitmapFontAsset, webFontAsset';
  assert.not.match(await filesOf(others), /shaders\/field|field-(paint|batch|face)|wide-fields|fontkit/);
  const files = await filesOf('distanceFieldFontAsset');
  assert.match(files, 'shaders/field.frag');
  assert.not.match(files, /engine\/(scene|renderer3d)\//);
});

test('only setTheme brings the drawing of skins, and a plain bitmap font brings no reader of msdf-atlas-gen', async () => {
  assert.not.match((await bundleOf('Menu, TextField, Dialog, Slider, ScrollView')).text, 'pressedOffset');
  assert.match((await bundleOf('setTheme')).files.join(' '), 'base/resolve-skin');
  assert.not.match((await bundleOf('bitmapFontAsset')).text, 'planeBounds');
  assert.match((await bundleOf('parseBitmapFont')).text, 'planeBounds');
});

test('an app that imports no tools bundles none, and the profiler brings no scene', async () => {
  const filesOf = async (names) => (await bundleOf(names)).files.join(' ');
  assert.not.match(
    await filesOf('Application, CanvasWindow, SceneLayer, Sprite, Label'),
    /diagnostics|testing|inspector|lil-gui/,
  );
  const profiled = await filesOf('Application, profile');
  assert.match(profiled, 'diagnostics/trace/profiler');
  assert.not.match(profiled, /scene|recorder/);
});

test('a Tiled bundle holds nothing of LDtk, and an LDtk bundle no other reader, XML parser or decompressor', async () => {
  const filesOf = async (names) => (await bundleOf(names)).files.join(' ');
  assert.not.match(await filesOf('TileMap, tileMapAsset, tileWorldAsset, WorldStreamer, addTileColliders'), /ldtk/);
  const files = await filesOf('ldtkAsset, parseLdtk');
  assert.match(files, 'ldtk-reader');
  assert.not.match(files, /tiled-(reader|files|xml|tileset)|xml|compression|fflate|zstd|aseprite|atlas/);
});

test('a text field bundles no text area, and an input map no names of keys', async () => {
  const optional = async (names) =>
    (await bundleOf(names)).files.filter((file) => /text-area|wrapped-text|key-names|device-labels/.test(file));
  assert.equal(await optional('TextField, InputMap, Dialog'), []);
  assert.is((await optional('TextArea, controlName')).length, 5);
});

test('an app that loads scene files of sprites bundles no other kind of node, component, filter or asset', async () => {
  const { files } = await bundleOf('Application, CanvasWindow, SceneLayer, loaderOf, sceneAsset, spriteSchema');
  const namesIn = (folder) =>
    files.flatMap((file) => new RegExp(`^engine/${folder}/([\\w-]+)\\.ts$`).exec(file)?.[1] ?? []).sort();
  assert.equal(namesIn('built-in-schemas/nodes'), ['drawable', 'sprite']);
  assert.equal(namesIn('built-in-schemas/assets'), ['atlas', 'image-options', 'texture', 'texture-property']);
  assert.equal(namesIn('scene/nodes'), ['sprite']);
  const others =
    /\/(ui|text|rich-text|audio|tilemap|tiled|ldtk|aseprite|particles|filters|effects|lights|collision|physics|editor|components|widgets)\/|twgl|save-scene|clone-node/;
  assert.equal(
    files.filter((file) => others.test(file)),
    [],
  );
});

test('an app that uses every export but those of scene files and replays bundles no code of scene files', async () => {
  // A replay writes the inspector's edits through schemas.
  const sceneFiles = /Schemas?$|Property$|^(property|sceneAsset|SceneFile|saveScene|cloneNode|replay|Replay)$/;
  const names = Object.keys(hz).filter((name) => !sceneFiles.test(name));
  const { files } = await bundleOf(names.join(', '));
  assert.ok(files.includes('engine/tilemap/tile-map.ts'));
  assert.equal(
    files.filter((file) => /^engine\/(schema|scene-files|built-in-schemas|editor)\//.test(file)),
    [],
  );
});

test('the main entry point, the tests and the inspector bring no physics library, even as an unused file', async () => {
  const filesOf = async (contents) => {
    const options = {
      stdin: { contents, resolveDir: '.' },
      splitting: true,
      outdir: 'out',
      write: false,
      metafile: true,
    };
    return Object.keys((await build({ ...engineOptions, ...options })).metafile.inputs).join(' ');
  };
  const others = ['', '/testing', '/inspector'].map((path) => `export * from 'hazel-web${path}';`);
  assert.not.match(await filesOf(others.join('')), /rapier|physics-(asset|world|runtime)|rigid-body/);
  assert.match(await filesOf("export { physicsAsset } from 'hazel-web/physics';"), 'rapier.mjs');
});

test('built and gzipped, the smallest app is smaller than in LittleJS, and a scene under 49.5 kB', async () => {
  const built = resolve('out/size');
  buildScripts(built);
  const [quad, scene] = await Promise.all(['hazel-web.js', 'hazel-web-scene.js'].map((app) => gzipBytesOf(built, app)));
  assert.ok(quad < LITTLEJS_BYTES && scene < 49_500, `${quad} and ${scene} bytes`);
});

test.run();
