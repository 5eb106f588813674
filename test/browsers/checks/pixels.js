import * as assert from 'uvu/assert';
import { near } from '../../support/near.js';

/** Runs `body` in a page with an app, a `scene` and its `root`. */
async function inScene(open, body) {
  const page = await open();
  await page.evaluate(() => {
    window.scene = start().pushLayer(new hz.SceneLayer());
    window.root = scene.root;
  });
  return page.evaluate(body);
}

export function checkPixels(check) {
  check('every kind of source is drawn upright, and half-clear ones are premultiplied once', async (open) => {
    const results = await inScene(open, async () => {
      const paint = (context) => {
        context.fillStyle = '#f00';
        context.fillRect(0, 0, 4, 2);
        context.fillStyle = '#00ffff80';
        context.fillRect(0, 2, 4, 2);
      };
      const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
      paint(canvas.getContext('2d'));
      const image = Object.assign(new Image(), { src: canvas.toDataURL() });
      await image.decode();
      const data = canvas.getContext('2d').getImageData(0, 0, 4, 4);
      const sources = [canvas, image, await createImageBitmap(canvas), data, { width: 4, height: 4, paint }];
      const { loaded } = await hz.loaderOf(app).load({ loaded: hz.textureAsset(image.src) });
      return [...sources.map((source) => new hz.Texture(source)), loaded].map((texture) => {
        drawOnce((renderer) => renderer.drawTexture(texture, 20, 20, 40, 40));
        return [...pixel(20, 37), ...pixel(20, 2)];
      });
    });
    near(results, Array(6).fill([255, 0, 0, 0, 128, 128]), 1);
  });

  check('tiles show neither their atlas neighbours nor the ground, as sprites or in a map', async (open) => {
    const strays = await inScene(open, () => {
      const row = Array.from({ length: 48 }, (_, x) => (x >> 4 === 1 ? 0x00ff00 : 0xff0000));
      app.clearColor = 0xff00ff;
      return ['linear', 'nearest'].flatMap((filter) => {
        const texture = textureOf(Array(16).fill(row), { filter });
        const tile = hz.sliceTexture(texture, 16, 16)[1];
        const sprites = new hz.SceneNode();
        for (let n = 0; n < 900; n++)
          sprites.addChild(new hz.Sprite(tile, { x: (n % 30) * 16, y: Math.floor(n / 30) * 16 }));
        return [sprites, mapOf([tileLayer(Array(30).fill('2'.repeat(30)))], { texture })].flatMap((tiles) => {
          root.removeAllChildren();
          root.addChild(tiles);
          return [1, 1.37, 2.5].map((zoom) => {
            Object.assign(scene.camera, { x: 220.1, y: 220.1, zoom });
            app.step(0);
            return new Uint32Array(pixels().buffer).filter((color) => color !== 0xff00ff00).length;
          });
        });
      });
    });
    assert.equal(strays, Array(12).fill(0));
  });

  check('a white sprite with a clear-black border has no dark fringe', async (open) => {
    const darkest = await inScene(open, () => {
      const bytes = new Uint8ClampedArray(36).fill(255, 16, 20);
      app.clearColor = 0xffffff;
      root.addChild(new hz.Sprite(new hz.Texture(new ImageData(bytes, 3, 3)), { x: 99, y: 99, width: 90, height: 90 }));
      app.step(0);
      return pixels().reduce((least, byte) => Math.min(least, byte));
    });
    assert.ok(darkest >= 254, `got ${darkest}`);
  });

  check('a half-clear circle, a quad, a line and text blend in the order drawn', async (open) => {
    const color = await inScene(open, () => {
      drawOnce((renderer) => {
        renderer.drawCircle(100, 100, 30, 0xff0000, 0.5);
        renderer.drawQuad(100, 100, 20, 20, 0x00ff00, 0.5);
        renderer.drawLine(80, 100, 120, 100, 8, 0x0000ff, 0.5);
        hz.drawText(renderer, '█', 100, 100, { font: 'DejaVu Sans', fontSize: 40, color: 0, opacity: 0.5 });
      });
      return pixel(100, 100);
    });
    near(color, [16, 32, 64], 2);
  });

  check('text has the size and the ink that the browser gives it, in any script', async (open) => {
    const ratios = await inScene(open, () =>
      ['AVATAR Wavy', 'مرحبا بالعالم', '你好世界', 'नमस्ते', 'a👍🏽👩‍🚀b'].map((text) => {
        root.removeAllChildren();
        const label = root.addChild(new hz.Label(text, { x: 200, y: 150, font: 'sans-serif', fontSize: 32 }));
        app.step(0);
        const context = Object.assign(document.createElement('canvas'), { width: 400 }).getContext('2d');
        context.fillRect(0, 0, 400, 150);
        Object.assign(context, { font: '32px sans-serif', fillStyle: '#fff' }).fillText(text, 10, 80);
        const ink = (bytes) => bytes.reduce((sum, byte, at) => sum + (at % 4 < 3 ? byte : 0), 0);
        return [
          label.width / context.measureText(text).width,
          ink(pixels()) / ink(context.getImageData(0, 0, 400, 150).data),
        ];
      }),
    );
    near(ratios, Array(5).fill([1, 1]), 0.05);
  });

  check('a blurred shadow glows beyond its letters, and a sharp one lies at its offset', async (open) => {
    const [glow, beyond, sharp] = await inScene(open, () => {
      const block = (x, shadow) => new hz.Label('█', { x, y: 150, font: 'DejaVu Sans', fontSize: 40, shadow });
      root.addChild(block(100, { x: 0, y: 0, blur: 20, color: 0xff0000, opacity: 1 }));
      root.addChild(block(300, { x: 40, y: 0, color: 0xff0000, opacity: 1 }));
      app.step(0);
      return [pixel(120, 150)[0], pixel(160, 150)[0], hex(340, 150)];
    });
    assert.ok(glow > 40 && glow < 120, `the glow is ${glow}`);
    assert.equal([beyond, sharp], [0, 'ff0000']);
  });

  check(
    'sprites, text, shapes, clips, maps and particles are the same after each of three lost contexts',
    async (open) => {
      const { colors, same, madeWhileLost } = await inScene(open, async () => {
        const white = textureOf([[0xffffff]]);
        const at = (x, more) => ({ x, y: 50, ...more });
        const size = { width: 40, height: 40 };
        const block = (x, color) => new hz.Label('█', at(x, { font: 'DejaVu Sans', fontSize: 30, color }));
        root.addChild(new hz.Sprite(textureOf([[0xff0000]]), at(20, size)));
        root.addChild(block(70, 0x00ff00));
        root.addChild(
          new hz.Label('Kept 😀', { x: 200, y: 200, outline: { width: 2, color: 0xff }, shadow: { blur: 4 } }),
        );
        root.addChild(new hz.ShapeNode(at(120, { tint: 0x0000ff })).addCircle(0, 0, 15));
        const clip = root.addChild(new hz.ClipNode(at(170, { mask: new hz.ShapeNode().addCircle(0, 0, 15) })));
        clip.addChild(new hz.ColorNode(0xffff00, size));
        const texture = textureOf(Array(16).fill(Array(16).fill(0x00ffff)));
        Object.assign(root.addChild(mapOf([tileLayer(['1'])], { texture })), { x: 212, y: 42 });
        const still = { texture: white, speed: 0, endOpacity: 1, startColor: 0x404040, burst: 2, blendMode: 'add' };
        root.addChild(new hz.ParticleEmitter(at(270, still)));
        const source = new hz.ColorNode(0xff00ff, size);
        root.addChild(new hz.RenderTextureNode(source, at(320, { live: false })));

        const frame = () => (app.step(0), pixels().join());
        const first = frame();
        const found = { colors: [20, 70, 120, 170, 220, 270, 320].map((x) => hex(x, 50)), same: [] };
        found.colors.push(hex(186, 66), hex(134, 64));
        for (let round = 0; round < 3; round++) {
          await loseAndRestore(app.window, () => app.step(0));
          found.same.push(frame() === first);
        }
        await loseAndRestore(app.window, () => {
          root.removeAllChildren();
          root.addChild(new hz.Sprite(textureOf([[0x123456]]), at(20, size)));
          root.addChild(Object.assign(block(70, 0xabcdef), { fontSize: 33 }));
          app.step(0);
        });
        app.step(0);
        return { ...found, madeWhileLost: [hex(20, 50), hex(70, 50)] };
      });
      assert.is(colors.join(' '), 'ff0000 00ff00 0000ff ffff00 00ffff 808080 ff00ff 000000 000000');
      assert.equal(same, [true, true, true]);
      assert.equal(madeWhileLost, ['123456', 'abcdef']);
    },
  );
}
