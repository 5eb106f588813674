import * as assert from 'uvu/assert';
import { blockFont } from '../support/block-font.js';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';

const test = browserSuite();

/** Runs in the page. */
function installHelpers() {
  window.scene = start().pushLayer(new hz.SceneLayer());
  window.show = (text, options) =>
    scene.root.addChild(new hz.Label(text, { x: 200, y: 150, font: 'sans-serif', ...options }));
  /** What is not black, cut out: its place from the bottom left, its size and its RGB bytes. */
  window.inkOf = (bytes = pixels(), side = app.window.canvas.width) => {
    const box = { left: Infinity, bottom: Infinity, right: 0, top: 0 };
    for (let at = 0; at < bytes.length; at += 4) {
      if (bytes[at] + bytes[at + 1] + bytes[at + 2] === 0) continue;
      box.left = Math.min(box.left, (at / 4) % side);
      box.right = Math.max(box.right, ((at / 4) % side) + 1);
      box.bottom = Math.min(box.bottom, Math.floor(at / 4 / side));
      box.top = Math.floor(at / 4 / side) + 1;
    }
    const channel = (x, y, index) => bytes[((box.bottom + y) * side + box.left + x) * 4 + index] ?? 0;
    return { ...box, width: box.right - box.left, height: box.top - box.bottom, channel };
  };
  /** How far the frame is from what the browser itself makes of that text: 0 is the same, and 1 shares no ink. */
  window.differenceFrom = (text, size, scale, { color = '#fff', direction = 'ltr' } = {}) => {
    const context = new OffscreenCanvas(900, 500).getContext('2d', { willReadFrequently: true });
    Object.assign(context, { font: `${size}px sans-serif`, fillStyle: color, direction, textAlign: 'left' });
    context.textRendering = 'geometricPrecision';
    context.setTransform(scale, 0, 0, scale, 50, 380);
    context.fillText(text, 0, 0);
    const { data } = context.getImageData(0, 0, 900, 500);
    const overBlack = new Uint8Array(data.length);
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] === 0) continue;
      const flipped = at + (499 - 2 * Math.floor(at / 3600)) * 3600;
      for (let index = 0; index < 3; index++) overBlack[flipped + index] = (data[at + index] * data[at + 3]) / 255;
    }
    const [ours, theirs] = [inkOf(), inkOf(overBlack, 900)];
    let [apart, total] = [0, 0];
    for (let y = 0; y < Math.max(ours.height, theirs.height); y++)
      for (let x = 0; x < 3 * Math.max(ours.width, theirs.width); x++) {
        const first = ours.channel(Math.floor(x / 3), y, x % 3);
        const second = theirs.channel(Math.floor(x / 3), y, x % 3);
        apart += Math.abs(first - second);
        total += first + second;
      }
    return apart / total;
  };
  /** How many times `work` calls a method of the canvases that text is measured and painted on. */
  window.countCanvasCalls = (name, work) => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const original = prototype[name];
    let count = 0;
    prototype[name] = function (...args) {
      count++;
      return original.apply(this, args);
    };
    work();
    prototype[name] = original;
    return count;
  };
  /** Faint counters in more sizes than the glyph cache holds. Returns a function that changes each and steps. */
  window.crowdCache = () => {
    const labels = Array.from({ length: 160 }, (_, index) =>
      show('', { fontSize: 130 + index / 10, scaleY: 0.01, opacity: 0.001 }),
    );
    return () => {
      labels.forEach((label, index) => (label.text = ['01234', '56789'][(index + app.frameCount) % 2]));
      app.step(0);
    };
  };
  /** The arguments of each call to those methods of the context, from now on. */
  window.watchCalls = (...names) => {
    const { gl } = app.window;
    const calls = [];
    for (const name of names) {
      const original = gl[name].bind(gl);
      gl[name] = (...args) => {
        calls.push(args);
        return original(...args);
      };
    }
    return calls;
  };
}

