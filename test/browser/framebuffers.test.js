import * as assert from 'uvu/assert';
import { glSuite } from '../support/gl-page.js';

const test = glSuite();

const WITH_ID = `uniform int u_id; layout(location = 0) out vec4 color; layout(location = 1) out highp int id;
  void main() { color = vec4(0.0, 1.0, 0.0, 1.0); id = u_id; }`;

test('every format that can be drawn into is cleared, drawn and read, at a width of 3', async (run) => {
  const { tried, wrong } = await run(() => {
    const cases = [
      ['8', 'vec4', [0.2, 0.4, 0.6, 1], [51, 102, 153, 255], Uint8Array],
      ['16f', 'vec4', [-2.5, 0.25, 1000, 3], undefined, Float32Array],
      ['32f', 'vec4', [-2.5, 16777215, 2 ** -20, 3], undefined, Float32Array],
      ['8i', 'ivec4', [-128, 127, 3, 4], undefined, Int8Array],
      ['8ui', 'uvec4', [255, 2, 3, 4], undefined, Uint8Array],
      ['16i', 'ivec4', [-32768, 32767, 3, 4], undefined, Int16Array],
      ['16ui', 'uvec4', [65535, 2, 3, 4], undefined, Uint16Array],
      ['32i', 'ivec4', [-2147483648, 2147483647, 3, 4], undefined, Int32Array],
      ['32ui', 'uvec4', [4294967295, 2, 3, 4], undefined, Uint32Array],
    ].flatMap(([end, ...rest]) => ['r', 'rg', 'rgba'].map((start) => [start + end, start.length, ...rest]));
    cases.push(
      ['rgb8', 3, 'vec4', [0.2, 0.4, 0.6, 1], [51, 102, 153], Uint8Array],
      ['srgb8_alpha8', 4, 'vec4', [0.2158, 1, 0, 1], [128, 255, 0, 255], Uint8Array],
      ['rgb10_a2', 4, 'vec4', [1, 1 / 3, 0, 1], [1023, 341, 0, 3], Uint32Array],
      ['r11f_g11f_b10f', 3, 'vec4', [1.5, 64, 0.25, 1], undefined, Float32Array],
    );
    const shaders = {};
    gl.disable(gl.BLEND);
    const isWrong = ([format, channels, type, value, stored = value, Class]) => {
      const target = new hz.Framebuffer({ width: 3, height: 2, attachments: [format] });
      target.clearAttachment(gl, 0, value.slice(0, channels));
      const cleared = target.readPixel(gl, 2, 1);
      target.bind(gl, 0, 0);
      const zeros = target.readPixel(gl, 2, 1);
      fill((shaders[type] ??= shaderOf(`uniform ${type} u; out ${type} c; void main() { c = u; }`)), { u: value });
      target.unbind(gl);
      const all = target.readPixels(gl, undefined, 0);
      const texel = stored.slice(0, channels).join();
      const isWhole = format === 'rgb10_a2' ? all.length === 6 : all.join() === Array(6).fill(texel).join();
      const isRight = cleared.join() === texel && target.readPixel(gl, 0.5, 1.9).join() === texel;
      return !(isRight && isWhole && all instanceof Class && !zeros.some(Boolean) && hz.canRenderTo(gl, format));
    };
    return { tried: cases.length, wrong: cases.filter(isWrong).map(([format]) => format) };
  });
  assert.equal({ tried, wrong }, { tried: 31, wrong: [] });
});

