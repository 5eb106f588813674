import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { HeadlessWindow, loaderOf } from 'hazel-web';
import { Driver, pixelsOf } from 'hazel-web/testing';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import fallingGame from '../fixtures/pixels/falling.js';
import * as games from '../fixtures/pixels/games.js';

const FOLDER = 'test/fixtures/pixels';
const [BACKGROUND, RED, GREEN] = [0x102030, 0xff0000, 0x00ff00];
const scratch = mkdtempSync(join(tmpdir(), 'hazel-web-pixels-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const shell = join(dirname(process.env.CHROMIUM), 'chromium-headless-shell');
if (existsSync(shell)) process.env.CHROMIUM = shell;
delete process.env.UPDATE_PICTURES;

const smallWindow = () => new HeadlessWindow({ width: 64, height: 48 });

/** A driver on one of the games after some frames, and a function that draws its run. */
function play(exportName, frames = 0) {
  const create = { ...games, Menu: () => new games.Menu(new HeadlessWindow({ width: 200, height: 120 })) }[exportName];
  const driver = new Driver(create(smallWindow()));
  driver.advanceFrames(frames);
  const draw = (options) => pixelsOf(driver, { module: resolve(FOLDER, 'games.js'), exportName, ...options });
  return { driver, app: driver.app, draw };
}

const failureOf = (promise) =>
  promise.then(
    () => 'nothing was thrown',
    (error) => error.message,
  );
const columnsOf = (pixels, y, isWanted) =>
  Array.from({ length: pixels.width }, (_, x) => x).filter((x) => isWanted(pixels.colorAt(x, y)));
const countOf = (pixels, color) => columnsOf(pixels, 5, (each) => each === color).length;

let square;
test.before(async () => {
  const { driver } = play('squareGame');
  driver.down('ArrowRight');
  driver.advanceFrames(20);
  square = await pixelsOf(driver, { root: FOLDER });
});

test("the project's config makes the game, and its raw GL shows where the input left it", () => {
  assert.equal([square.width, square.height], [64, 48]);
  assert.equal(
    [19.9, 20, 29.9, 30].map((x) => square.colorAt(x, 9.9)),
    [BACKGROUND, RED, RED, BACKGROUND],
  );
  assert.equal([square.colorAt(25, 10), square.colorAt(64, 48)], [BACKGROUND, BACKGROUND]);
  assert.throws(() => square.colorAt(65, 0), /pixels.colorAt: x must be in the view, from 0 to 64, but got 65/);
});

test('the bytes and the PNG have the top row first', () => {
  const at = 4 * (47 * 64 + 20);
  assert.equal([...square.data.subarray(0, 4), ...square.data.subarray(at, at + 4)], [16, 32, 48, 255, 255, 0, 0, 255]);
  assert.ok(PNG.sync.read(Buffer.from(square.toPng())).data.equals(square.data));
});

test("a run with no frame is drawn, with the test's own event and none of its later ones", async () => {
  const { driver, app } = play('squareGame');
  driver.send(new games.Beacon());
  const drawing = pixelsOf(driver, { root: FOLDER });
  assert.is(app.frameCount, 0);
  driver.hold('ArrowRight', 0.5);
  assert.is((await drawing).colorAt(0, 0), GREEN);
});

test("a resize changes the picture's size, and an error that the test caught is no obstacle", async () => {
  const { driver, draw } = play('squareGame', 1);
  driver.resize(30, 70);
  assert.throws(() => driver.down('KeyX'), /X is forbidden/);
  const pixels = await draw();
  assert.equal([pixels.width, pixels.height, pixels.colorAt(5, 5)], [30, 70, RED]);
});

test('each frame is drawn once, unless drawnFrames says otherwise', async () => {
  const { draw } = play('trailGame', 30);
  const [all, some] = await Promise.all([draw(), draw({ drawnFrames: 3 })]);
  assert.equal([countOf(all, 0xffffff), countOf(some, 0xffffff)], [30, 3]);
});

test('a game that reads the canvas back gets what its earlier frames drew', async () => {
  assert.is((await play('feedbackGame', 17).draw()).colorAt(1, 1), 17 << 16);
});

test("nodes are where Node has them, and letters are spaced by the browser's font", async () => {
  const { driver, app, draw } = play('Menu');
  driver.tap({ role: 'button', name: 'Go' });
  const pixels = await draw();
  assert.is(pixels.colorAt(app.lamp.x, app.lamp.y), GREEN);
  const ink = columnsOf(pixels, 98, (color) => color !== 0);
  assert.is(app.label.width, 100);
  assert.ok(ink[0] > 65 && ink[0] < 85 && ink.at(-1) > 115 && ink.at(-1) < 135, `${ink[0]} to ${ink.at(-1)}`);
});

test('a load arrives at its frame, or before the first if the test awaited it before making the driver', async () => {
  const [during, before] = [play('loadingGame', 2), games.loadingGame(smallWindow())];
  await during.driver.settle();
  await loaderOf(before).idle();
  const options = { module: `${FOLDER}/games.js`, exportName: 'loadingGame' };
  for (const pixels of [await during.draw(), await pixelsOf(new Driver(before), options)])
    assert.equal([pixels.colorAt(32, 30), pixels.colorAt(32, 18)], [0xff8800, 0x0088ff]);
});

test('a body has fallen as far as in Node', async () => {
  const driver = new Driver(fallingGame(smallWindow()));
  const box = await driver.waitFor(() => driver.app.box);
  driver.until(() => box.y < 20);
  const pixels = await pixelsOf(driver, { module: `${FOLDER}/falling.js` });
  assert.equal([pixels.colorAt(32, box.y), pixels.colorAt(32, 44)], [0xffff00, 0]);
});

test('a node that the test moved is named', async () => {
  const { app, draw } = play('Menu', 1);
  app.lamp.y = 33;
  assert.match(
    await failureOf(draw()),
    /did not reach the state.*\n\nOnly in the test:\n.*"lamp" at \(22, 33\).*\nOnly in the browser:\n.*"lamp" at \(22, 20\)/,
  );
});

test("a raw layer's field that the test set is named, unless verify is false", async () => {
  const { app, draw } = play('squareGame', 3);
  [...app.layers][0].color = [0, 0, 1];
  assert.match(await failureOf(draw()), /layer "Square": color = \[0,0,1\]\n.*\n.*color = \[1,0,0\]\nIf a field/);
  assert.is((await draw({ verify: false })).colorAt(0, 0), RED);
});

test('another game is noticed', async () => {
  assert.match(await failureOf(play('squareGame').draw({ exportName: 'trailGame' })), /"Square"[^]*"Trail"/);
});

test('an export that is missing is explained', async () => {
  const message = await failureOf(play('squareGame').draw({ exportName: 'Game' }));
  assert.match(message, /^pixelsOf: .*games.js has no export "Game". It exports .*Menu/);
});

test('an error in an earlier onRender comes with its layer, frame and source line', async () => {
  const line = readFileSync(`${FOLDER}/games.js`, 'utf8').split('no paint left')[0].split('\n').length;
  assert.match(
    await failureOf(play('throwingGame', 5).draw()),
    new RegExp(`layer "Raw" threw while drawing frame 2: no paint left\n +at .*games.js:${line}:`),
  );
});

test('a shader that did not compile, or a call that WebGL refused, fails with the reason', async () => {
  assert.match(await failureOf(play('badShaderGame').draw()), /did not compile or link.\n.*0:5: 'colour'/);
  assert.match(await failureOf(play('badCallGame').draw()), /WebGL refused.*\n\n.*INVALID_OPERATION.*drawArrays/);
});

test('an endless loop times out, and the next picture is drawn', async () => {
  assert.match(await failureOf(play('endlessGame').draw({ timeout: 0.5 })), 'finished no frame in 0.5 s');
  assert.is((await play('squareGame').draw()).colorAt(0, 0), RED);
});

test('the server is on loopback, looks in the root and then in public, and gives no dot-file or outside file', async () => {
  const root = join(scratch, 'project');
  const files = {
    'a.txt': 'root',
    'public/a.txt': 'no',
    'public/b é.txt': 'public',
    '.env': 'no',
    '.git/config': 'no',
  };
  for (const [path, text] of Object.entries({ ...files, '../outside.txt': 'no' })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  symlinkSync(join(scratch, 'outside.txt'), join(root, 'link.txt'));
  const message = await failureOf(play('fetchingGame').draw({ root }));
  assert.match(message, '127.0.0.1 root public 404 404 404 404 404\n');
  assert.match(message, 'The page asked for /.env, ');
});

test('a module that cannot be bundled is explained, and is read again after an edit', async () => {
  const module = join(scratch, 'game.js');
  const { draw } = play('squareGame');
  writeFileSync(module, "import 'node:test';");
  assert.match(await failureOf(draw({ module })), /could not be bundled.*module of Node[^]*game.js:1/);
  for (const word of ['first', 'second']) {
    writeFileSync(module, `throw new Error('${word}');`);
    assert.match(await failureOf(draw({ module })), `threw as the browser imported it: ${word}`);
  }
});

/** A path in a new folder. If `change` is given, the square is stored there after that has edited its bytes. */
function storedPicture(change) {
  const file = join(mkdtempSync(join(scratch, 'pictures-')), 'square.png');
  const image = { width: 64, height: 48, data: Buffer.from(square.data) };
  change?.(image);
  if (change) writeFileSync(file, PNG.sync.write(image));
  return { file, names: () => readdirSync(dirname(file)).sort() };
}

function updating(work) {
  process.env.UPDATE_PICTURES = '1';
  try {
    work();
  } finally {
    delete process.env.UPDATE_PICTURES;
  }
}

test('a missing picture fails each time, until UPDATE_PICTURES stores it', () => {
  const { file, names } = storedPicture();
  for (let run = 0; run < 2; run++)
    assert.throws(() => square.assertMatches(file), /no stored picture[^]*square.actual.png[^]*UPDATE_PICTURES=1/);
  assert.equal(names(), ['square.actual.png']);
  updating(() => square.assertMatches(file));
  square.assertMatches(file);
  assert.equal(names(), ['square.png']);
});

test('a difference writes the actual picture and a diff, and leaves the stored one', () => {
  const { file, names } = storedPicture(({ data }) => (data[4] += 3));
  const before = readFileSync(file);
  assert.throws(() => square.assertMatches(file), /1 of 3072 pixels differ.* by up to 3 [^]*actual.png\n.*diff.png/);
  assert.equal(names(), ['square.actual.png', 'square.diff.png', 'square.png']);
  const { data } = PNG.sync.read(readFileSync(file.replace('.png', '.diff.png')));
  assert.equal([...data.subarray(0, 8)], [199, 199, 199, 255, 255, 0, 0, 255]);
  assert.ok(readFileSync(file).equals(before));
});

test('a tolerance, a count of pixels or an ignored area lets a difference pass', () => {
  const { file } = storedPicture(({ data }) => (data[4] += 3));
  const area = (y) => ({ ignore: [{ x: 1, y, width: 1, height: 1 }] });
  for (const options of [{ tolerance: 3 }, { maxDifferentPixels: 1 }, area(47)]) square.assertMatches(file, options);
  assert.throws(() => square.assertMatches(file, area(46)), /1 of 3072/);
  assert.throws(() => square.assertMatches(file, { tolerance: 0.1 }), /tolerance must be a whole number/);
  assert.throws(() => square.assertMatches('square.jpg'), /expected the path of a .png file/);
});

test('updating replaces a picture that differs, and leaves one that matches', () => {
  const [near, far] = [1, 9].map((gap) => storedPicture(({ data }) => (data[0] += gap)).file);
  updating(() => [near, far].map((file) => square.assertMatches(file)));
  assert.equal(
    [near, far].map((file) => PNG.sync.read(readFileSync(file)).data[0]),
    [17, 16],
  );
});

test('a picture of another size, or a damaged one, fails with the reason', () => {
  const { file } = storedPicture((image) => Object.assign(image, { width: 48, height: 64 }));
  assert.throws(() => square.assertMatches(file, { maxDifferentPixels: 1e6 }), /64 by 48 pixels, but .* 48 by 64/);
  writeFileSync(file, 'version https://git-lfs');
  assert.throws(() => square.assertMatches(file), /could not be read as a PNG/);
});

/** The square as a PNG of a colour type, with the bytes that `bytesOf` gives for each pixel. */
function encodeSquare({ type, depth = 8, isInterlaced = false, chunks = [], bytesOf }) {
  const adam7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'];
  const bytes = [];
  for (const [left, top, across, down] of (isInterlaced ? adam7 : ['0011']).map((pass) => pass.split('').map(Number)))
    for (let y = top; y < 48; y += down) {
      bytes.push(0);
      for (let x = left; x < 64; x += across)
        bytes.push(...bytesOf([0, 1, 2].map((channel) => square.data[4 * (64 * y + x) + channel])));
    }
  const word = (value) => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];
  const chunk = ([name, data]) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
    return [...word(data.length), ...body, ...word(crc32(body))];
  };
  const header = ['IHDR', [...word(64), ...word(48), depth, type, 0, 0, Number(isInterlaced)]];
  const all = [header, ...chunks, ['IDAT', deflateSync(Buffer.from(bytes))], ['IEND', []]];
  return Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, ...all.flatMap(chunk)]);
}

test('a picture compares the same with a palette, 16 bits, no alpha, interlacing or a gamma', () => {
  const palette = { type: 3, chunks: [['PLTE', [16, 32, 48, 255, 0, 0]]], bytesOf: ([red]) => [Number(red === 255)] };
  const plain = { type: 2, bytesOf: (rgb) => rgb };
  const deep = { type: 6, depth: 16, bytesOf: (rgb) => [...rgb, 255].flatMap((byte) => [byte, byte]) };
  const { file } = storedPicture();
  for (const form of [palette, plain, deep, { ...plain, chunks: [['gAMA', [0, 1, 134, 160]]] }])
    for (const isInterlaced of [false, true]) {
      writeFileSync(file, encodeSquare({ ...form, isInterlaced }));
      square.assertMatches(file, { tolerance: 0 });
    }
});

test.run();
