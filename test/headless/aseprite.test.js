import { Application, atlasAsset, HeadlessWindow, loaderOf, parseAtlas, Texture } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { atlasOf, frameOf } from '../support/sample-files.js';

/** The hash and the array form of a sheet. */
const formsOf = (frames, meta) => [
  atlasOf('a.png', frames, meta),
  atlasOf(
    'a.png',
    Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame })),
    meta,
  ),
];

test('inner padding is left out of a frame, whether or not the frame is trimmed', () => {
  const sourceSize = { w: 16, h: 12 };
  const frames = {
    whole: frameOf(0, 0, 20, 16, { spriteSourceSize: { x: 0, y: 0, ...sourceSize }, sourceSize, duration: 100 }),
    trimmed: frameOf(20, 0, 9, 7, { spriteSourceSize: { x: 4, y: 1, w: 5, h: 3 }, sourceSize, duration: 100 }),
  };
  for (const file of formsOf(frames))
    assert.equal(
      parseAtlas(file).frames.map(({ rect, size, trim }) => [rect, size, trim].flatMap(Object.values)),
      [
        [2, 2, 16, 12, 16, 12, 0, 0],
        [22, 2, 5, 3, 5, 3, 4, 1],
      ],
    );
});

/** A sheet of sources, such as `{ a: 2 }` for a file with two frames, and tags, such as "walk 0 1". */
function sheetOf(sources, tags, nameOf = (title, frame) => `${title} ${frame}.aseprite`, more = {}) {
  const names = Object.entries(sources).flatMap(([title, length]) =>
    Array.from({ length }, (_, frame) => nameOf(title, frame, length)),
  );
  const frameTags = tags.map((tag) => tag.split(' ')).map(([name, from, to]) => ({ name, from: +from, to: +to }));
  const frames = Object.fromEntries(names.map((name) => [name, frameOf(0, 0, 8, 8, { duration: 100 })]));
  return formsOf(frames, { frameTags, ...more });
}

function checkStarts(forms, starts) {
  for (const file of forms)
    assert.equal(
      parseAtlas(file).clips.map(({ range }) => range.from),
      starts,
    );
}

test('a tag plays the frames of its own source file', () => {
  const [file] = sheetOf({ a: 4, b: 2 }, ['idle 0 1', 'walk 2 3', 'fly 0 1']);
  assert.equal(parseAtlas(file).clips[2].frames, ['b 0.aseprite', 'b 1.aseprite']);
  checkStarts(sheetOf({ a: 2, b: 2, c: 2 }, ['idle 0 1', 'idle 0 1', 'idle 0 1']), [0, 2, 4]);
  checkStarts(sheetOf({ a: 4, b: 2 }, ['walk 0 3', 'fly 0 1']), [0, 4]);
  checkStarts(sheetOf({ a: 2, b: 4 }, ['walk 0 1', 'fly 2 3']), [0, 4]);
  checkStarts(sheetOf({ a: 4, b: 6 }, ['walk 0 3', 'fly 0 1', 'dive 2 5']), [0, 4, 6]);
  checkStarts(sheetOf({ a: 4, b: 4, c: 2 }, ['all 0 3', 'half 0 1', 'run 0 3', 'fly 0 1']), [0, 0, 4, 8]);
});

test('a source file with no tags is passed over', () => {
  const nameOf = (title, frame, length) => (length > 1 ? `${title} ${frame}.ase` : `${title}.ase`);
  checkStarts(sheetOf({ icon1: 1, icon2: 1, a: 3, b: 5, c: 2 }, ['walk 0 2', 'fly 0 1'], nameOf), [2, 10]);
  checkStarts(sheetOf({ a: 3, b: 3 }, ['loop 0 2', 'end 1 2']), [0, 1]);
});

test("a tag that is named after a source file is that file's", () => {
  checkStarts(sheetOf({ bat: 2, rat: 2, cat: 2 }, ['rat-idle 0 1']), [2]);
});

test('source files are found under a custom name format', () => {
  const nameOf = (title, frame) => `${title}_${frame}`;
  checkStarts(sheetOf({ a: 4, b: 2 }, ['walk 0 3', 'fly 0 1'], nameOf), [0, 4]);
  checkStarts(sheetOf({ a_idle: 2, a_walk: 2, b_fly: 2 }, ['idle 0 1', 'walk 2 3', 'fly 0 1'], nameOf), [0, 2, 4]);
});

test('the layers and tags of one file are not taken for source files', () => {
  checkStarts(sheetOf({ 'a (body)': 4, 'a (hat)': 4 }, ['all 0 3', 'half 0 1']), [0, 0]);
  checkStarts(sheetOf({ idle: 2, walk: 4 }, ['all 0 5', 'idle 0 1', 'walk 2 5']), [0, 0, 2]);
  checkStarts(
    sheetOf({ body: 4, hat: 4 }, ['all 0 3', 'half 0 1'], (layer, frame) => layer + frame),
    [0, 0],
  );
});

test("a slice's keys count the frames of its own source file", async () => {
  const sliceOf = (name, ...keys) => ({
    name,
    keys: keys.map((x, frame) => ({ frame, bounds: { x, y: 0, w: 1, h: 1 } })),
  });
  const slices = [sliceOf('box', 1, 2), sliceOf('box', 3), sliceOf('wing', 5, 6)];
  const [file] = sheetOf({ a: 2, b: 2 }, [], undefined, { slices });
  const asset = atlasAsset(`data:,${encodeURIComponent(file)}`, { image: new Texture({ width: 8, height: 8 }) });
  const { atlas } = await loaderOf(new Application(new HeadlessWindow())).load({ atlas: asset });
  assert.equal(
    [0, 1, 2, 3].map((frame) => atlas.slice('box', frame).x),
    [1, 2, 3, 3],
  );
  assert.equal(
    [2, 3].map((frame) => atlas.slice('wing', frame).x),
    [5, 6],
  );
});

test.run();