test('a draw changes only the attachments that it writes', async (run) => {
  const steps = await run((withId) => {
    const target = new hz.Framebuffer({ width: 8, height: 8, attachments: ['rgba8', 'r32i', 'rg16f'] });
    const steps = {};
    const step = (name, draw) => {
      draw();
      steps[name] = [0, 1, 2].map((index) => target.readPixel(gl, 4, 4, index)).join(' ');
    };
    const quad = (color) => {
      const renderer = hz.Renderer2D.for(gl);
      renderer.beginScene();
      renderer.drawQuad(200, 150, 400, 300, color);
      renderer.endScene();
    };
    renderOnce(() => {
      step('bind', () => target.bind(gl, 0xff8000));
      step('clear', () => target.clearAttachment(gl, 1, -1));
      step('quad', () => quad(0x0000ff));
      step('two outputs', () => fill(withId, { u_id: 7 }));
      step('one output', () => fill('out vec4 c; // out int id;\nvoid main() { c = vec4(1.0); }'));
      step('last output', () => fill('layout(location = 2) out vec2 c; void main() { c = vec2(2.0, 3.0); }'));
      step('raw program', () => {
        const all =
          shaderOf(`layout(location = 0) out vec4 a; layout(location = 1) out int b; layout(location = 2) out vec4 c;
          void main() { a = vec4(1.0, 0.0, 0.0, 1.0); b = 9; c = vec4(1.0); }`);
        quad(0);
        gl.useProgram(all.handle(gl));
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      });
      step('own draw call', () => {
        shaderOf('out vec4 c; void main() { c = vec4(0.0, 1.0, 1.0, 1.0); }').bind(gl);
        target.clearAttachment(gl, 1, 5);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      });
      target.unbind(gl);
      step('bind again', () => (target.bind(gl, 0x000000), target.unbind(gl)));
    });
    return steps;
  }, WITH_ID);
  assert.equal(steps, {
    bind: '255,128,0,255 0 0,0',
    clear: '255,128,0,255 -1 0,0',
    quad: '0,0,255,255 -1 0,0',
    'two outputs': '0,255,0,255 7 0,0',
    'one output': '255,255,255,255 7 0,0',
    'last output': '255,255,255,255 7 2,3',
    'raw program': '255,0,0,255 9 1,1',
    'own draw call': '0,255,255,255 5 1,1',
    'bind again': '0,0,0,255 0 0,0',
  });
});

test('a scene draws into colour and id, and only a material writes the id', async (run) => {
  const [colors, ids, noStencil] = await run((withId) => {
    const root = new hz.SceneNode();
    const box = (x) => ({ x, y: 1, width: 1, height: 2, anchorX: 0 });
    root.addChild(new hz.ColorNode(0xff0000, box(0)));
    const shader = new hz.SpriteShader({ fragment: withId, uniforms: { u_id: 42 } });
    root.addChild(new hz.Sprite(textureOf([[0]]), { ...box(1), shader }));
    const clip = root.addChild(new hz.ClipNode({ mask: new hz.ColorNode(0xffffff, box(2)) }));
    clip.addChild(new hz.ColorNode(0x0000ff, { ...box(2), width: 2 }));
    const area = { x: 0, y: 0, width: 4, height: 1 };
    const target = new hz.Framebuffer({ width: 4, height: 1, attachments: ['rgba8', 'r32i'], depth: 'texture' });
    target.clearAttachment(gl, 0, 1);
    target.clearAttachment(gl, 1, -1);
    hz.drawToFramebuffer(gl, root, target, area);
    const flat = new hz.Framebuffer({ width: 4, height: 1, depth: false });
    return [
      target.readPixels(gl).join(),
      target.readPixels(gl, area, 1).join(),
      messageOf(() => hz.drawToFramebuffer(gl, root, flat, area)),
    ];
  }, WITH_ID);
  assert.is(colors, '255,0,0,255,0,255,0,255,0,0,255,255,0,0,0,0');
  assert.is(ids, '-1,42,-1,-1');
  assert.match(noStencil, /ClipNode: the framebuffer has no stencil/);
});

