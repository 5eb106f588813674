/**
 * Runs `body(argument)` in a page with a 400x300 app, a `scene` and its `root`. The page also has `square`, `see`
 * (steps, then reads colours), `frame` (steps, then gives counts of GL calls), `frameError` (steps, then gives the
 * message of what that threw) and `worstDifference` (of two pictures).
 */
export async function inScene(open, body, argument) {
  const page = await open();
  await page.evaluate(() => {
    window.scene = start().pushLayer(new hz.SceneLayer());
    window.root = scene.root;
    window.square = (color, size, options) => new hz.ColorNode(color, { width: size, height: size, ...options });
    window.see = (...points) => {
      app.step(0);
      return points.map(([x, y]) => hex(x, y)).join(' ');
    };
    window.picture = (...area) => (app.step(0), pixels(...area));
    window.worstDifference = (first, second) =>
      first.reduce((worst, byte, index) => Math.max(worst, Math.abs(byte - second[index])), 0);

    const { gl } = app.window;
    let counts = {};
    const count = (name, add) => {
      const call = gl[name].bind(gl);
      gl[name] = (...parameters) => (add(parameters), call(...parameters));
    };
    count('drawElements', ([, indices]) =>
      Object.assign(counts, { draws: counts.draws + 1, quads: counts.quads + indices / 6 }),
    );
    count('texSubImage2D', (parameters) => (counts.bytes += parameters[4] * parameters[5] * 16));
    count('createProgram', () => counts.programs++);
    window.frame = (dt = 0) => {
      counts = { draws: 0, quads: 0, bytes: 0, programs: 0 };
      app.step(dt);
      return { ...counts };
    };
    window.frameError = () => {
      try {
        app.step(0);
        return 'none';
      } catch (error) {
        return error.message;
      }
    };
  });
  return page.evaluate(body, argument);
}
