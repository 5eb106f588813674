/**
 * Runs `body(argument)` in a page with an app on a canvas of that CSS size, a `scene`, its `root` and `camera`, and:
 * - `art(width, height, blue)`: a nearest texture whose texel at (x, y) has the colour (8x, 8y, blue).
 * - `find(bytes, blue)`: the box of pixels with that blue in a frame, as `{ x, y, width, height, count }`.
 * - `wrongPixels(bytes, box, scale, blue, texelAt)`: how many pixels of the box do not show the texel that
 *   `texelAt(column, row)` names, where each texel is `scale` pixels wide.
 */
export async function withTexels(open, { width, height, ratio = 1 }, body, argument) {
  const html = `<canvas style="display: block; width: ${width}px; height: ${height}px"></canvas>`;
  const page = await open({ html, deviceScaleFactor: ratio });
  await page.evaluate(() => {
    window.scene = start().pushLayer(new hz.SceneLayer());
    Object.assign(window, { root: scene.root, camera: scene.camera });
    app.clearColor = 0;
    const { canvas } = app.window;
    window.artRows = (across, up, blue) =>
      Array.from({ length: up }, (_, row) =>
        Array.from({ length: across }, (__, x) => ((8 * x) << 16) | ((8 * (up - 1 - row)) << 8) | blue),
      );
    window.art = (across, up, blue) => textureOf(artRows(across, up, blue), { filter: 'nearest' });
    window.picture = (dt = 0) => (app.step(dt), pixels());
    window.find = (bytes, blue) => {
      let [left, bottom, right, top, count] = [Infinity, Infinity, -1, -1, 0];
      const { width: stride } = canvas;
      for (let at = 0; at < bytes.length / 4; at++) {
        if (bytes[4 * at + 2] !== blue) continue;
        const [x, y] = [at % stride, Math.floor(at / stride)];
        [left, bottom, right, top] = [Math.min(left, x), Math.min(bottom, y), Math.max(right, x), Math.max(top, y)];
        count++;
      }
      return { x: left, y: bottom, width: right + 1 - left, height: top + 1 - bottom, count };
    };
    window.wrongPixels = (bytes, box, scale, blue, texelAt = (column, row) => [column, row]) => {
      let wrong = 0;
      const { width: stride } = canvas;
      for (let y = 0; y < box.height; y++)
        for (let x = 0; x < box.width; x++) {
          const [column, row] = texelAt(Math.floor(x / scale), Math.floor(y / scale));
          const at = 4 * ((box.y + y) * stride + box.x + x);
          if (bytes[at] !== 8 * column || bytes[at + 1] !== 8 * row || bytes[at + 2] !== blue) wrong++;
        }
      return wrong;
    };
  });
  return page.evaluate(body, argument);
}