test('multisampling resolves every attachment and the depth texture', async (run) => {
  const [edges, depth] = await run(() => {
    const attachments = ['rgba8', 'rgba16f'];
    const target = new hz.Framebuffer({ width: 1, height: 1, attachments, depth: 'texture', samples: 4 });
    const leftHalf = new hz.VertexArray(new hz.VertexBuffer([0, -9, 0, 9, -9, 0], { a: 'vec2' }));
    const shader = new hz.Shader({
      vertex: 'in vec2 a; void main() { gl_Position = vec4(a, 0.0, 1.0); }',
      fragment: 'out vec4 c[2]; void main() { c[0] = vec4(0.8); c[1] = vec4(8.0); }',
    });
    target.bind(gl, 0, 0);
    gl.disable(gl.BLEND);
    gl.enable(gl.DEPTH_TEST);
    fill('void main() {}', { u_depth: 0.5 });
    gl.disable(gl.DEPTH_TEST);
    leftHalf.draw(gl, shader);
    target.unbind(gl);
    const sample = 'uniform sampler2D t; out vec4 c; void main() { c = texture(t, vec2(0.5)); }';
    const [first, second, depth] = [...target.textures, target.depthTexture].map(
      (t) => floatsOf(() => fill(sample, { t }))[0],
    );
    return [[first.toFixed(2), second], depth.toFixed(4)];
  });
  assert.equal([edges, depth], [['0.40', 4], '0.7500']);
});

test('a framebuffer of depth alone is a shadow map', async (run) => {
  const lit = await run(() => {
    const map = new hz.Framebuffer({ width: 2, height: 2, attachments: [], depth: 'texture' });
    map.bind(gl, 0);
    gl.enable(gl.DEPTH_TEST);
    fill('out vec4 c; void main() { c = vec4(1.0); }', { u_depth: 0 });
    map.unbind(gl);
    const compare = `uniform sampler2DShadow s; uniform sampler2D t; out vec4 c;
      void main() { c = vec4(texture(s, vec3(0.5, 0.5, 0.4)), texture(s, vec3(0.5, 0.5, 0.6)), texture(t, vec2(0.5)).r, 0.0); }`;
    return floatsOf(() => fill(compare, { s: map.depthTexture, t: map.texture })).map((each) => +each.toFixed(4));
  });
  assert.equal(lit, [1, 0, 0.5, 0]);
});

test('binds nest, even those of one framebuffer, and a resize keeps it bound', async (run) => {
  const read = await run((withId) => {
    const outer = new hz.Framebuffer({ width: 2, height: 2, attachments: ['rgba8', 'r32i'] });
    const inner = new hz.Framebuffer({ width: 2, height: 2 });
    const paint = (red) => fill(`out vec4 c; void main() { c = vec4(${red}, 0.0, 0.0, 1.0); }`);
    renderOnce(() => {
      outer.bind(gl, 0);
      inner.bind(gl, 0);
      outer.bind(gl);
      outer.unbind(gl);
      paint(0.2);
      inner.unbind(gl);
      outer.resize(5, 3);
      fill(withId, { u_id: 3 });
      paint(0.4);
      outer.unbind(gl);
      paint(0.6);
    });
    return [
      inner.readPixel(gl, 1, 1)[0],
      outer.readPixel(gl, 4, 2)[0],
      outer.readPixel(gl, 4, 2, 1)[0],
      pixel(9, 9)[0],
    ];
  }, WITH_ID);
  assert.equal(read, [51, 102, 3, 153]);
});

test('float and integer attachments work again after a context loss, and are quiet during it', async (run) => {
  const rounds = await run(async (withId) => {
    const attachments = ['rgba32f', 'r32i'];
    const target = new hz.Framebuffer({ width: 2, height: 2, attachments, depth: 'texture', filter: 'linear' });
    const shader = shaderOf(withId);
    const sample = shaderOf('uniform sampler2D t; out vec4 c; void main() { c = texture(t, vec2(0.5)); }');
    const round = () => {
      const wasBlank = target.isBlank(gl);
      target.bind(gl, 0);
      gl.enable(gl.BLEND);
      fill(shader, { u_id: 5 });
      target.unbind(gl);
      return [wasBlank, floatsOf(() => fill(sample, { t: target.texture })), target.readPixel(gl, 0, 0, 1)].join(' ');
    };
    const rounds = [round(), round()];
    await loseAndRestore(app.window, round);
    rounds.push(round());
    target.textures[1].dispose();
    return [...rounds, round()];
  }, WITH_ID);
  assert.equal(rounds, ['true 0,1,0,1 5', 'false 0,1,0,1 5', 'true 0,1,0,1 5', 'true 0,1,0,1 5']);
});

