import {
  AnimationClip,
  Application,
  atlasAsset,
  FormatError,
  HeadlessWindow,
  loaderOf,
  parseAtlas,
  parseTiledMap,
  playClip,
  Random,
  SceneNode,
  Sprite,
} from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { serveFiles } from '../support/file-server.js';
import { atlasOf, frameOf, pngOf } from '../support/sample-files.js';
import { sceneRig } from '../support/scene.js';

async function atlasFrom(files, options) {
  const { base, close } = await serveFiles({ 'sheet.png': pngOf(32, 32), ...files });
  const manifest = { atlas: atlasAsset(Object.keys(files)[0], options) };
  return (
    await Promise.resolve(loaderOf(new Application(new HeadlessWindow())).load(manifest, { base })).finally(close)
  ).atlas;
}

const xmlOf = (names, image = 'imagePath="sheet.png"') =>
  `<TextureAtlas ${image}>${names.map((name, x) => `<SubTexture name="${name}" x="${x}" y="0" width="1" height="1"/>`).join('')}</TextureAtlas>`;
const nameOf = (atlas, region) => atlas.names.find((name) => atlas.get(name) === region);
const clipOf = (atlas, name) => atlas.clip(name)[0].map(({ texture }) => nameOf(atlas, texture));

const OLD = `
sheet.png
size: 32,32
format: RGBA8888
filter: Nearest,Nearest
repeat: none
hero/walk
  rotate: true
  xy: 2, 3
  size: 4, 6
  orig: 10, 12
  offset: 1, 2
  index: 10
box
  rotate: false
  xy: 0, 0
  size: 9, 9
  split: 1, 2, 3, 4
  pad: 2, 0, -1, -1
  orig: 9, 9
  offset: 0, 0
  index: -1

more\\b.png
size: 8,8
format: RGBA8888
hero/walk
  xy: 1, 1
  size: 2, 2
  index: 2
`;
const NEW = `sheet.png
size:32,32
hero/walk
index:10
bounds:2,3,4,6
offsets:1,2,10,12
rotate:90
box
bounds:0,0,9,9
split:1,2,3,4
pad:2,0,-1,-1

more\\b.png
hero/walk
bounds:1,1,2,2
index:2
`;

test("an XML frame's size is its area in the sheet, its trim is negated, and its pivot holds for its clip", () => {
  const { frames } = parseAtlas(`<TextureAtlas>
    <SubTexture name="run0000" x="1" y="2" width="3" height="4" rotated="true" frameX="-5" frameY="-6" frameWidth="20" frameHeight="10" pivotX="5" pivotY="10"/>
    <SubTexture name="run0001" x="0" y="0" width="10" height="20"/><SubTexture name="sit0000" x="0" y="0" width="1" height="1"/></TextureAtlas>`);
  const { rect, size, trim } = frames[0];
  assert.equal(
    [rect, size, trim],
    [
      { x: 1, y: 2, width: 3, height: 4 },
      { width: 4, height: 3 },
      { x: 5, y: 6 },
    ],
  );
  assert.equal(
    frames.map(({ pivot }) => pivot),
    [{ x: 0.25, y: 1 }, { x: 0.5, y: 0.5 }, null],
  );
});

test('numbered names are clips in the order of their numbers, and a frame alone is a clip too', async () => {
  const atlas = await atlasFrom({
    'a.xml': xmlOf(['walk_10.png', 'walk_2.png', 'walk_fast1.png', 'jump.png', 'p1/0002', '7']),
  });
  assert.equal(atlas.clipNames, ['walk', 'walk_fast', 'p1', 'default']);
  assert.equal([clipOf(atlas, 'walk'), clipOf(atlas, 'jump.png')], [['walk_2.png', 'walk_10.png'], ['jump.png']]);
  const json = await atlasFrom({
    'a.json': atlasOf('sheet.png', { b2: frameOf(0, 0, 1, 1), b1: frameOf(1, 0, 1, 1) }),
  });
  assert.equal([json.clipNames, clipOf(json, 'b')], [[], ['b1', 'b2']]);
});

