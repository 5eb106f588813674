import * as assert from 'uvu/assert';
import { glSuite } from '../support/gl-page.js';

const test = glSuite();

test('texels of every layout reach a shader as they are, in rows of any length', async (run) => {
  const { tried, wrong } = await run(() => {
    const shaders = {};
    const encodings = [
      ['8', '', Uint8Array, 255],
      ['8_snorm', '', Int8Array, 127],
      ['16f', '', Float32Array],
      ['32f', '', Float32Array],
      ['8i', 'i', Int8Array],
      ['16i', 'i', Int16Array],
      ['32i', 'i', Int32Array],
      ['8ui', 'u', Uint8Array],
      ['16ui', 'u', Uint16Array],
      ['32ui', 'u', Uint32Array],
    ];
    const cases = encodings.flatMap(([end, ...rest]) =>
      ['r', 'rg', 'rgb', 'rgba'].map((start) => [start + end, start.length, ...rest]),
    );
    const isWrong = ([format, channels, prefix, Class, scale = 1]) => {
      const sign = Class.name.startsWith('U') ? 1 : -1;
      const pixels = Class.from({ length: 6 * channels }, (_, index) => sign * (index + 1));
      const t = new hz.RawTexture({ width: 3, height: 2, pixels }, { format });
      shaders[prefix] ??= shaderOf(`uniform ${prefix}sampler2D t; out vec4 c;
        void main() { int at = int(gl_FragCoord.x); c = vec4(texelFetch(t, ivec2(at % 3, at / 3), 0)); }`);
      const seen = floatsOf(() => fill(shaders[prefix], { t }), 6).filter((_, index) => index % 4 < channels);
      return seen.map((each) => Math.round(each * scale)).join() !== pixels.join();
    };
    return { tried: cases.length, wrong: cases.filter(isWrong).map(([format]) => format) };
  });
  assert.equal({ tried, wrong }, { tried: 40, wrong: [] });
});

test('every kind of image keeps its colour under a low alpha, with the bottom row first', async (run) => {
  const seen = await run(async () => {
    const data = new ImageData(new Uint8ClampedArray([255, 0, 255, 51, 0, 255, 0, 255]), 1, 2);
    const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 2 });
    canvas.getContext('2d').putImageData(data, 0, 0);
    const image = Object.assign(new Image(), { src: canvas.toDataURL() });
    await image.decode();
    const sources = [
      data,
      canvas,
      image,
      await createImageBitmap(data, { premultiplyAlpha: 'none' }),
      { width: 1, height: 2, paint: (context) => context.drawImage(canvas, 0, 0) },
      new hz.Texture(image),
      new hz.Texture({ width: 1, height: 2, pixels: new Uint8Array([0, 255, 0, 255, 255, 0, 255, 51]) }),
    ];
    const shader = shaderOf(
      'uniform sampler2D t; out vec4 c; void main() { c = texelFetch(t, ivec2(0, gl_FragCoord.x), 0); }',
    );
    const read = (t) =>
      floatsOf(() => fill(shader, { t }), 2)
        .map((each) => Math.round(each * 255))
        .join();
    return [
      ...sources.map((source) => read(new hz.RawTexture(source))),
      read(new hz.RawTexture(image, { format: 'r16f' })),
    ];
  });
  assert.equal(seen, [...Array(7).fill('0,255,0,255,255,0,255,51'), '0,0,0,255,255,0,0,255']);
});

test('a filtered float texture follows its updates, and survives a context loss', async (run) => {
  const seen = await run(async () => {
    const pixels = new Float32Array([100, 300]);
    const t = new hz.RawTexture({ width: 2, height: 1, pixels }, { format: 'r32f', filter: 'linear', mipmaps: true });
    const shader = shaderOf('uniform sampler2D t; out vec4 c; void main() { c = texture(t, vec2(0.5)); }');
    const read = () => floatsOf(() => fill(shader, { t }))[0];
    const seen = [read()];
    pixels[0] = 200;
    t.update();
    seen.push(read());
    t.update({ width: 1, height: 1, pixels: new Float32Array([-7]) });
    seen.push(read());
    await loseAndRestore(app.window, read);
    return [...seen, read()];
  });
  assert.equal(seen, [200, 250, -7, -7]);
});

test('Renderer2D draws a float texture, and goes on after it has refused an integer one', async (run) => {
  const [message, color] = await run(() => {
    const floats = new hz.RawTexture(
      { width: 1, height: 1, pixels: new Float32Array([4, 0.2, 0, 1]) },
      { format: 'rgba32f' },
    );
    const ids = new hz.RawTexture({ width: 1, height: 1 }, { format: 'r32ui' });
    let message;
    drawOnce((renderer) => {
      message = messageOf(() => renderer.drawTexture(ids, 10, 10));
      renderer.drawTexture(floats, 10, 10, 20, 20);
    });
    return [message, hex(10, 10)];
  });
  assert.match(message, /format r32ui holds integers.*usampler2D/);
  assert.is(color, 'ff3300');
});

test.run();