async function openScene(open, options) {
  const page = await open(options);
  await page.evaluate(installHelpers);
  return page;
}

test('a letter has the very pixels that the browser gives it, at any pixel ratio, zoom and position', async (open) => {
  for (const ratio of [1, 1.25, 3]) {
    const page = await openScene(open, { deviceScaleFactor: ratio });
    const differences = await page.evaluate(() => {
      const label = show('R', { fontSize: 14, x: 200.3, y: 150.6 });
      const found = [1, 1.37, 8].map((zoom) => {
        scene.camera.zoom = zoom;
        app.step(0);
        app.step(0);
        return differenceFrom('R', 14, zoom * devicePixelRatio);
      });
      label.removeFromParent();
      drawOnce((renderer) => hz.drawText(renderer, 'R', 200.3, 150.6, { font: 'sans-serif', fontSize: 14 }));
      found.push(differenceFrom('R', 14, devicePixelRatio));
      const onDraw = (renderer) => hz.drawText(renderer, 'R', 0.2, 0.4, { font: 'sans-serif', fontSize: 14 });
      scene.camera.zoom = 1;
      scene.root.addChild(Object.assign(new hz.DrawNode({ x: 99.3, y: 99.1, scaleX: 2, scaleY: 2 }), { onDraw }));
      app.step(0);
      app.step(0);
      return [...found, differenceFrom('R', 14, 2 * devicePixelRatio)];
    });
    near(differences, [0, 0, 0, 0, 0], 0.01, `at ratio ${ratio}`);
  }
});

test('kerned, joined, mixed-direction and emoji text looks as the browser sets it', async (open) => {
  const page = await openScene(open);
  const cases = [
    ['AVATAR To. Wavy', 'ltr'],
    ['مرحبا بالعالم', 'rtl'],
    ['السعر (25) abc def!', 'rtl'],
    ['go שלום 12 עולם [x]', 'ltr'],
    ['😀 مرحبا abc', 'rtl'],
    ['क्षत्रिय नमस्ते', 'ltr'],
    ['a👍🏽👩‍🚀b', 'ltr'],
  ];
  const differences = await page.evaluate((all) => {
    const label = show('', { fontSize: 32, color: 0x40ff40 });
    return all.map(([text, direction]) => {
      label.text = text;
      app.step(0);
      return differenceFrom(text, 32, 1, { color: '#40ff40', direction });
    });
  }, cases);
  near(differences, Array(cases.length).fill(0), 0.1);
});

test('a changing score uploads no glyphs, and shares a draw call with the sprites around it', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(() => {
    const addSprite = () => scene.root.addChild(new hz.Sprite(textureOf([[0xff0000]])));
    addSprite();
    const label = show('Score: 0', { outline: { width: 1 }, shadow: { blur: 2 } });
    addSprite();
    app.step(0);
    const uploads = watchCalls('texImage2D', 'texSubImage2D');
    const draws = watchCalls('drawElements', 'drawArrays');
    const glyphUploads = () => uploads.filter((args) => args.includes(app.window.gl.RGBA)).length;
    for (let frame = 0; frame < 40; frame++) {
      label.text = `Score: ${((frame - 9) * frame * 1234.5).toLocaleString('en')}`;
      app.step(0);
    }
    const counts = [glyphUploads(), draws.length];
    label.text = 'New letters';
    app.step(0);
    return [...counts, glyphUploads()];
  });
  assert.equal(seen, [0, 40, 1]);
});

