import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser.js';

const test = browserSuite();

/** Starts an app, and makes `scene(gl)` draw with every part of the toolkit. */
async function withToolkit(open) {
  const page = await open();
  await page.evaluate(() => {
    start();
    window.shader = new hz.Shader({
      name: 'tiles',
      source: `#type vertex
        in vec2 a_offset; in vec2 a_corner; uniform mat4 u_camera; out vec2 v_uv;
        void main() { v_uv = a_corner; gl_Position = u_camera * vec4(a_corner + a_offset, 0.0, 1.0); }
        #type fragment
        layout(std140) uniform Look { vec4 tint; }; uniform sampler2D u_picture; in vec2 v_uv; out vec4 color;
        void main() { color = texture(u_picture, v_uv) * tint; }`,
    });
    window.offsets = new hz.VertexBuffer([-1.5, 0, 0.5, 0], { a_offset: 'vec2' }, { perInstance: true });
    const corners = new hz.VertexBuffer([0, 0, 1, 0, 0, 1, 1, 1], { a_corner: 'vec2' });
    window.mesh = new hz.VertexArray([corners, offsets], new hz.IndexBuffer([0, 1, 2, 2, 1, 3]));
    window.look = new hz.UniformBuffer([1, 1, 0, 1]);
    window.target = new hz.Framebuffer({ width: 40, height: 30, samples: 4 });
    const picture = textureOf([[0xffffff]]);
    shader.bind(app.window.gl, {
      u_camera: new hz.PerspectiveCamera(app.window).viewProjection,
      Look: look,
      u_picture: target.texture,
    });

    window.scene = (gl) => {
      const renderer = hz.Renderer2D.for(gl);
      renderer.beginScene();
      renderer.drawCircle(40, 40, 30, 0x0000ff);
      target.bind(gl, 0xff0000);
      renderer.drawTexture(picture, 200, 300, 600, 300, 0x00ff00, 1, 0.1);
      target.unbind(gl);
      renderer.drawTexture(target.texture, 300, 40);
      renderer.endScene();
      mesh.draw(gl, shader);
    };
    window.probe = () =>
      [hex(40, 40), hex(300, 50), hex(300, 30), hex(130, 215), hex(270, 160), hex(200, 190)].join(' ');
  });
  return page;
}

const EXPECTED = '0000ff 00ff00 ff0000 00ff00 ff0000 000000';

test('shaders, buffers, instances, cameras and framebuffers draw together, and follow new data', async (open) => {
  const page = await withToolkit(open);
  assert.is(await page.evaluate(() => (renderOnce(scene), probe())), EXPECTED);
  const changed = await page.evaluate(() => {
    offsets.setData([-0.5, 0]);
    look.setData([0.2, 0.2, 0, 1]);
    renderOnce(scene);
    return [hex(130, 215), hex(200, 160)];
  });
  assert.equal(changed, ['000000', '330000']);
});

test('three context losses give the same pixels, and what was made meanwhile works', async (open) => {
  const page = await withToolkit(open);
  const rounds = await page.evaluate(async () => {
    renderOnce(scene);
    const first = pixels().join();
    const results = [];
    for (let round = 0; round < 3; round++) {
      let late;
      let drewWhileLost = false;
      await loseAndRestore(app.window, () => {
        late = textureOf([[0x123456]]);
        late.bind(app.window.gl);
        scene(app.window.gl);
        renderOnce(() => (drewWhileLost = true));
      });
      const wasBlank = target.isBlank(app.window.gl);
      renderOnce(scene);
      const isSame = pixels().join() === first;
      drawOnce((renderer) => renderer.drawTexture(late, 5, 5, 10, 10));
      results.push([spy.take().join(), drewWhileLost, wasBlank, isSame, hex(5, 5)]);
    }
    return results;
  });
  for (const round of rounds) assert.equal(round, ['ContextLost,ContextRestored', false, true, true, '123456']);
});

