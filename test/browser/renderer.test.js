import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { near } from '../support/near.js';

const test = browserSuite();

/** Runs `body` in a page that has a fresh app on a 400x300 canvas. */
async function inApp(open, body, options) {
  const page = await open(options);
  await page.evaluate(() => void start());
  return page.evaluate(body);
}

test('quads lie at their centre with y up, and turn counter-clockwise', async (open) => {
  const colors = await inApp(open, () => {
    drawOnce((renderer) => {
      renderer.drawQuad(50, 20, 20, 10, 0xffb454);
      renderer.drawQuad(200, 150, 100, 4, 0x00ff00, 1, Math.PI / 4 + 2e6 * Math.PI);
    });
    return [hex(40, 15), hex(59, 24), hex(39, 15), hex(59, 25), hex(230, 180), hex(230, 120)];
  });
  assert.equal(colors, ['ffb454', 'ffb454', '000000', '000000', '00ff00', '000000']);
});

test('every kind of source is drawn upright, and can be tinted, flipped and updated', async (open) => {
  const results = await inApp(open, async () => {
    const paint = (context) => {
      context.fillStyle = '#f00';
      context.fillRect(0, 0, 4, 4);
      context.fillStyle = '#0ff';
      context.fillRect(0, 2, 4, 2);
    };
    const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
    paint(canvas.getContext('2d'));
    const image = Object.assign(new Image(), { src: canvas.toDataURL() });
    await image.decode();
    const sources = [
      canvas,
      image,
      await createImageBitmap(canvas),
      canvas.getContext('2d').getImageData(0, 0, 4, 4),
      { width: 4, height: 4, resolution: 2, paint },
    ];
    return [textureOf([[0xff0000], [0x00ffff]]), ...sources.map((source) => new hz.Texture(source))].map((texture) => {
      drawOnce((renderer) => {
        renderer.drawTexture(texture, 20, 20, 40, 40);
        renderer.drawTexture(texture, 80, 20, 40, -40, 0x00ff00);
      });
      const colors = [hex(20, 37), hex(20, 2), hex(80, 37)];
      texture.update({ width: 1, height: 1, pixels: new Uint8Array([255, 255, 255, 128]) });
      drawOnce((renderer) => renderer.drawTexture(texture, 20, 20, 40, 40));
      return [...colors, hex(20, 20)];
    });
  });
  for (const result of results) assert.equal(result, ['ff0000', '00ffff', '00ff00', '808080']);
});

test('rotated and trimmed regions stand upright in their place, and regions tile', async (open) => {
  const colors = await inApp(open, () => {
    // Upright it is red beside green. Turned clockwise, red is on top.
    const atlas = textureOf(
      [
        [0xff0000, 0xffffff],
        [0x00ff00, 0xffffff],
      ],
      { filter: 'nearest' },
    );
    const area = { x: 0, y: 0, width: 1, height: 2 };
    drawOnce((renderer) => {
      renderer.drawTexture(
        new hz.TextureRegion(atlas, area, { rotated: true, trim: { x: 2, y: 1, width: 4, height: 2 } }),
        20,
        10,
        40,
        20,
      );
      renderer.drawTiled(new hz.TextureRegion(atlas, area), 100, 120, 40, 40, { tileWidth: 10, tileHeight: 20 });
    });
    return [hex(25, 15), hex(35, 15), hex(15, 15), hex(25, 5), ...[105, 115, 125, 135].map((y) => hex(119, y))].join(
      ' ',
    );
  });
  assert.is(colors, 'ff0000 00ff00 000000 000000 00ff00 ff0000 00ff00 ff0000');
});

test('tiles show neither their atlas neighbours nor the ground, at any zoom', async (open) => {
  const strays = await inApp(open, () => {
    const rows = Array.from({ length: 48 }, (_, y) =>
      Array.from({ length: 48 }, (_, x) => (x >> 4 === 1 && y >> 4 === 1 ? 0x00ff00 : 0xff0000)),
    );
    app.clearColor = 0xff00ff;
    return ['linear', 'nearest'].flatMap((filter) => {
      const tile = hz.sliceTexture(textureOf(rows, { filter }), 16, 16)[4];
      return [1, 1.37, 2.5].map((zoom) => {
        drawOnce(
          (renderer) => {
            for (let n = 0; n < 900; n++) renderer.drawTexture(tile, (n % 30) * 16, Math.floor(n / 30) * 16);
          },
          Object.assign(new hz.OrthographicCamera(app.window), { x: 220.1, y: 220.1, zoom }),
        );
        return new Uint32Array(pixels().buffer).filter((color) => color !== 0xff00ff00).length;
      });
    });
  });
  assert.equal(strays, [0, 0, 0, 0, 0, 0]);
});

