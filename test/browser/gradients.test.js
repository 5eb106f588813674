import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { inScene } from '../support/scene-page.js';

const test = browserSuite();

test('every figure has the computed colours of its gradient, under the smooth edge of the plain figure', async (open) => {
  const worst = await inScene(open, () => {
    const stops = [0xff0000, { offset: 0.25, color: 0x00ff00, opacity: 0.4 }, 0x0000ff];
    const premultiplied = [
      [255, 0, 0],
      [0, 102, 0],
      [0, 0, 255],
    ];
    const channelAt = (offset, channel) => {
      const [first, share] = offset < 0.25 ? [0, Math.max(offset, 0) * 4] : [1, Math.min((offset - 0.25) / 0.75, 1)];
      return premultiplied[first][channel] * (1 - share) + premultiplied[first + 1][channel] * share;
    };
    const kinds = [
      [new hz.LinearGradient({ stops }), (_, y) => (y + 30) / 60],
      [new hz.LinearGradient({ stops, from: { x: 0.75, y: 0 }, to: { x: 0.25, y: 0 } }), (x) => (20 - x) / 40],
      [new hz.RadialGradient({ stops }), (x, y) => Math.hypot(x / 40, y / 30)],
      [
        new hz.RadialGradient({ stops, units: 'local', center: { x: 9, y: 5 }, radius: 50 }),
        (x, y) => Math.hypot(x - 9, y - 5) / 50,
      ],
    ];
    const path = (across, up) =>
      [
        [-1, -1],
        [1, -1],
        [0.2, 0],
        [0, 1],
      ].map(([x, y]) => ({ x: x * across, y: y * up }));
    // Each figure's bounds are 80 by 60.
    const figures = [
      (node, fill) => node.addRect(0, 0, 80, 60, { fill, cornerRadius: 20 }),
      (node, stroke) => node.addRect(0, 0, 80, 60, { stroke, thickness: 9 }),
      (node, fill) => node.addPolygon(path(40, 30), { fill }),
      (node, stroke) => node.addPolygon(path(37, 27), { stroke, thickness: 6 }),
      (node, stroke) => node.addLine(path(37, 27), { stroke, thickness: 6 }),
      (node, stroke) => node.addLine([path(37, 27)[0], { x: 37, y: 27 }], { stroke, thickness: 6 }),
    ];
    class Immediate extends hz.ShapeNode {
      onDraw(renderer) {
        super.onDraw(renderer);
      }
    }
    return [hz.ShapeNode, Immediate].map((Kind) => {
      const node = root.addChild(new Kind({ x: 60, y: 60, rotation: 0.4, scaleX: 1.1, scaleY: 1.1 }));
      const pictureOf = (figure, paint) => (figure(node.clear(), paint), picture(0, 0, 120, 120));
      let worst = 0;
      for (const figure of figures) {
        const coverage = pictureOf(figure, 0xffffff);
        for (const [gradient, offsetAt] of kinds) {
          const seen = pictureOf(figure, gradient);
          for (let at = 0; at < seen.length; at += 4) {
            const { x, y } = node.worldToLocal({ x: ((at / 4) % 120) + 0.5, y: Math.floor(at / 480) + 0.5 });
            for (let channel = 0; channel < 3; channel++) {
              const expected = (channelAt(offsetAt(x, y), channel) * coverage[at]) / 255;
              worst = Math.max(worst, Math.abs(seen[at + channel] - expected));
            }
          }
        }
      }
      node.removeFromParent();
      return worst;
    });
  });
  assert.ok(Math.max(...worst) < 2, String(worst));
});

