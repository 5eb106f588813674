import * as engine from 'hazel-web';
import * as assert from 'uvu/assert';
import { blockFont } from '../support/block-font.js';
import { browserSuite } from '../support/browser.js';
import { fieldFont } from '../support/field-font.js';
import { serveFiles } from '../support/file-server.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();
const field = fieldFont({ channels: 'mtsdf', range: 12 });
const server = await serveFiles({ 'field.json': JSON.stringify(field.json), 'field.png': field.png });
test.after(() => server.close());

/** Runs in the page. In the font `Block`, an A fills 2 ems by 1, from 0.2 em below the baseline. */
async function installHelpers(fontBytes) {
  window.loadBlockFont = async () => {
    document.fonts.add(await new FontFace('Block', new Uint8Array(fontBytes)).load());
    hz.refreshFonts();
  };
  const corner = { x: 20, y: 280, anchorX: 0, anchorY: 1 };
  window.show = (text, options) =>
    root.addChild(new hz.RichText(text, { font: 'Block', fontSize: 20, lineHeight: 1, ...corner, ...options }));
  /** The frame that shows only this node. */
  window.pictureOf = (node) => {
    root.removeAllChildren();
    root.addChild(node);
    return picture();
  };
}

async function openScene(open, options) {
  let page;
  await inScene(async () => (page = await open(options)), installHelpers, [...blockFont()]);
  await page.evaluate(() => void (app.clearColor = 0));
  return page;
}

test('unstyled text, and text in spans of one colour, draw exactly as a label does', async (open) => {
  const page = await openScene(open, { deviceScaleFactor: 2 });
  const differences = await page.evaluate(async (base) => {
    const fonts = await hz.loaderOf(app).load({ field: hz.distanceFieldFontAsset('field.json') }, { base });
    const sheet = textureOf([[0xffffff, 0x808080]], { filter: 'nearest' });
    const glyph = (id) => [id, { id, x: 0, y: 0, width: 2, height: 1, xOffset: 0, yOffset: 2, xAdvance: 3, page: 0 }];
    const data = { face: 'Dots', size: 4, lineHeight: 5, base: 4, pages: [{ file: 'a.png' }], kernings: new Map() };
    const bitmap = new hz.BitmapFont({ ...data, glyphs: new Map([glyph(63), glyph(46)]) }, [sheet]);
    const text = 'AVATAR To 👩‍🚀 well-worn 你好。\nשלום (abc) مرحبا بالعالم and more words';
    const effects = { outline: { width: 2, color: 0xff0000 }, shadow: { x: 3, y: -3, color: 0x0000ff } };
    const styles = [
      {},
      { ...effects, align: 'center', letterSpacing: 1.5 },
      { maxLines: 3 },
      { font: bitmap, align: 'center', ...effects },
      { font: fonts.field, ...effects },
    ];
    return styles.flatMap((style) => {
      const options = { x: 200.3, y: 150.2, font: 'serif', fontSize: 21, wrapWidth: 200, color: 0xffcc00, ...style };
      const plain = new hz.Label(text, options);
      hz.alignToTexels(plain);
      const label = pictureOf(plain);
      if (!label.includes(0xcc)) return 'no ink';
      const spans = text.split(/(?=[A-Za-z])/).map((part) => ({ text: part, color: 0xffcc00 }));
      return [text, spans].map((each) => worstDifference(label, pictureOf(new hz.RichText(each, options))));
    });
  }, server.base);
  assert.equal(differences, Array(10).fill(0));

  const [rightToLeft, leftToRight, splitWord] = await page.evaluate(() => {
    const options = { x: 200, y: 150, font: 'sans-serif', fontSize: 40 };
    const cut = (text) => pictureOf(new hz.Label(`${text}\nmore`, { ...options, maxLines: 1 }));
    const whole = new hz.Label('مستقبل', options);
    const parts = new hz.RichText(hz.markup`مس[color=red]تق[/color]بل`, options);
    return [
      worstDifference(cut('אב ab'), pictureOf(new hz.Label('…ab אב', { ...options, direction: 'ltr' }))),
      worstDifference(cut('ab אב'), pictureOf(new hz.Label('ab אב…', options))),
      Math.abs(parts.width - whole.width),
    ];
  });
  assert.equal([rightToLeft, leftToRight], [0, 0], 'an ellipsis lies at the end of the paragraph');
  assert.ok(splitWord < 0.5, 'the letters of a word in two colours keep their joined forms');
});