test('a number may be in brackets, follow several marks, or follow the number in an Animate symbol’s name', async () => {
  const clips = {
    Run: ['Run (2).png', 'Run (10).png'],
    Idle: ['Idle__000.png', 'Idle__001.png'],
    attack1: ['attack10000', 'attack10001'],
    attack2: ['attack20000', 'attack20001'],
    render: ['render_00009', 'render_00010'],
  };
  const atlas = await atlasFrom({ 'a.xml': xmlOf(Object.values(clips).flat()) });
  assert.equal(Object.fromEntries(atlas.clipNames.map((name) => [name, clipOf(atlas, name)])), clips);
});

test('an XML atlas with no image, or a missing one, uses the picture of its own name', async () => {
  const widthWith = async (image, files, options) =>
    (await atlasFrom({ 'own.xml': xmlOf(['a'], image), ...files }, options)).textures[0].width;
  const own = { 'own.png': pngOf(5, 5) };
  assert.equal(
    [await widthWith('', own), await widthWith('imagePath="gone.png"', own), await widthWith(undefined, own)],
    [5, 5, 32],
  );
  assert.match(await widthWith('imagePath="gone.png"').catch(String), /gone.png.*pass "imageFolder" or "image"/);
  assert.match(await widthWith(undefined, own, { image: 'typo.png' }).catch(String), /typo.png/);
});

test("libGDX's two syntaxes give the same pages and frames", () => {
  const [before, after] = [OLD, NEW].map((text) => parseAtlas(text, 'art/a.atlas'));
  assert.equal([before.syntax, after.syntax], ['gdx-old', 'gdx-new']);
  assert.equal({ ...before, syntax: after.syntax }, after);
  assert.equal(
    after.pages.map(({ address }) => address),
    ['art/sheet.png', 'art/more/b.png'],
  );
  const { name, rect, trim, quarterTurns } = after.frames[0];
  assert.equal(
    [name, rect, trim, quarterTurns],
    ['hero/walk_10', { x: 2, y: 3, width: 6, height: 4 }, { x: 1, y: 4 }, 3],
  );
});

test('a libGDX atlas reads the same after an editor has saved it', () => {
  const variants = [
    `\ufeff${OLD.replaceAll('\n', ' \r\n')}`,
    OLD.replaceAll('\n', '\r'),
    OLD.replaceAll('\n', '\n\n'),
    OLD.replaceAll('\n\n', '\n').trim(),
    Buffer.from(`\ufeff${OLD}`, 'utf16le'),
  ];
  for (const variant of variants) assert.equal(parseAtlas(variant), parseAtlas(OLD));
});

test('indexed regions are a clip across pages, and a split gives the arguments of a NineSlice', async () => {
  const atlas = await atlasFrom({ 'a.atlas': NEW, 'more/b.png': pngOf(8, 8) });
  assert.equal([atlas.clipNames, clipOf(atlas, 'hero/walk')], [['hero/walk'], ['hero/walk_2', 'hero/walk_10']]);
  assert.is(atlas.get('hero/walk'), atlas.get('hero/walk_2'));
  assert.equal(atlas.nineSlice('box'), [atlas.get('box'), { left: 1, right: 2, top: 3, bottom: 4 }]);
  assert.equal(atlas.paddingOf('box'), { left: 2, right: 0, top: 3, bottom: 4 });
  assert.throws(() => atlas.nineSlice('hero/walk'), /no nine-slice "hero\/walk". The atlas has "box"/);
});

test("JSON's nine-slice centres and user data are read", async () => {
  const frames = { a: frameOf(0, 0, 9, 9, { scale9Borders: { x: 1, y: 2, w: 3, h: 4 } }) };
  const atlas = await atlasFrom({
    'a.json': atlasOf('sheet.png', frames, { frameTags: [{ name: 't', from: 0, to: 0, data: 'hi' }] }),
  });
  assert.equal([atlas.nineSlice('a')[1], atlas.userDataOf('t')], [{ left: 1, right: 5, top: 2, bottom: 3 }, 'hi']);
});

test('a bad file is refused with its line, and the wrong parser names atlasAsset', () => {
  const edited = (from, to) => () => parseAtlas(NEW.replace(from, to), 'a');
  assert.throws(edited('2,3,4,6', '2,3,4'), /a, line 5: "bounds" must be 4 numbers/);
  assert.throws(edited('rotate:90', 'rotate:45'), /line 7: "rotate" must be true, false, 0, 90, 180 or 270/);
  assert.throws(edited('box', 'ui:box'), /line 9: "hero\/walk" has "bounds" twice/);
  assert.throws(edited(/bounds:0[^]*/, ''), /line 8: The region "box" has neither.*cut off/);
  assert.throws(
    () => parseAtlas('<TextureAtlas><sprite n="a"/></TextureAtlas>'),
    /Export it in the Sparrow\/Starling format/,
  );
  for (const text of [NEW, xmlOf([])]) assert.throws(() => parseTiledMap(text), /atlas. Load it with atlasAsset/);
});