test("a style sheet's font that arrives late wakes an idle app, and its labels are set again", async (open) => {
  const style = '<style>@font-face { font-family: "Block 2"; src: url(/block.ttf) }</style>';
  const routes = {};
  const request = new Promise((resolve) => (routes['**/block.ttf'] = resolve));
  const page = await openScene(open, { html: `${style}<canvas style="width: 400px; height: 300px"></canvas>`, routes });
  const before = await page.evaluate(async () => {
    window.label = show('AA', { font: 'Block 2, serif', fontSize: 20 });
    window.aside = new hz.Label('A', { font: 'Block 2', fontSize: 10 });
    app.onDemand = true;
    app.run();
    await frames(4);
    window.framesBefore = app.frameCount;
    return label.width;
  });
  assert.ok(before < 50);
  await (await request).fulfill({ body: blockFont() });
  await page.waitForFunction(() => app.frameCount > framesBefore);
  const after = await page.evaluate(() => {
    app.step(0);
    const { left, bottom, width, height } = inkOf();
    return [label.boundingBox.width, aside.width, left, bottom, width, height];
  });
  near(after, [80, 20, 160, 140, 80, 20], 0.01);
});

test('the shadow lies under the outline, and the outline under every letter; lines align by direction', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(
    async (bytes) => {
      document.fonts.add(await new FontFace('Block', new Uint8Array(bytes)).load());
      const effects = { outline: { width: 6, color: 0x00ff00 }, shadow: { y: -20, color: 0x0000ff } };
      const label = show('AA', {
        font: 'Block',
        fontSize: 20,
        color: 0xff0000,
        letterSpacing: 4,
        anchorX: 0,
        ...effects,
      });
      app.step(0);
      const colors = [hex(239, 150), hex(242, 150), hex(210, 136), hex(210, 116), hex(210, 112), hex(192, 150)];
      Object.assign(label, { opacity: 0.6, shadow: undefined });
      app.step(0);
      colors.push(hex(203, 150));
      Object.assign(label, { opacity: 1, text: 'AAA\nA', letterSpacing: 0, outline: undefined, shadow: undefined });
      const lefts = ['ltr', 'rtl'].flatMap((direction) =>
        ['start', 'end', 'left', 'center', 'right'].map((align) => {
          Object.assign(label, { align, direction });
          app.step(0);
          return inkOf(pixels(0, 0, 400, 150)).left - 200;
        }),
      );
      return { colors, lefts };
    },
    [...blockFont()],
  );
  assert.equal(seen.colors, ['ff0000', '00ff00', '00ff00', '0000ff', '000000', '000000', '990000']);
  assert.equal(seen.lefts, [0, 80, 0, 40, 80, 80, 0, 0, 40, 80]);
});

test("a bitmap font's glyphs come from their pages, at their offsets", async (open) => {
  const page = await openScene(open);
  const rows = await page.evaluate(() => {
    const data = hz.parseBitmapFont(`info face="Dots" size=4
      common lineHeight=4 base=3
      page id=0 file="a.png"
      page id=1 file="b.png"
      char id=65 x=1 y=0 width=1 height=2 xoffset=1 yoffset=0 xadvance=4 page=0
      char id=66 x=0 y=1 width=2 height=1 xoffset=0 yoffset=3 xadvance=3 page=1
      kerning first=65 second=66 amount=-1`);
    const pages = [
      textureOf([
        [0x990000, 0x110000],
        [0x990000, 0x220000],
      ]),
      textureOf([
        [0x990000, 0x990000],
        [0x330000, 0x440000],
      ]),
    ];
    show('AB', { font: new hz.BitmapFont(data, pages) });
    app.step(0);
    return [151, 150, 149, 148].map((y) => [197, 198, 199, 200, 201, 202].map((x) => hex(x, y)[0]).join(''));
  });
  assert.equal(rows, ['010000', '020000', '000000', '000340']);
});