test('whatever state a layer leaves, the next layer and the next frame start afresh', async (open) => {
  const page = await withToolkit(open);
  const results = await page.evaluate(() => {
    const vandal = (gl) => {
      for (const name of [
        'DEPTH_TEST',
        'CULL_FACE',
        'SCISSOR_TEST',
        'STENCIL_TEST',
        'RASTERIZER_DISCARD',
        'SAMPLE_COVERAGE',
      ])
        gl.enable(gl[name]);
      gl.disable(gl.BLEND);
      gl.blendEquation(gl.MIN);
      gl.cullFace(gl.FRONT_AND_BACK);
      gl.scissor(0, 0, 1, 1);
      gl.stencilFunc(gl.NEVER, 0, 0);
      gl.colorMask(false, false, false, false);
      gl.viewport(0, 0, 1, 1);
      gl.drawBuffers([gl.NONE]);
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 3);
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      for (let unit = 0; unit < 16; unit++) gl.bindSampler(unit, gl.createSampler());
    };
    app.pushLayer(layerWith({ onRender: vandal }));
    app.pushOverlay(layerWith({ onRender: vandal }));
    return [0, 1].map(() => (renderOnce(scene), probe()));
  });
  assert.equal(results, [EXPECTED, EXPECTED]);
});

test('a framebuffer is multisampled, read and resized', async (open) => {
  const page = await withToolkit(open);
  const result = await page.evaluate(() => {
    const { gl } = app.window;
    renderOnce(scene);
    const isSmooth = target.readPixels(gl).some((byte) => byte > 30 && byte < 220);
    const corner = [...target.readPixels(gl, { x: 0, y: 0, width: 1, height: 1 })];
    target.resize(2, 1);
    const cleared = [...target.readPixels(gl)];
    renderOnce(() => [target.bind(gl, 0xffffff, 0.2), target.unbind(gl)]);
    return [isSmooth, corner, cleared, [...target.readPixels(gl)]];
  });
  assert.equal(result, [true, [255, 0, 0, 255], Array(8).fill(0), Array(8).fill(51)]);
});

test("errors name the shader, the file's own line, and the missing uniform or attribute", async (open) => {
  const page = await withToolkit(open);
  const [compile, link, uniform, attribute] = await page.evaluate(() => {
    const { gl } = app.window;
    const source = [
      '#type vertex',
      'void main() {}',
      '#type fragment',
      '#version 300 es',
      'void main() {',
      '  oops;',
      '}',
    ].join('\r\n');
    const unlinked = {
      name: 'odd',
      vertex: 'void main() {}',
      fragment: 'in vec4 v; out vec4 c; void main() { c = v; }',
    };
    return [
      () => new hz.Shader({ name: 'sky', source }).bind(gl),
      () => new hz.Shader(unlinked).bind(gl),
      () => shader.bind(gl, { u_camra: 1 }),
      () => new hz.VertexArray(offsets).draw(gl, shader),
    ].map(messageOf);
  });
  assert.match(compile, /Shader "sky": the fragment stage failed to compile at line 6[^]*> +6 \| {3}oops;/);
  assert.match(link, /"odd": the stages failed to link/);
  assert.match(uniform, /no uniform "u_camra".*u_camera/);
  assert.match(attribute, /reads "a_corner"/);
});

test('a broken edit of a shader is reported once and keeps the old program, and the next edit applies', async (open) => {
  const page = await withToolkit(open);
  const [message, kept, mended] = await page.evaluate(() => {
    hz.replaceShaderSource(app.window.gl, '* tint', '* oops');
    const text = messageOf(() => renderOnce(scene));
    const before = (renderOnce(scene), probe());
    hz.replaceShaderSource(app.window.gl, '* oops', '* 0.0 + 1.0');
    return [text, before, (renderOnce(scene), hex(130, 215))];
  });
  assert.match(message, /oops/);
  assert.equal([kept, mended], [EXPECTED, 'ffffff']);
});

test.run();