test('what the device or the attachment cannot take is a clear error', async (run) => {
  const [answers, ...messages] = await run(() => {
    const make = (attachments, options) => new hz.Framebuffer({ width: 2, height: 2, attachments, ...options });
    const drawInto = (target, draw) => () => {
      target.bind(gl);
      try {
        draw();
      } finally {
        target.unbind(gl);
      }
    };
    const white = () => fill('out vec4 c; void main() { c = vec4(1.0); }');
    const quad = () => {
      const renderer = hz.Renderer2D.for(gl);
      renderer.beginScene();
      renderer.drawQuad(0, 0, 9, 9, 0);
      renderer.endScene();
    };
    hideExtensions('EXT_float_blend', 'OES_texture_float_linear');
    gl.enable(gl.BLEND);
    const messages = [
      drawInto(make(['r32i']), white),
      drawInto(make(['r32ui', 'rgba8']), quad),
      drawInto(make(['r32f']), white),
      drawInto(make(['rgba32f']), quad),
      () => make(['r32f'], { filter: 'linear' }).bind(gl),
      () => make(Array(99).fill('r8')).bind(gl),
    ].map(messageOf);
    hideExtensions('EXT_color_buffer_float');
    messages.push(messageOf(() => make(['rgba8', 'r32f']).bind(gl)));
    const answers = ['rgba16f', 'r32f', 'r32i', 'rgb16f', 'r8_snorm'].map((format) => hz.canRenderTo(gl, format));
    return [[...answers, gl.getParameter(gl.FRAMEBUFFER_BINDING)], ...messages];
  });
  assert.equal(answers, [true, false, true, false, false, null]);
  const expected = [
    /Shader "test": the output "c" is of type float, but attachment 0 of the framebuffer is r32i/,
    /Renderer2D and scenes draw colours into attachment 0, which is r32ui/,
    /cannot blend into r32f/,
    /cannot blend into rgba32f/,
    /cannot filter r32f/,
    /99 attachments is over this device's limit/,
    /cannot draw into r32f\. Ask canRenderTo/,
  ];
  expected.forEach((pattern, index) => assert.match(messages[index], pattern));
});

test('a depth that is none of the choices is ignored, with a warning', async (run, page) => {
  const bits = await run(() => {
    new hz.Framebuffer({ width: 1, height: 1, depth: 0 }).bind(gl);
    return gl.getParameter(gl.DEPTH_BITS);
  });
  assert.is(bits, 24);
  assert.match(page.complaints.pop(), 'depth must be true, false or "texture", so 0 is ignored.');
});

test('a plain framebuffer keeps and clears an attachment that raw calls added, and leaves its colour set', async (run) => {
  const seen = await run(() => {
    const [target, extra] = [0, 1].map(() => new hz.Framebuffer({ width: 1, height: 1 }));
    target.bind(gl);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT1, gl.TEXTURE_2D, extra.texture.handle(gl), 0);
    gl.drawBuffers([gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1]);
    target.unbind(gl);
    target.bind(gl, 0xff0000);
    target.unbind(gl);
    return [...extra.readPixels(gl), ...gl.getParameter(gl.COLOR_CLEAR_VALUE)];
  });
  assert.equal(seen, [255, 0, 0, 255, 1, 0, 0, 1]);
});

test.run();