test('a circle, a quad, a line and text blend in the order drawn, the same after each context loss', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(
    async (bytes) => {
      document.fonts.add(await new FontFace('Block', new Uint8Array(bytes)).load());
      show('Kept 😀', {
        y: 250,
        fontSize: 30,
        outline: { width: 2, color: 0x0000ff },
        shadow: { blur: 4, color: 0xff0000 },
      });
      const frame = () => {
        drawOnce((renderer) => {
          renderer.drawCircle(100, 100, 30, 0xff0000, 0.5);
          renderer.drawQuad(100, 100, 20, 20, 0x00ff00, 0.5);
          renderer.drawLine(80, 100, 120, 100, 8, 0x0000ff, 0.5);
          hz.drawText(renderer, 'A', 90, 100, { font: 'Block', fontSize: 20, anchorX: 0, color: 0, opacity: 0.5 });
        });
        return pixels().join();
      };
      const first = frame();
      const found = { blend: pixel(100, 100), same: [] };
      for (let round = 0; round < 3; round++) {
        await loseAndRestore(app.window);
        found.same.push(frame() === first);
      }
      scene.root.removeAllChildren();
      await loseAndRestore(app.window, () => show('Q', { fontSize: 19 }));
      app.step(0);
      return { ...found, madeWhileLost: differenceFrom('Q', 19, 1) };
    },
    [...blockFont()],
  );
  near(seen.blend, [16, 32, 64], 1);
  assert.equal(seen.same, [true, true, true]);
  near(seen.madeWhileLost, 0, 0.01);
});

test('the glyph cache stays bounded, old labels stay right, and an app with too much text still rests', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(async () => {
    const made = watchCalls('createTexture');
    const freed = watchCalls('deleteTexture');
    show('R', { fontSize: 14 });
    app.step(0);
    const base = made.length;
    const huge = show('MW', { opacity: 0 });
    let most = 0;
    for (let size = 700; size < 736; size++) {
      Object.assign(huge, { fontSize: size, opacity: 0.001 });
      app.step(0);
      most = Math.max(most, made.length - freed.length - base);
    }
    const found = { most, total: made.length - base, difference: differenceFrom('R', 14, 1) };
    for (let size = 740; size < 752; size++) show('MW', { fontSize: size, scaleY: 0.01 });
    app.onDemand = true;
    app.run();
    await frames(8);
    const count = app.frameCount;
    await frames(4);
    return { ...found, idleFrames: app.frameCount - count };
  });
  assert.ok(seen.total > 20 && seen.most <= 18, JSON.stringify(seen));
  near([seen.difference, seen.idleFrames], [0, 0], 0.01);
});

test('counters in hundreds of sizes are measured once, however many measurements that takes', async (open) => {
  const page = await openScene(open);
  const calls = await page.evaluate(() => {
    const labels = Array.from({ length: 200 }, (_, index) => new hz.Label('', { fontSize: 10 + index / 8 }));
    const countUp = () => {
      for (let number = 0; number < 100; number++) for (const label of labels) label.text = `1${number}0`;
    };
    return [countCanvasCalls('measureText', countUp), countCanvasCalls('measureText', countUp)];
  });
  assert.ok(calls[0] > 20_000);
  assert.is(calls[1], 0);
});

test('changing labels in more sizes than the cache holds stop painting, and a still label stays exact', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(() => {
    const count = crowdCache();
    show('R', { fontSize: 14 });
    for (let frame = 0; frame < 6; frame++) count();
    const painted = countCanvasCalls('fillText', () => {
      for (let frame = 0; frame < 130; frame++) count();
    });
    return { painted, difference: differenceFrom('R', 14, 1) };
  });
  near([seen.painted, seen.difference], [0, 0], 0.01);
});

test('a label that shares glyphs keeps its look, and is exact again after it stops changing', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(() => {
    const count = crowdCache();
    const style = { fontSize: 53, outline: { width: 3, color: 0xff0000 }, shadow: { x: 6, y: -6, color: 0x0000ff } };
    const label = show('47', style);
    const exact = (app.step(0), pixels());
    const edgesOf = (bytes) => ['left', 'right', 'bottom', 'top'].map((edge) => inkOf(bytes)[edge]);
    const apart = (bytes) =>
      bytes.reduce((sum, byte, at) => sum + Math.abs(byte - exact[at]), 0) /
      exact.reduce((sum, byte, at) => (at % 4 === 3 ? sum : sum + byte), 0);
    for (let frame = 0; frame < 6; frame++) {
      label.text = frame % 2 ? '47' : '12';
      count();
    }
    const shared = pixels();
    for (let frame = 0; frame < 125; frame++) count();
    return { edges: [edgesOf(shared), edgesOf(exact)], shared: apart(shared), settled: apart(pixels()) };
  });
  near(seen.edges[0], seen.edges[1], 2);
  assert.ok(seen.shared > 0 && seen.shared < 0.3, JSON.stringify(seen));
  assert.is(seen.settled, 0);
});

