import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();

test('each attachment is cleared and read by itself', async (open) => {
  const page = await open();
  const [read, error, refusal] = await page.evaluate(() => {
    const { gl } = start().window;
    const f = new hz.Framebuffer({
      width: 3,
      height: 3,
      attachments: ['rgba8', 'r32i', 'rgba16f', 'rgb10_a2'],
      depth: 'texture',
    });
    f.bind(gl, 0xff8000);
    f.clearAttachment(gl, 1, -1);
    f.clearAttachment(gl, 2, [1, 2, 3, 4]);
    f.clearAttachment(gl, 3, [1, 0, 1, 1]);
    f.unbind(gl);
    return [
      [0, 1, 2, 3].map((i) => f.readPixel(gl, 1, 1, i)).join(' '),
      gl.getError(),
      messageOf(() => new hz.Sprite(f.textures[1])),
    ];
  });
  assert.equal([read, error], ['255,128,0,255 -1 1,2,3,4 1023,0,1023,3', 0]);
  assert.match(refusal, 'holds integers');
});

test.run();