test('a white sprite with a clear-black border has no dark fringe', async (open) => {
  const darkest = await inApp(open, () => {
    const bytes = new Uint8ClampedArray(36).fill(255, 16, 20);
    app.clearColor = 0xffffff;
    drawOnce((renderer) => {
      renderer.drawTexture(new hz.Texture({ width: 3, height: 3, pixels: bytes }), 100, 100, 90, 90, 0xffffff, 1, 0.3);
      renderer.drawTexture(new hz.Texture(new ImageData(bytes, 3, 3)), 300, 100, 90, 90);
    });
    return pixels().reduce((least, byte) => Math.min(least, byte));
  });
  assert.ok(darkest >= 254, `got ${darkest}`);
});

test('shapes, quads, lines, polygons and pictures blend in the order drawn, in one draw call', async (open) => {
  const { color, stats } = await inApp(open, () => {
    drawOnce((renderer) => {
      renderer.drawCircle(50, 50, 20, 0xff0000, 0.5);
      renderer.drawQuad(50, 50, 20, 20, 0x00ff00, 0.5);
      renderer.drawLine(0, 50, 100, 50, 6, 0x0000ff, 0.5);
      hz.drawPolygon(
        renderer,
        [
          { x: 0, y: 0 },
          { x: 150, y: 0 },
          { x: 0, y: 150 },
        ],
        0xff0000,
        0.5,
      );
      renderer.drawTexture(textureOf([[0x00ff00]]), 50, 50, 9, 9, 0xffffff, 0.5);
    });
    return { color: pixel(50, 50), stats: hz.Renderer2D.for(app.window.gl).stats };
  });
  near(color, [8 + 64, 16 + 128, 32], 2);
  assert.is(stats.drawCalls, 1);
});

test('smooth shapes cover their true area, with soft edges, at any zoom', async (open) => {
  const results = await inApp(open, () => {
    const path = (...numbers) => numbers.flatMap((x, n) => (n % 2 ? [] : { x, y: numbers[n + 1] }));
    const ell = path(170.3, 120.3, 230.3, 120.3, 230.3, 140.3, 190.3, 140.3, 190.3, 180.3, 170.3, 180.3);
    const shapes = [
      [Math.PI * 900, (r) => r.drawCircle(200, 150, 30, 0xffffff, 0.5)],
      [Math.PI * (900 - 625), (r) => r.drawRing(200, 150, 30, 5, 0xffffff, 0.5)],
      [100 * 0.4, (r) => r.drawLine(160, 120, 240, 180, 0.4, 0xffffff, 0.5)],
      [800 + Math.PI * 16, (r) => r.drawLine(160, 120, 240, 180, 8, 0xffffff, 0.5, 'round')],
      [2400 - (4 - Math.PI) * 100, (r) => r.drawRect(200, 150, 60, 40, 0xffffff, { cornerRadius: 10, opacity: 0.5 })],
      [2400 - 54 * 34, (r) => r.drawRect(200, 150, 60, 40, 0xffffff, { thickness: 3, rotation: 0.4, opacity: 0.5 })],
      [2000, (r) => hz.drawPolygon(r, ell, 0xffffff, 0.5)],
      [2000, (r) => hz.drawPolygon(r, ell.toReversed(), 0xffffff, 0.5)],
      [240 * 4, (r) => hz.drawPolyline(r, ell, 4, 0xffffff, 0.5, true)],
    ];
    return [1, 3].flatMap((zoom) =>
      shapes.map(([area, draw]) => {
        drawOnce(draw, Object.assign(new hz.OrthographicCamera(app.window), { zoom }));
        const reds = pixels().filter((_, at) => at % 4 === 0);
        const covered = reds.reduce((sum, red) => sum + red, 0) / 128 / zoom ** 2;
        return {
          ratio: covered / area,
          isSoft: reds.some((red) => red > 10 && red < 120),
          overlaps: reds.some((red) => red > 129),
        };
      }),
    );
  });
  results.forEach(({ ratio, isSoft, overlaps }, n) => {
    near(ratio, 1, 0.02, `shape ${n}`);
    assert.equal([isSoft, overlaps], [true, false], `shape ${n}`);
  });
});

test('blend modes, and a transform with tint and opacity', async (open) => {
  const colors = await inApp(open, () => {
    app.clearColor = 0x804020;
    drawOnce((renderer) => {
      ['add', 'multiply', 'screen', 'erase', 'normal'].forEach((mode, n) => {
        renderer.blendMode = mode;
        renderer.drawQuad(10 + 20 * n, 10, 10, 10, 0x408080);
      });
      renderer.setTransform(new hz.Affine().set(0, 2, -2, 0, 200, 100), 0xff00ff, 0.5);
      renderer.flush();
      renderer.drawQuad(20, 0, 10, 10, 0xffffff);
      renderer.setTransform();
      renderer.drawQuad(300, 10, 10, 10, 0xffffff);
    });
    return [...[10, 30, 50, 70, 90, 300].map((x) => pixel(x, 10)), pixel(208, 148)];
  });
  near(
    colors,
    [
      [192, 192, 160],
      [32, 32, 16],
      [160, 160, 144],
      [0, 0, 0],
      [64, 128, 128],
      [255, 255, 255],
      [192, 32, 144],
    ],
    1,
  );
});