test('sizes share a baseline with pictures and lines, in one draw call, after a font loads and a context is lost', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(async () => {
    const images = { tile: textureOf([[0x00ffff]]) };
    const text = hz.markup`[color=#f00]A[/color][size=40][color=#0f0]A[/color][/size][img=tile][u][s]\t[/s][/u]`;
    const node = show(text, { images });
    root.addChild(new hz.Sprite(images.tile, { x: 5, y: 5 }));
    root.addChild(new hz.Label('label', { x: 300, y: 20 }));
    see();
    await loadBlockFont();
    // The baseline is 32 below the top, at 248. The small A reaches from 244 to 264, and the picture from 248 to 264.
    const column = (x, ...ys) => see(...ys.map((y) => [x, y]));
    const look = () => [
      column(40, 243, 244, 263, 264),
      column(100, 239, 240, 279, 280),
      column(148, 247, 248, 263, 264),
      column(160, 244, 245, 246, 253),
    ];
    const first = look();
    const { draws } = frame();
    await loseAndRestore(app.window);
    return { first, again: look(), draws, height: node.height };
  });
  const [black, white] = ['000000', 'ffffff'];
  const band = (color) => `${black} ${color} ${color} ${black}`;
  assert.equal(seen.first, [band('ff0000'), band('00ff00'), band('00ffff'), `${black} ${white} ${black} ${white}`]);
  assert.equal([seen.again, seen.draws, seen.height], [seen.first, 1, 40]);

  const clipped = await page.evaluate(() => {
    const mask = show('AA');
    mask.detach();
    root.removeAllChildren();
    root.addChild(new hz.ClipNode({ mask })).addChild(square(0xff00ff, 900));
    mask.revealedCount = 1;
    scene.addView({ viewport: { x: 200, y: 0, width: 200, height: 300 } }).camera.x = 100;
    return see([40, 270], [80, 270], [240, 270], [280, 270]);
  });
  assert.is(clipped, 'ff00ff 000000 ff00ff 000000', 'it is a mask, in two views');
});

test('revealing measures nothing and rebuilds little of a long text, whose unseen lines are culled', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(async () => {
    await loadBlockFont();
    const node = show('AAAA '.repeat(4000), { wrapWidth: 370, revealedCount: 1 });
    const before = see([40, 270], [80, 270]);
    node.revealedCount = 2.9;
    const after = see([80, 270], [120, 270]);
    node.revealedCount = 19_000;
    frame();
    let measures = 0;
    OffscreenCanvasRenderingContext2D.prototype.measureText = () => measures++;
    node.revealedCount++;
    return { before, after, ...frame(), measures };
  });
  assert.equal([seen.before, seen.after, seen.measures], ['ffffff 000000', 'ffffff 000000', 0]);
  assert.ok(seen.bytes < 100_000, `${seen.bytes} bytes were uploaded`);
  assert.ok(seen.quads < 2000, `${seen.quads} quads were drawn`);
});

test("effects follow the node's time, and ask for frames only while they show", async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(async () => {
    await loadBlockFont();
    const drop = (character) => {
      character.y -= character.params.speed * character.time * (character.index + 1);
      character.color = 0x00ff00;
    };
    const node = show(hz.markup`A[drop speed=100]AA[/drop]`, { styles: { drop: { effect: drop } } });
    const look = () => see([40, 270], [80, 220], [120, 170], [80, 270]);
    frame(0.25);
    frame(0.25);
    const moved = look();
    node.paused = true;
    frame(0.25);
    const paused = look();
    node.paused = false;

    const changes = ['wave', 'shake', 'rainbow', 'pulse'].map((style) => {
      const pictureAt = (seconds) => (
        pictureOf(new hz.RichText({ style, text: 'Effect', fontSize: 40 }, { x: 99, y: 99 })), frame(seconds), pixels()
      );
      return [worstDifference(pictureAt(0.2), pictureAt(0.2)), worstDifference(pictureAt(0.1), pictureAt(0.2)) > 20];
    });
    const waving = show(hz.markup`A[wave]A[/wave]`);
    root.children[0].removeFromParent();
    let asks = 0;
    app.requestFrame = () => asks++;
    const asksWith = (subject, change) => {
      const old = Object.keys(change).map((key) => [key, subject[key]]);
      Object.assign(subject, change);
      frame(0.01);
      frame(0.01);
      asks = 0;
      frame(0.01);
      const result = asks > 0;
      Object.assign(subject, Object.fromEntries(old));
      return result;
    };
    const rests = [{ visible: false }, { opacity: 0 }, { x: 5000 }, { revealedCount: 1 }, { paused: true }];
    const asking = [...rests.map((change) => asksWith(waving, change)), asksWith(scene, { timeScale: 0 })];
    window.asksWith = asksWith;
    return {
      moved,
      paused,
      changes,
      asking,
      running: asksWith(waving, {}),
      size: [Math.round(node.width), node.height],
    };
  });
  assert.equal([seen.moved, seen.paused], Array(2).fill('ffffff 00ff00 00ff00 000000'));
  assert.equal(seen.changes, Array(4).fill([0, true]));
  assert.equal([seen.asking, seen.running, seen.size], [Array(6).fill(false), true, [120, 20]]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  const reduced = await page.evaluate(() => [asksWith(root, {}), see([80, 279], [80, 260], [80, 259], [80, 280])]);
  assert.equal(reduced, [false, 'ffffff ffffff 000000 000000']);
});