test('1,000 different gradients among sprites share a draw call, and survive a context loss', async (open) => {
  const { draws, before, after } = await inScene(open, async () => {
    const texture = textureOf([[0x00ff00]]);
    for (let n = 0; n < 1000; n++) {
      const place = { x: (n % 40) * 10 + 5, y: Math.floor(n / 40) * 10 + 5 };
      const stops = [0xffffff, { offset: 0.5, color: 0xffffff }, { offset: 0.5, color: n }, n];
      root.addChild(new hz.ShapeNode(place)).addRect(0, 0, 10, 10, { fill: new hz.LinearGradient({ stops }) });
      root.addChild(new hz.Sprite(texture, { ...place, width: 2, height: 2 }));
    }
    const points = [
      [392, 248],
      [392, 242],
      [395, 245],
      [12, 8],
    ];
    const { draws } = frame();
    const before = see(...points);
    await loseAndRestore(app.window);
    return { draws, before, after: see(...points) };
  });
  assert.is(draws, 1);
  assert.is(before, '0003e7 ffffff 00ff00 000001');
  assert.is(after, before);
});

test('a clear stop leaves no dark fringe, and a faint gradient has no bands', async (open) => {
  const { darkest, bandErrors } = await inScene(open, () => {
    app.clearColor = 0xffffff;
    const shape = root.addChild(new hz.ShapeNode());
    const fill = new hz.RadialGradient({ stops: [0xffffff, { color: 0x000000, opacity: 0 }] });
    shape.addCircle(50, 50, 40, { fill });
    const darkest = picture(0, 0, 100, 100).reduce((least, byte) => Math.min(least, byte));
    // Both go from level 255 to 251. Without dithering, a column's mean would be up to half a level off.
    const shadow = [0, 4 / 255].map((opacity) => ({ color: 0x000000, opacity }));
    const bandErrors = [[0xffffff, 0xfbfbfb], shadow].map((stops) => {
      shape.clear().addRect(200, 150, 400, 300, { fill: new hz.LinearGradient({ stops, to: { x: 1, y: 0 } }) });
      const bytes = picture();
      let worst = 0;
      for (let x = 100; x < 400; x++) {
        let sum = 0;
        for (let y = 0; y < 300; y++) sum += bytes[(y * 400 + x) * 4];
        worst = Math.max(worst, Math.abs(sum / 300 - (255 - (x + 0.5) / 100)));
      }
      return worst;
    });
    return { darkest, bandErrors };
  });
  assert.is(darkest, 255);
  assert.ok(Math.max(...bandErrors) < 0.15, String(bandErrors));
});

test('paint colours only what it draws, of any kind, and an inner gradient wins', async (open) => {
  const seen = await inScene(open, () => {
    const flat = (color) => new hz.LinearGradient({ stops: [color, color], units: 'local' });
    const yellow = textureOf([[0xffff00]]);
    const build = (graphics) => {
      flat(0xff00ff).paint(graphics, () => {
        graphics.drawQuad(10, 10, 10, 10, 0xffffff);
        flat(0x00ff00).paint(graphics, () => graphics.drawCircle(30, 10, 5, 0xffffff));
        graphics.drawTexture(yellow, 50, 10, 10, 10);
        graphics.drawTiled(yellow, 70, 10, 10, 10);
      });
      graphics.drawQuad(90, 10, 10, 10, 0xffffff);
    };
    new hz.Drawing(root.addChild(new hz.SceneNode()), build);
    root.addChild(new hz.DrawNode({ y: 20 })).onDraw = build;
    return [10, 30].map((y) => see(...[10, 30, 50, 70, 90].map((x) => [x, y])));
  });
  assert.equal(seen, Array(2).fill('ff00ff 00ff00 ff0000 ff0000 ffffff'));
});

test('a gradient in a mask shows what it covers at least half, in each view', async (open) => {
  const seen = await inScene(open, () => {
    const fill = new hz.LinearGradient({ stops: [0xffffff, { color: 0xffffff, opacity: 0 }], to: { x: 1, y: 0 } });
    const mask = new hz.ShapeNode().addRect(0, 0, 100, 100, { fill });
    root.addChild(new hz.ClipNode({ mask, x: 100, y: 100 })).addChild(square(0x00ff00, 200));
    const { camera } = scene.addView({ viewport: new hz.Rect(200, 0, 200, 200) });
    camera.zoom = 2;
    return see([98, 100], [102, 100], [296, 100], [304, 100]);
  });
  assert.is(seen, '00ff00 000000 00ff00 000000');
});

test.run();
