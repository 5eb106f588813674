import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';
import { withTexels } from '../support/texel-page.js';

const test = browserSuite();
const SIZE = { width: 60, height: 48 };

test('a light and a turned sprite are as coarse as the texels, until the mode is turned off', async (open) => {
  const counts = await withTexels(open, SIZE, () => {
    root.addChild(new hz.ColorNode(0xffffff, { x: 30, y: 24, width: 40, height: 40, rotation: 0.4 }));
    root.addChild(new hz.SceneNode({ x: 30, y: 24 })).addComponent(new hz.PointLight({ radius: 40 }));
    return [3, 0].map((texelSize) => {
      hz.renderInTexels(scene, texelSize);
      const bytes = picture();
      const red = (x, y) => bytes[4 * (60 * y + x)];
      let uneven = 0;
      for (let y = 0; y < 48; y++)
        for (let x = 0; x < 60; x++) if (red(x, y) !== red(x - (x % 3), y - (y % 3))) uneven++;
      return { isCoarse: uneven === 0, isLit: red(30, 24) > 240 && red(30, 38) > 50 && red(30, 38) < 220 };
    });
  });
  assert.equal(counts, [
    { isCoarse: true, isLit: true },
    { isCoarse: false, isLit: true },
  ]);
});

test('snapped art, a second view and the layer below give the same picture as without the mode', async (open) => {
  const { wrong, shown } = await withTexels(open, { ...SIZE, ratio: 3 }, () => {
    app.clearColor = 0x000030;
    root.addChild(new hz.Sprite(art(9, 7, 200), { x: 20.3, y: 30.6 }));
    hz.snapToTexels(camera);
    const inset = scene.addView({ viewport: new hz.Rect(40, 4, 16, 12), background: 0x000080 });
    Object.assign(inset.camera, { x: 20, y: 30 });
    hz.snapToTexels(inset.camera);
    const plain = picture();
    hz.renderInTexels(scene);
    return { wrong: picture().filter((byte, at) => byte !== plain[at]).length, shown: find(plain, 200).count };
  });
  assert.equal({ wrong, shown }, { wrong: 0, shown: 2 * 9 * 7 * 9 });
});

test('what is no scene, and a negative size, are clear errors', async (open) => {
  const messages = await withTexels(open, SIZE, () =>
    [[camera], [scene, -1]].map((given) => {
      try {
        return hz.renderInTexels(...given);
      } catch (error) {
        return error.message;
      }
    }),
  );
  assert.match(messages[0], /renderInTexels: expected a SceneLayer/);
  assert.match(messages[1], /renderInTexels: texelSize/);
});

test.run();