/** An init script that enforces the fewest texture units that WebGL2 allows: 32 in all, and 16 in each stage. */
function fewestUnits() {
  const { prototype } = WebGL2RenderingContext;
  const { activeTexture, useProgram } = prototype;
  prototype.activeTexture = function (unit) {
    if (unit - this.TEXTURE0 >= 32) throw new Error('There are only 32 texture units.');
    activeTexture.call(this, unit);
  };
  prototype.useProgram = function (program) {
    const length = program ? this.getProgramParameter(program, this.ACTIVE_UNIFORMS) : 0;
    const uniforms = Array.from({ length }, (_, index) => this.getActiveUniform(program, index));
    // The fragment stage reads the float samplers, and the vertex stage the unsigned ones.
    for (const sampler of [this.SAMPLER_2D, this.UNSIGNED_INT_SAMPLER_2D]) {
      const count = uniforms.reduce((sum, { type, size }) => sum + (type === sampler ? size : 0), 0);
      if (count > 16) throw new Error('A stage has only 16 texture units.');
    }
    useProgram.call(this, program);
  };
}

test('any number of textures, regions, transforms and quads keep their order, on the fewest texture units', async (open) => {
  const result = await inApp(
    open,
    () => {
      const textures = Array.from({ length: 100 }, (_, n) => textureOf([[n + 1]]));
      const renderer = hz.Renderer2D.for(app.window.gl);
      const wrongAfter = (count, draw) => {
        drawOnce(() => {
          for (let n = 0; n < count; n++) draw(n, (n % 100) + 0.5);
        });
        return textures.filter((_, n) => pixel(n, 0)[2] !== n + 1).length;
      };
      const wrong = [
        wrongAfter(300, (n, x) => renderer.drawTexture(textures[n < 200 ? 0 : n % 100], x, 0.5)),
        wrongAfter(5000, (n, x) =>
          renderer.drawTexture(
            new hz.TextureRegion(textures[n < 4900 ? 0 : n % 100], { x: 0, y: 0, width: 1, height: 1 }),
            x,
            0.5,
          ),
        ),
        wrongAfter(3000, (n, x) => {
          renderer.setTransform(new hz.Affine().set(1, 0, 0, 1, x, 0));
          renderer.drawQuad(0, 0.5, 1, 1, n < 2900 ? 0xff : (n % 100) + 1);
        }),
      ];
      const callsFor = (count) => {
        renderer.resetStats();
        wrong.push(wrongAfter(count, (n, x) => renderer.drawQuad(x, n < count - 100 ? -9 : 0.5, 1, 1, (n % 100) + 1)));
        return { ...renderer.stats };
      };
      return { stats: [callsFor(100_000), callsFor(262_200)], wrong };
    },
    { before: fewestUnits },
  );
  assert.equal(result, {
    stats: [
      { drawCalls: 1, quads: 100_000 },
      { drawCalls: 2, quads: 262_200 },
    ],
    wrong: [0, 0, 0, 0, 0],
  });
});

test('two contexts can draw one picture in turns', async (open) => {
  const colors = await inApp(open, () => {
    const picture = textureOf([[0xffffff]]);
    const renderers = [0, 1].map(() => hz.Renderer2D.for(new OffscreenCanvas(4, 1).getContext('webgl2')));
    for (const renderer of renderers) renderer.beginScene();
    for (let x = 0; x < 4; x++) renderers[x % 2].drawTexture(picture, x + 0.5, 0.5);
    return renderers.map((renderer) => {
      const { gl } = renderer;
      const bytes = new Uint8Array(16);
      renderer.endScene();
      gl.readPixels(0, 0, 4, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return [0, 4, 8, 12].map((at) => bytes[at]);
    });
  });
  assert.equal(colors, [
    [255, 0, 255, 0],
    [0, 255, 0, 255],
  ]);
});

test('misuse is named, and the next frame is whole', async (open) => {
  const { messages, color } = await inApp(open, () => {
    const renderer = hz.Renderer2D.for(app.window.gl);
    const mistakes = [
      () => renderer.drawQuad(0, 0, 1, 1, 0),
      () => renderer.endScene(),
      () => renderer.beginScene(),
      () => [renderer.beginScene(), renderer.drawQuad(5, 5, 99, 99, 0xff0000), renderer.beginScene()],
      () => [renderer.beginScene(), renderer.drawTexture('hero.png', 0, 0)],
    ];
    const texts = mistakes.map((mistake) => messageOf(() => renderOnce(mistake)));
    drawOnce(() => renderer.drawQuad(5, 5, 4, 4, 0x00ff00));
    return { messages: texts, color: [hex(5, 5), hex(20, 20)] };
  });
  [/outside a scene/, /no scene is open/, /Call endScene/, /already open/, /expected a Texture.*"hero.png"/].forEach(
    (pattern, n) => assert.match(messages[n], pattern),
  );
  assert.equal(color, ['00ff00', '000000']);
});

test.run();
