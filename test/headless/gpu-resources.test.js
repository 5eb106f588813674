import { Framebuffer, RawTexture, Sprite, Texture, TextureRegion, VertexBuffer } from 'hazel-web';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const size = { width: 3, height: 2 };

test('a framebuffer has a texture for each attachment, and a resize reaches them all', () => {
  const framebuffer = new Framebuffer({
    ...size,
    attachments: ['rgba16f', 'r32i'],
    depth: 'texture',
    filter: 'linear',
  });
  const { texture, textures, depthTexture } = framebuffer;
  framebuffer.resize(5, 7);
  assert.is(texture, textures[0]);
  assert.equal(
    [...textures, depthTexture].map(({ width, height }) => `${width}x${height}`),
    ['5x7', '5x7', '5x7'],
  );
  assert.is(new Framebuffer(size).depthTexture, undefined);
});

test('a framebuffer that no device supports is refused as it is made', () => {
  const refused = (options, pattern) => assert.throws(() => new Framebuffer({ ...size, ...options }), pattern);
  refused({ attachments: ['RGBA8'] }, /an attachment must be one of .*rgba8.* but got "RGBA8"/);
  refused({ attachments: 'rgba8' }, /must be an array of formats/);
  refused({ attachments: ['rgb32f'] }, /cannot draw into rgb32f/);
  refused({ attachments: ['rgba8', 'r32i'], samples: 4 }, /r32i holds integers, which cannot be multisampled/);
  refused({ attachments: [] }, /no texture to draw into/);
});

test('a bad clear or read is refused before the context is touched', () => {
  const framebuffer = new Framebuffer({ ...size, attachments: ['rgba8', 'r8ui'] });
  assert.throws(
    () => framebuffer.clearAttachment(null, 2, 0),
    /no attachment 2. The framebuffer has 0 \(rgba8\), 1 \(r8ui\)/,
  );
  assert.throws(() => framebuffer.clearAttachment(null, 0, 0xff0000), /numbers from 0 to 1, but got 16711680/);
  assert.throws(() => framebuffer.clearAttachment(null, 0, [1, 0, 0]), /an array of 4, but got an array of 3/);
  for (const value of [-1, 256, 0.5, Number.NaN])
    assert.throws(() => framebuffer.clearAttachment(null, 1, value), /whole numbers from 0 to 255/);
  assert.throws(() => framebuffer.readPixel(null, -0.5, 0), /readPixel: 1x1 at \(-1, 0\) lies outside 3x2/);
});

test('a subclass of Framebuffer keeps its own members that have the names of newer ones', () => {
  class Older extends Framebuffer {
    constructor() {
      super(size);
      this.textures = 'mine';
      this.depthTexture = 4;
    }
  }
  const older = new Older();
  older.resize(9, 9);
  older.dispose();
  assert.equal([older.textures, older.depthTexture, older.width], ['mine', 4, 9]);
});

test('a raw texture refuses texels and sampling that its format cannot have', () => {
  const refused = (pixels, options, pattern) =>
    assert.throws(() => new RawTexture({ ...size, pixels }, options), pattern);
  refused(
    new Uint8Array(6),
    { format: 'r32f' },
    /must be an instance of Float32Array, but got an instance of Uint8Array/,
  );
  refused(new Uint8Array(8), { format: 'r8' }, /3x2 of r8 needs 6 values, but got 8/);
  refused(undefined, { format: 'r8ui', filter: 'linear' }, /cannot be filtered/);
  refused(undefined, { format: 'rgb16f', mipmaps: true }, /cannot make mipmaps of rgb16f/);
  refused(undefined, { fromat: 'r8' }, /but got "fromat"/);
  assert.throws(
    () => new RawTexture({ ...size, paint() {} }, { format: 'r8ui' }),
    /r8ui takes { width, height, pixels }/,
  );
});

test('a refused update leaves a raw texture as it was', () => {
  const texture = new RawTexture(size, { format: 'r8' });
  assert.throws(() => texture.update({ width: 9, height: 9, pixels: new Uint8Array(1) }), /RawTexture.update/);
  assert.is(texture.width, 3);
});

test('a sprite and a region refuse a texture of integers', () => {
  const ids = new RawTexture(size, { format: 'r32i' });
  const picture = new Texture(size);
  const sprite = new Sprite(picture);
  assert.throws(() => new Sprite(ids), /r32i holds integers.*isampler2D/);
  assert.throws(() => new TextureRegion(ids, { x: 0, y: 0, ...size }), /r32i holds integers/);
  assert.throws(() => (sprite.texture = ids), /r32i holds integers/);
  assert.is(sprite.texture, picture);
});

test('setSubData writes into the data, and refuses to pass its end', () => {
  const data = new Float32Array(8).subarray(2);
  const buffer = new VertexBuffer(data, { a: 'vec2' });
  buffer.setSubData([1, 2], 1);
  assert.throws(() => buffer.setSubData([3, 4, 5, 6], 2), /ends at vertex 4, but the buffer holds 3/);
  assert.equal([...data], [0, 0, 1, 2, 0, 0]);
});

test('an ArrayBuffer of vertices is taken as bytes, and is left as it is', () => {
  const integers = new Int32Array([1, 2]);
  const { data } = new VertexBuffer(integers.buffer, { cell: 'ivec2' });
  assert.equal([...new Int32Array(data.buffer), ...integers], [1, 2, 1, 2]);
});

test.run();