test('a damaged atlas gives no error but a FormatError', () => {
  const random = new Random(2);
  for (const text of [OLD, NEW, xmlOf(['a1', 'a2'])]) {
    for (let at = 0; at < text.length; at++) {
      try {
        parseAtlas(
          text.slice(0, at) +
            random.pick(['', ':', ',', '-', '\n', '0', 'x'].map((mark) => mark + text.slice(at + 1)).concat('')),
        );
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
      }
    }
  }
});

let actors;
/** A sprite in a scene, and `watch`, which calls `playClip` before each step of 0.1 s and lists the frames shown. */
async function spriteRig() {
  actors ??= await atlasFrom({ 'a.xml': xmlOf(['a1', 'a2', 'a3', 'b1', 'b2']) });
  const { app, root } = sceneRig();
  const sprite = root.addChild(new Sprite(actors.get('a1')));
  const watch = (count, name, options) =>
    Array.from({ length: count }, () => {
      playClip(sprite, actors, name, options);
      const shown = nameOf(actors, sprite.texture);
      app.step(0.1);
      return shown;
    }).join(' ');
  return { app, atlas: actors, sprite, watch };
}

test('playClip plays on under the same name, whatever its options, and switches with the name', async () => {
  const { watch } = await spriteRig();
  assert.equal(
    [watch(4, 'a'), watch(1, 'a', { frameDuration: 5 }), watch(3, 'b'), watch(1, 'a')],
    ['a1 a2 a3 a1', 'a2', 'b1 b2 b1', 'a1'],
  );
  assert.is(watch(2, 'a', { restart: true }), 'a1 a1');
});

test('a clip that has finished stays on its last frame, until it is restarted or something else was shown', async () => {
  const { app, atlas, sprite, watch } = await spriteRig();
  let ends = 0;
  const once = { mode: 'once', onFinished: () => ends++ };
  assert.equal([watch(5, 'b', once), ends], ['b1 b2 b2 b2 b2', 1]);
  assert.is(await playClip(sprite, atlas, 'b', once), true);
  assert.equal([watch(1, 'b', { ...once, restart: true }), watch(2, 'b', once), ends], ['b1', 'b2 b2', 2]);
  sprite.play(new AnimationClip([atlas.get('a3')]));
  app.step(0.1);
  assert.is(watch(1, 'b', once), 'b1');
});

test('a clip that was stopped starts again, and onFinished may play the next', async () => {
  const { app, atlas, sprite, watch } = await spriteRig();
  watch(1, 'a');
  sprite.stopAllActions();
  assert.is(watch(2, 'a'), 'a1 a2');
  playClip(sprite, atlas, 'a1', { mode: 'once', onFinished: () => playClip(sprite, atlas, 'b') });
  app.step(0.1);
  assert.is(nameOf(atlas, sprite.texture), 'b1');
  assert.is(playClip(sprite, atlas, 'b').isDone, false);
});

test('a mistake in playClip throws, and leaves the clip playing', async () => {
  const { atlas, sprite, watch } = await spriteRig();
  watch(1, 'a');
  assert.throws(() => playClip(sprite, atlas, 'run'), /playClip: there is no clip "run". The atlas has "a", "b"\./);
  assert.throws(() => playClip(sprite, 'b'), /playClip: expected a loaded Atlas after the sprite, but got "b"/);
  assert.throws(() => playClip(new SceneNode(), atlas, 'b'), /playClip: expected a Sprite/);
  assert.throws(() => playClip(sprite, atlas, 'a', { loop: true }), /playClip: an option must be one of/);
  assert.throws(() => playClip(sprite, atlas, 'a', { mode: 'twice' }), /playClip: mode must be one of/);
  assert.throws(() => playClip(sprite, atlas, 'b', { frameDuration: -1 }), /playClip: frameDuration must be/);
  assert.is(watch(1, 'a'), 'a2');
});

test.run();
