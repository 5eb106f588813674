import * as assert from 'uvu/assert';
import { glSuite } from '../support/gl-page.js';

const test = glSuite();

test('a sampler takes a unit, and textures keep out of the units that are named', async (run) => {
  const seen = await run(() => {
    const shader = shaderOf(`uniform sampler2D one; uniform sampler2D many[3]; out vec4 c;
      float red(sampler2D t) { return round(texture(t, vec2(0.5)).r * 255.0); }
      void main() { c = vec4(red(one), red(many[0]), red(many[1]), red(many[2])); }`);
    const [a, b, c, d] = [1, 2, 3, 4].map((red) => textureOf([[red << 16]]));
    const read = (units, uniforms) =>
      floatsOf(() => {
        for (const [unit, texture] of Object.entries(units)) texture.bind(gl, Number(unit));
        fill(shader, uniforms);
      }).join();
    const mixed = [0, 1, 2, 3].flatMap((unit) => [
      read({ [unit]: a }, { one: unit, many: [b, c, d] }),
      read({ [unit]: c }, { one: a, many: [b, unit, d] }),
    ]);
    return [
      ...mixed,
      read({ 0: d, 1: c, 2: b }, { one: a, many: new Int32Array([2, 1, 0]) }),
      read({ 0: d, 1: c, 2: b }),
    ];
  });
  assert.equal(seen, Array(10).fill('1,2,3,4'));
});

test('without #version, every sampler type compiles, and a raw 3D texture is read by its unit', async (run) => {
  const red = await run(() => {
    const types = ['2D', '3D', 'Cube', '2DArray'].flatMap((shape) =>
      ['', 'i', 'u'].map((prefix) => `${prefix}sampler${shape}`),
    );
    types.push('sampler2DShadow', 'samplerCubeShadow', 'sampler2DArrayShadow');
    const declared = types.map((type) => `uniform ${type} u_${type};`).join('');
    gl.activeTexture(gl.TEXTURE5);
    gl.bindTexture(gl.TEXTURE_3D, gl.createTexture());
    gl.texImage3D(gl.TEXTURE_3D, 0, gl.R8, 1, 1, 1, 0, gl.RED, gl.UNSIGNED_BYTE, new Uint8Array([255]));
    const fragment = `${declared} out vec4 c; void main() { c = texture(u_sampler3D, vec3(0.5)); }`;
    return floatsOf(() => fill(fragment, { u_sampler3D: 5 }))[0];
  });
  assert.is(red, 1);
});

test('without #version, #extension compiles wherever GLSL allows it, and errors keep their lines', async (run) => {
  const results = await run(() => {
    const extension = '#extension GL_unheard_of : warn';
    const starts = [
      [extension],
      ['// first', extension, `${extension} /* a comment`, 'that goes on */'],
      ['#ifdef GL_unheard_of', extension, '#endif'],
      ['#if 0', '#if 1', extension, '#endif', '#else', 'float x;', '#endif'],
      ['float x; /*', extension, '*/'],
    ];
    return starts.map((start) => {
      const messageWith = (value) =>
        messageOf(() => shaderOf([...start, 'out vec4 c;', `void main() { c = ${value}; }`].join('\n')).bind(gl));
      return [messageWith('vec4(1.0)'), /at line (\d+)/.exec(messageWith('oops'))?.[1] - start.length];
    });
  });
  assert.equal(results, Array(5).fill(['nothing was thrown', 2]));
});

test('a value that GL refuses names its uniform, and no value of that call is kept', async (run) => {
  const [messages, kept] = await run(() => {
    const shader =
      shaderOf(`uniform vec4 v; uniform float f; uniform vec2 list[2]; uniform mat2x3 m; uniform sampler2D t;
      uniform Block { vec4 b; }; out vec4 c;
      void main() { c = vec4(f, v.x + list[1].x + m[0].x + b.x + texture(t, vec2(0.0)).r, 0.0, 0.0); }`);
    const picture = textureOf([[0]]);
    shader.bind(gl, { f: 1, list: [], t: picture, Block: new hz.UniformBuffer([0, 0, 0, 0]) });
    const ids = new hz.RawTexture({ width: 1, height: 1 }, { format: 'r32i' });
    const wrong = [
      ['v', [1, 2, 3]],
      ['v', 0xff0000],
      ['v', Array(8).fill(0)],
      ['v', { x: 1 }],
      ['m', [1, 2, 3, 4]],
      ['list', [1, 2, 3]],
      ['list', 1],
      ['t', ids],
      ['t', new hz.Framebuffer({ width: 1, height: 1 })],
      ['Block', [0, 0, 0, 0]],
    ];
    const messages = wrong.map(([name, value]) => [name, messageOf(() => shader.bind(gl, { f: 2, [name]: value }))]);
    return [messages, floatsOf(() => fill(shader))[0]];
  });
  for (const [name, message] of messages) assert.match(message, `Shader "test": the uniform "${name}" `);
  assert.match(messages[0][1], 'takes an array of 4 numbers, but got 3.');
  assert.match(messages[7][1], 'is of type sampler2D, but a texture of format r32i needs the type isampler2D.');
  assert.is(kept, 1);
});

test('one element of an array is not set by name, which gives a warning', async (run, page) => {
  await run(() => shaderOf('uniform float w[2]; out vec4 c; void main() { c = vec4(w[1]); }').bind(gl, { 'w[1]': 1 }));
  assert.match(page.complaints.pop(), '"w[1]" is ignored. Pass the whole array, as "w".');
});

test('a wrong value that GL lets pass gets a warning that names its uniform', async (run, page) => {
  const names = await run(() => {
    const shader = shaderOf(`uniform float f; uniform vec2 list[2]; uniform sampler2D t; uniform Block { vec4 b; };
      out vec4 c; void main() { c = vec4(f + list[1].x + b.x + texture(t, vec2(0.0)).r); }`);
    const picture = textureOf([[0]]);
    const wrong = [
      { f: [1, 2] },
      { f: picture },
      { list: Array(2).fill([1, 2]) },
      { t: 1.5 },
      { t: 9999 },
      { t: [picture, picture] },
      { Block: new hz.UniformBuffer([0]) },
    ];
    for (const uniforms of wrong) shader.bind(gl, uniforms);
    return wrong.flatMap(Object.keys);
  });
  assert.equal(
    page.complaints.splice(0).map((text) => /the uniform "(\w+)"/.exec(text)?.[1]),
    names,
  );
});

test("a vector may be any iterable, a block any object that binds, and a block's member is ignored", async (run) => {
  const seen = await run(() => {
    const fragment = 'uniform vec2 v; uniform Block { vec2 b; }; out vec4 c; void main() { c = vec4(v, b); }';
    const v = { length: () => 5, [Symbol.iterator]: () => [1, 2].values() };
    const buffer = new hz.UniformBuffer([3, 4, 0, 0]);
    return floatsOf(() => fill(fragment, { v, b: 0, Block: { bind: (gl, point) => buffer.bind(gl, point) } }));
  });
  assert.equal(seen, [1, 2, 3, 4]);
});

test('without #version, an #extension in a skipped branch may follow the first statement', async (run) => {
  const fragment = [
    '#define ONE \\\n  1.0',
    '#extension all : disable',
    'out vec4 c;',
    '#ifdef GL_unheard_of\n#extension GL_unheard_of : enable\n#endif',
    'void main() { c = vec4(ONE); }',
  ].join('\n');
  assert.equal(await run((text) => floatsOf(() => fill(text)), fragment), [1, 1, 1, 1]);
});

test.run();
