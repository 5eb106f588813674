import { browserSuite } from './browser.js';

/**
 * A suite for raw GL. Each test gets `run(code, argument)`, which evaluates `code` in a page with an app, and fails if
 * that leaves a GL error. The page also has these globals:
 * - `gl`
 * - `shaderOf(fragment)`: a shader whose three vertices cover the target at the depth `u_depth`, from -1 to 1
 * - `fill(shader, uniforms)`: draws those vertices. `shader` may be a fragment source.
 * - `floatsOf(draw, width)`: the row of `rgba32f` pixels that `draw` leaves, without blending
 * - `hideExtensions(...names)`: makes the context a device without them
 */
export function glSuite() {
  const test = browserSuite();
  const glTest = (title, body) =>
    test(title, async (open) => {
      const page = await open();
      await page.evaluate(installHelpers);
      await body((code, argument) => page.evaluate(code, argument), page);
      const error = await page.evaluate(() => gl.getError());
      if (error) throw new Error(`GL error 0x${error.toString(16)}`);
    });
  return Object.assign(glTest, { run: test.run });
}

function installHelpers() {
  const { gl } = start().window;
  const vertex = `uniform float u_depth;
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, u_depth, 1.0); }`;
  const triangle = new hz.VertexArray();
  const shaderOf = (fragment) => new hz.Shader({ name: 'test', vertex, fragment });
  const fill = (shader, uniforms) =>
    triangle.draw(gl, typeof shader === 'string' ? shaderOf(shader) : shader, uniforms, { count: 3 });

  function floatsOf(draw, width = 1) {
    const target = new hz.Framebuffer({ width, height: 1, attachments: ['rgba32f'], depth: false });
    target.bind(gl, 0, 0);
    gl.disable(gl.BLEND);
    try {
      draw();
    } finally {
      target.unbind(gl);
    }
    return [...target.readPixels(gl, undefined, 0)];
  }

  function hideExtensions(...names) {
    const getExtension = gl.getExtension.bind(gl);
    gl.getExtension = (name) => (names.includes(name) ? null : getExtension(name));
  }

  Object.assign(window, { gl, shaderOf, fill, floatsOf, hideExtensions });
}