test('an on-demand app rests once its labels have stopped sharing glyphs', async (open) => {
  const page = await openScene(open);
  const seen = await page.evaluate(async () => {
    const count = crowdCache();
    for (let frame = 0; frame < 4; frame++) count();
    for (let frame = 0; frame < 110; frame++) app.step(0);
    const before = app.frameCount;
    app.onDemand = true;
    app.run();
    await frames(25);
    const settled = app.frameCount;
    await frames(4);
    return { settling: settled - before, idle: app.frameCount - settled };
  });
  assert.ok(seen.settling >= 8, JSON.stringify(seen));
  assert.is(seen.idle, 0);
});

test('drawText in more sizes than the cache holds stops painting', async (open) => {
  const page = await openScene(open);
  const painted = await page.evaluate(() => {
    const draw = () =>
      drawOnce((renderer) => {
        for (let index = 0; index < 160; index++)
          hz.drawText(renderer, '0123456789', 0, -500, { fontSize: 130 + index / 10 });
      });
    return [0, 1, 2, 3].map(() => countCanvasCalls('fillText', draw));
  });
  assert.ok(painted[0] > 0);
  assert.is(painted[3], 0);
});

test('a changed label has the pixels that drawText gives, short or long, with emoji between letters', async (open) => {
  const page = await openScene(open);
  const same = await page.evaluate(() => {
    const style = { font: 'serif', fontSize: 13, color: 0x00ff80, letterSpacing: 0.3, anchorX: 0.3, anchorY: 0.8 };
    const label = show('0', style);
    return ['AVATAR 1,234', '7', 'a©b😀c', 'Привет 12', 'AV\n12'].map((text) => {
      Object.assign(label, { text, visible: true });
      const kept = (app.step(0), pixels());
      label.visible = false;
      drawOnce((renderer) => hz.drawText(renderer, text, 200, 150, style));
      return inkOf().width > 0 && pixels().every((byte, at) => Math.abs(byte - kept[at]) <= 1);
    });
  });
  assert.equal(same, [true, true, true, true, true]);
});

test('a line of hundreds of glyphs shows every one', async (open) => {
  const page = await openScene(open);
  const lit = await page.evaluate(() => {
    const data = hz.parseBitmapFont(`info face="Dot" size=2
      common lineHeight=2 base=2
      page id=0 file="a.png"
      char id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0`);
    show('A'.repeat(300), { font: new hz.BitmapFont(data, [textureOf([[0xff0000]])]) });
    app.step(0);
    return pixels().filter((byte, at) => at % 4 === 0 && byte === 255).length;
  });
  assert.is(lit, 300);
});

test('a label outside any scene takes a late font in the render texture that shows it', async (open) => {
  const page = await openScene(open);
  const widths = await page.evaluate(
    async (bytes) => {
      const label = new hz.Label('AA', { font: 'Late Block, serif', fontSize: 20 });
      const area = { x: -100, y: -50, width: 200, height: 100 };
      scene.root.addChild(new hz.RenderTextureNode(label, { area, x: 200, y: 150 }));
      const inkWidth = () => (app.step(0), inkOf().width);
      const before = inkWidth();
      document.fonts.add(await new FontFace('Late Block', new Uint8Array(bytes)).load());
      hz.refreshFonts();
      return [before, inkWidth()];
    },
    [...blockFont()],
  );
  assert.ok(widths[0] < 50);
  near(widths[1], 80, 0.01);
});

test.run();
