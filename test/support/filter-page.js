import { inScene } from './scene-page.js';

/**
 * Like `inScene`. The page also has `shaded` (a filter from one GLSL expression), `swapped` (a filter that swaps red and
 * blue), `shifted` (one that moves pixels by so many units) and `countCalls` (steps, and counts the calls of a GL function).
 */
export function withFilters(open, body, argument, pageOptions) {
  const openWithKit = async () => {
    const page = await open(pageOptions);
    await page.evaluate(() => {
      window.shaded = (expression, options, declarations = '') =>
        new hz.ShaderFilter({
          fragment: `${declarations} in vec2 v_uv; in vec2 v_position; out vec4 color; void main() { color = ${expression}; }`,
          ...options,
        });
      window.swapped = () => shaded('sampleInput(v_uv).bgra');
      window.shifted = (x, y) =>
        shaded(
          'sampleInput(v_uv - unitsToUv(u_by))',
          { uniforms: { u_by: [x, y] }, padding: Math.hypot(x, y) },
          'uniform vec2 u_by;',
        );
      window.countCalls = (name) => {
        const { gl } = app.window;
        const call = gl[name];
        let count = 0;
        gl[name] = (...parameters) => (count++, call.apply(gl, parameters));
        app.step(0);
        gl[name] = call;
        return count;
      };
    });
    return page;
  };
  return inScene(openWithKit, body, argument);
}