test('a real mouse lights both lines of a link and clicks it, and a finger taps it', async (open) => {
  const page = await openScene(open, { hasTouch: true });
  await page.evaluate(async () => {
    await loadBlockFont();
    window.clicks = [];
    const styles = { url: { color: 0xff0000, hover: { color: 0x00ff00 } } };
    show(hz.markup`A [url=x]A A[/url]`, { styles, wrapWidth: 100, onLinkClick: (link) => clicks.push(link) });
    see();
  });
  const look = () => page.evaluate(() => (see(), see([40, 270], [90, 270], [40, 250])));
  assert.is(await look(), 'ffffff ff0000 ff0000');
  await page.mouse.click(40, 50);
  assert.is(await look(), 'ffffff 00ff00 00ff00');
  await page.mouse.click(40, 30);
  assert.is(await look(), 'ffffff ff0000 ff0000');
  await page.touchscreen.tap(90, 30);
  await look();
  assert.equal(await page.evaluate(() => clicks), ['x', 'x']);
});

/** Runs both in the page and in Node. */
function createStory({ Application, markup, RichText, SceneLayer }, window) {
  const app = new Application(window);
  const text = markup`AV[b]To[/b] [size=31][wave]Wavy[/wave][/size] [url=a][i]words[/i][/url] and many more words to cut`;
  const node = new RichText(text, { font: 'serif', wrapWidth: 130, maxLines: 2, x: 200, y: 150 });
  app.pushLayer(new SceneLayer()).root.addChild(node).typewrite(100);
  return app;
}

test("a browser's recording replays in Node", async (open) => {
  const page = await open();
  await page.evaluate(`window.createStory = ${createStory.toString()}; undefined`);
  const { json, width } = await page.evaluate(() => {
    const canvasWindow = new hz.CanvasWindow('canvas');
    const recorder = new hz.Recorder(canvasWindow);
    const story = window.createStory(hz, canvasWindow);
    for (let step = 0; step < 4; step++) story.step(0.05);
    return { json: JSON.stringify(recorder.stop()), width: story.layers.at(0).root.children[0].width };
  });
  const app = await engine.replay(json, (window) => createStory(engine, window));
  assert.is(app.layers.at(0).root.children[0].width, width);
});

test('a centred line of pixel art starts on a whole texel only in rich text, a pixel-art theme or an aligned label', async (open) => {
  const page = await openScene(open);
  const indents = await page.evaluate(() => {
    const glyph = { id: 97, x: 0, y: 0, width: 1, height: 1, xOffset: 0, yOffset: 0, xAdvance: 1, page: 0 };
    const data = { face: 'Dot', size: 1, lineHeight: 1, base: 1, pages: [{ file: 'a.png' }], kernings: new Map() };
    const sheet = textureOf([[0xffffff]], { filter: 'nearest' });
    const font = new hz.BitmapFont({ ...data, glyphs: new Map([[97, glyph]]) }, [sheet]);
    const place = { x: 0, y: 0, anchorX: 0, anchorY: 0, align: 'center' };
    const [plain, aligned] = [0, 1].map(() => new hz.Label('aa\na', { font, fontSize: 8, ...place }));
    hz.alignToTexels(aligned);
    const captions = [undefined, 8].map((pixelSize) => {
      const caption = new hz.Caption('aa\na', place);
      hz.setTheme(caption, { font, fontSize: 8, pixelSize, text: 0xffffff });
      return caption;
    });
    const rich = new hz.RichText('aa\na', { font, fontSize: 8, ...place });
    // The picture starts with its bottom row, which crosses the short line.
    return [plain, captions[0], aligned, captions[1], rich].map(
      (node) => pictureOf(node).findIndex((byte, at) => at % 4 === 0 && byte === 255) / 4,
    );
  });
  assert.equal(indents, [4, 4, 0, 0, 0]);
});

test('in a pixel-art font, lines and moving letters keep to whole texels', async (open) => {
  const page = await openScene(open);
  const results = await page.evaluate(() => {
    const sheet = textureOf([[0xffffff, 0x808080]], { filter: 'nearest' });
    const glyph = { id: 65, x: 0, y: 0, width: 2, height: 1, xOffset: 0, yOffset: 1, xAdvance: 3, page: 0 };
    const data = { face: 'Dots', size: 8, lineHeight: 10, base: 7, pages: [{ file: 'a.png' }], kernings: new Map() };
    const font = new hz.BitmapFont({ ...data, glyphs: new Map([[65, glyph]]) }, [sheet]);
    const style = { font, fontSize: 32, x: 20, y: 280, anchorX: 0, anchorY: 1 };
    const plain = pictureOf(new hz.RichText('AAAAAAAA', style));
    const width = app.window.canvas.width;
    return ['u', 's', 'wave', 'shake'].map((name) => {
      const shown = pictureOf(new hz.RichText({ style: name, text: 'AAAAAAAA' }, style));
      // A texel is 4 pixels wide, so each pixel must equal the corner of its texel.
      const cornerOf = (pixel) => pixel - (pixel % 4) - (Math.floor(pixel / width) % 4) * width;
      const isOnGrid = shown.every((byte, at) => byte === shown[4 * cornerOf(at >> 2) + (at & 3)]);
      return [worstDifference(plain, shown) > 0, isOnGrid];
    });
  });
  assert.equal(results, new Array(4).fill([true, true]));
});

test.run();
